#include "checkerboard/engine.h"

#include "base/error.h"
#include "checkerboard/numbering.h"
#include "checkerboard/unit.h"

#include <math.h>
#include <stdlib.h>

typedef struct checkerboard_count {
    plan base;
    checkerboard_plan plan;
    checkerboard_stage stage;
} checkerboard_count;

/* One thread counts N=18 in a tenth of a second. Smaller boards spend more of their time on
 * tables, and so shrink more slowly than larger ones grow. */
static double rough_seconds(int n)
{
    enum { KNOWN_N = 18, GROWTH_BELOW = 3, GROWTH_ABOVE = 6 };
    return 0.1 * pow(n < KNOWN_N ? GROWTH_BELOW : GROWTH_ABOVE, n - KNOWN_N);
}

static void close_count(plan *base)
{
    checkerboard_count *count = (checkerboard_count *)base;
    stage_close(&count->stage);
    plan_close(&count->plan);
    free(count);
}

nqueens_status checkerboard_open(int n, int numbering, const kernel *kernel, shortcuts shortcuts,
                                 plan **opened, nqueens_error *error)
{
    checkerboard_count *count = calloc(1, sizeof *count);
    if (!count)
        return FAIL_NO_MEMORY(error);
    if (!plan_open(&count->plan, n, numbering, shortcuts) ||
        !stage_open(&count->stage, &count->plan, kernel->checkerboard, shortcuts)) {
        close_count(&count->base);
        return FAIL_NO_MEMORY(error);
    }
    count->base =
        (plan){.engine = numbering == 1 ? checkerboard_engine.earlier : &checkerboard_engine,
               .units = count->plan.units,
               .tapered_units = count->plan.tapered_units,
               .scratch_bytes = unit_scratch(&count->stage),
               .rough_seconds = rough_seconds(n),
               .values = 1};
    stage_measure(&count->stage, &count->base.least_memory, &count->base.most_memory);
    *opened = &count->base;
    return NQUEENS_OK;
}

static nqueens_status open_numbered(int numbering, const question *question, const kernel *kernel,
                                    plan **opened, nqueens_error *error)
{
    const int most = numbering == 1 ? FIRST_NUMBERING_MAX_N : CHECKERBOARD_MAX_N;
    if (question->masked || question_tracked(question))
        return FAIL(error, NQUEENS_INVALID, "the checkerboard engine counts only empty boards");
    if (question->n > most)
        return FAIL(error, NQUEENS_INVALID, "the checkerboard engine counts only up to N=%d", most);
    const shortcuts all = {.slides = true, .spread = true};
    return checkerboard_open(question->n, numbering, kernel, all, opened, error);
}

static nqueens_status open_first(const question *question, const kernel *kernel, plan **opened,
                                 nqueens_error *error)
{
    return open_numbered(1, question, kernel, opened, error);
}

static nqueens_status open_second(const question *question, const kernel *kernel, plan **opened,
                                  nqueens_error *error)
{
    return open_numbered(2, question, kernel, opened, error);
}

static nqueens_status prepare_units(plan *base, pool *pool, unit_range *units, uint64_t memory,
                                    nqueens_error *error)
{
    return stage_prepare(&((checkerboard_count *)base)->stage, pool, units, memory, error);
}

static void count_unit(const plan *base, uint64_t number, const worker *self, uint128 values[])
{
    const checkerboard_count *count = (const checkerboard_count *)base;
    values[0] += unit_count(&count->stage, plan_unit(&count->plan, number), self);
}

static const engine FIRST_NUMBERING = {
    .id = NQUEENS_ENGINE_CHECKERBOARD,
    .numbering = 1,
    .open = open_first,
    .prepare = prepare_units,
    .count = count_unit,
    .close = close_count,
};

const engine checkerboard_engine = {
    .id = NQUEENS_ENGINE_CHECKERBOARD,
    .numbering = 2,
    .earlier = &FIRST_NUMBERING,
    .open = open_second,
    .prepare = prepare_units,
    .count = count_unit,
    .close = close_count,
};
