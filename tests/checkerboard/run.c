#include "run.h"

#include <criterion/criterion.h>
#include <stdlib.h>

static void count_unit(void *context, uint64_t index, const worker *self)
{
    const run *run = context;
    const uint64_t unit = run->stage.first + index;
    uint128 *values = run->values + (unit - run->units.first) * (uint64_t)run->plan->values;
    checkerboard_engine.count(run->plan, unit, self, values);
}

static run open_any(const question *question, int numbering, const kernel *kernel, methods methods)
{
    run run = {0};
    cr_assert_eq(checkerboard_open(question, numbering, kernel, methods.by_colour, &run.plan, NULL),
                 NQUEENS_OK);
    return run;
}

run open_numbered(int n, int numbering, const kernel *kernel, methods methods)
{
    return open_any(&(question){.n = n}, numbering, kernel, methods);
}

run open_question(const question *question, const kernel *kernel, methods methods)
{
    return open_any(question, checkerboard_engine.numbering, kernel, methods);
}

run open_run(int n, const kernel *kernel, methods methods)
{
    return open_numbered(n, checkerboard_engine.numbering, kernel, methods);
}

void count_range(run *run, unit_range units, uint64_t memory)
{
    free(run->values);
    *run = (struct run){.plan = run->plan, .units = units};
    const uint64_t values = (units.end - units.first) * (uint64_t)run->plan->values;
    run->values = calloc(values + 1, sizeof *run->values);
    cr_assert_not_null(run->values);
    const team team = {.threads = 2};
    const pool_settings settings = {.team = &team, .scratch_bytes = run->plan->scratch_bytes};
    pool *pool = NULL;
    cr_assert_eq(pool_open(&settings, &pool, NULL), NQUEENS_OK);
    for (uint64_t first = units.first; first < units.end; first = run->stage.end, run->stages++) {
        run->stage = (unit_range){first, units.end};
        cr_assert_eq(checkerboard_engine.prepare(run->plan, pool, &run->stage, memory, NULL),
                     NQUEENS_OK);
        cr_assert(pool_for(pool, run->stage.end - first, count_unit, run));
    }
    pool_close(pool);
    for (uint64_t i = 0; i < values; i++)
        run->total += run->values[i];
}

run count_all(int n, const kernel *kernel, methods methods)
{
    run run = open_run(n, kernel, methods);
    count_range(&run, (unit_range){0, run.plan->units}, UINT64_MAX);
    return run;
}

void close_run(run run)
{
    checkerboard_engine.close(run.plan);
    free(run.values);
}

const kernel *fastest(void)
{
    const kernel *kernel = NULL;
    cr_assert_eq(kernel_choose(NQUEENS_KERNEL_AUTO, &kernel, NULL), NQUEENS_OK);
    return kernel;
}
