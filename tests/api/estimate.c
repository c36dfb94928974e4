/* Estimates. Times vary from run to run, so these test only what does not. */
#include "base/clock.h"
#include "catalog/engines.h"
#include "catalog/kernels.h"
#include "run/sample.h"

#include <criterion/criterion.h>
#include <math.h>
#include <sched.h>

static const engine ENDLESS_ENGINE;
static plan endless_plan = {.engine = &ENDLESS_ENGINE, .units = 100, .values = 1};

static nqueens_status open_endless(const question *question, const kernel *kernel, plan **opened,
                                   nqueens_error *error)
{
    (void)question;
    (void)kernel;
    (void)error;
    *opened = &endless_plan;
    return NQUEENS_OK;
}

static void count_endless(const plan *plan, uint64_t unit, const worker *self, uint128 values[])
{
    (void)plan;
    while (!worker_stopped(self))
        sched_yield();
    values[0] += unit;
}

static void close_endless(plan *plan) { (void)plan; }

static const engine ENDLESS_ENGINE = {
    .open = open_endless, .count = count_endless, .close = close_endless};

static bool keep_going(void *context)
{
    (void)context;
    return true;
}

Test(estimate, a_unit_that_outlasts_the_sample_gives_only_a_bound)
{
    const sample_settings settings = {.part = &(part){.engine = &ENDLESS_ENGINE},
                                      .team = &(team){.threads = 2},
                                      .last_draw = clock_seconds(),
                                      .cut_off = clock_seconds(),
                                      .watch = keep_going};
    sample sample;
    cr_assert_eq(sample_units(&settings, &endless_plan, &sample, NULL), NQUEENS_OK);
    cr_assert(sample.cut_short);
}

/* The estimate of table time relies on this. */
Test(estimate, a_stopped_pool_ends_a_stage_where_a_running_one_does)
{
    const kernel *kernel = NULL;
    plan *plan = NULL;
    pool *pool = NULL;
    cr_assert_eq(kernel_choose(NQUEENS_KERNEL_AUTO, &kernel, NULL), NQUEENS_OK);
    cr_assert_eq(checkerboard_engine.open(&(question){.n = 17}, kernel, &plan, NULL), NQUEENS_OK);
    const pool_settings settings = {.team = &(team){0}, .scratch_bytes = plan->scratch_bytes};
    cr_assert_eq(pool_open(&settings, &pool, NULL), NQUEENS_OK);
    unit_range built = {0, plan->units}, planned = built;
    cr_assert_eq(plan->engine->prepare(plan, pool, &built, plan->least_memory, NULL), NQUEENS_OK);
    pool_stop(pool);
    cr_assert_eq(plan->engine->prepare(plan, pool, &planned, plan->least_memory, NULL),
                 NQUEENS_CANCELLED);
    cr_assert(planned.end == built.end && built.end < plan->units);
    pool_close(pool);
    plan->engine->close(plan);
}

Test(estimate, the_least_memory_is_what_a_count_accepts)
{
    nqueens_forecast forecast;
    cr_assert_eq(nqueens_estimate(16, NULL, &forecast, NULL), NQUEENS_OK);
    cr_assert(forecast.seconds > 0 && forecast.core_seconds >= forecast.seconds);
    cr_assert(isfinite(forecast.margin) && !forecast.at_least);

    nqueens_options options = {.memory = forecast.least_memory};
    nqueens_result result;
    cr_assert_eq(nqueens_count(16, &options, &result, NULL), NQUEENS_OK);
    cr_assert(result.engine == forecast.engine && result.kernel == forecast.kernel);
    options.memory--;
    cr_assert_eq(nqueens_count(16, &options, &result, NULL), NQUEENS_INVALID);
    cr_assert_eq(nqueens_estimate(16, &options, &forecast, NULL), NQUEENS_INVALID);
}

static bool cancel_tenth_call(const nqueens_progress *progress, void *context)
{
    (void)progress;
    return ++*(int *)context < 10;
}

Test(estimate, the_progress_callback_cancels)
{
    for (nqueens_engine engine = 1; engine <= NQUEENS_ENGINE_CHECKERBOARD; engine++) {
        int calls = 0;
        const nqueens_options options = {.threads = 2,
                                         .engine = engine,
                                         .memory = 64 << 20,
                                         .progress = cancel_tenth_call,
                                         .context = &calls};
        nqueens_forecast forecast;
        cr_assert_eq(nqueens_estimate(21, &options, &forecast, NULL), NQUEENS_CANCELLED);
        cr_assert_eq(calls, 10);
    }
}
