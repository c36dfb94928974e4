/* An engine turns a question into numbered units, whose values add up to the answer.
 *
 * The number and value of a unit depend on the question and the engine alone:
 * never on threads, kernel, memory or machine. Units are shuffled, so that any
 * long run of them costs about the same as any other of its length. Progress,
 * shards and estimates rely on that, and need no model of cost. Only a short
 * tail may be sorted instead, so that threads finish together.
 */
#ifndef NQUEENS_ENGINE_ENGINE_H
#define NQUEENS_ENGINE_ENGINE_H

#include "base/board.h"
#include "base/number.h"
#include "engine/kernel.h"
#include "threads/pool.h"

/* The units from `first` up to, but without, `end`. */
typedef struct unit_range {
    uint64_t first, end;
} unit_range;

typedef struct engine engine;

/* One question, cut into units. Each engine's own plan begins with this. */
typedef struct plan {
    const engine *engine;
    uint64_t units;
    uint64_t tapered_units; /* the last so many are sorted, and fall about evenly in cost */
    size_t scratch_bytes;   /* what each worker needs */
    uint64_t least_memory;  /* the smallest budget for tables that `prepare` accepts */
    uint64_t most_memory;   /* all tables at once */
    double rough_seconds;   /* on one thread, within a factor of a few: sizes the team */
    int values;             /* that each unit has: question_values */
} plan;

struct engine {
    nqueens_engine id;
    /* Stored in checkpoints. Changes whenever a unit's number or value does. */
    int numbering;
    const engine *earlier; /* itself with the numbering before, for stored files; or NULL */

    /* Quick at any N. Refuses a question that the engine cannot serve. */
    nqueens_status (*open)(const question *question, const kernel *kernel, plan **plan,
                           nqueens_error *error);

    /* Begins a stage: lowers `units->end` until the tables fit `memory`, leaving
     * at least one unit, and builds them on the pool in place of the last
     * stage's. On a stopped pool it still lowers `units->end`, and returns
     * NQUEENS_CANCELLED. NULL if the engine has no tables. */
    nqueens_status (*prepare)(plan *plan, pool *pool, unit_range *units, uint64_t memory,
                              nqueens_error *error);

    /* Adds the values of a unit of the current stage to `values`, which the caller has zeroed.
     * Returns soon after the pool is stopped, and the values are then meaningless. */
    void (*count)(const plan *plan, uint64_t unit, const worker *self, uint128 values[]);

    void (*close)(plan *plan);
};

/* Counts a unit of a plan whose units have one value. */
static inline uint128 plan_value(const plan *plan, uint64_t unit, const worker *self)
{
    uint128 value = 0;
    plan->engine->count(plan, unit, self, &value);
    return value;
}

#endif
