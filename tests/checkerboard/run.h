/* Counts units of the checkerboard engine on a pool, and keeps the value of each. */
#ifndef NQUEENS_TESTS_CHECKERBOARD_RUN_H
#define NQUEENS_TESTS_CHECKERBOARD_RUN_H

#include "catalog/kernels.h"
#include "checkerboard/engine.h"

typedef struct methods {
    method by_colour[2];
} methods;

static const methods FASTEST = {{FASTEST_METHOD, FASTEST_METHOD}};

static inline methods all_by(method method) { return (methods){{method, method}}; }

/* Each method serves each colour, and a join meets both a tally and a join. */
enum { MIXTURES = 4 };
static const methods MIXED[MIXTURES] = {{{TALLY, DENSE_JOIN}},
                                        {{RARE_TALLY, TALLY}},
                                        {{DENSE_JOIN, SPARSE_JOIN}},
                                        {{SPARSE_JOIN, RARE_TALLY}}};

typedef struct run {
    plan *plan;
    unit_range units, stage;
    uint128 *values; /* all those of each unit, from the first of `units` */
    uint128 total;
    int stages;
} run;

const kernel *fastest(void);

/* With the engine's present numbering, or with any. */
run open_run(int n, const kernel *kernel, methods methods);
run open_numbered(int n, int numbering, const kernel *kernel, methods methods);
run open_question(const question *question, const kernel *kernel, methods methods);
void close_run(run run);

/* Replaces the values and the total of the last range. */
void count_range(run *run, unit_range units, uint64_t memory);

run count_all(int n, const kernel *kernel, methods methods);

#endif
