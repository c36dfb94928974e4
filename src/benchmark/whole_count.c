#include "benchmark/whole_count.h"

#include "base/clock.h"
#include "base/error.h"
#include "run/dispatcher.h"
#include "run/published.h"

#include <math.h>
#include <stdlib.h>

/* A first count that is shorter than this only warms up. */
static const double WARM_UP_SECONDS = 1;

typedef struct count_timer {
    measurement *measurement;
    count_schedule schedule;
    nqueens_thread_stats *stats;
    thread_timing *by_thread;
} count_timer;

static bool carry_on(const nqueens_progress *progress, void *context)
{
    (void)progress;
    const count_timer *timer = context;
    sensors_poll(timer->schedule.sensors, clock_seconds());
    return !timer->schedule.cancelled();
}

static bool carry_on_dispatching(void *context, const ledger *ledger, double seconds_left)
{
    (void)ledger, (void)seconds_left;
    return carry_on(NULL, context);
}

/* What nqueens_count does, for an engine that only the benchmark has. */
static nqueens_status count_privately(const measurement *measurement,
                                      const nqueens_options *options, nqueens_result *result,
                                      nqueens_error *error)
{
    dispatch dispatch = {
        .options = options, .watch = carry_on_dispatching, .watch_context = options->context};
    ledger ledger;
    const nqueens_status status =
        dispatcher_run_whole(&dispatch, measurement->workload->engine,
                             &(question){.n = measurement->n}, measurement->kernel, &ledger, error);
    if (status != NQUEENS_OK)
        return status;
    *result = (nqueens_result){
        .n = measurement->n, .total = number_from(ledger.sums[0]), .threads = dispatch.threads};
    return published_check(result, error);
}

static nqueens_status time_count(count_timer *timer, nqueens_error *error)
{
    measurement *measurement = timer->measurement;
    const nqueens_options options = {
        .threads = measurement->point->team.threads,
        .pin = (nqueens_pin)measurement->point->pin,
        .engine = measurement->workload->engine->id,
        .kernel = measurement->kernel ? measurement->kernel->id : NQUEENS_KERNEL_AUTO,
        .progress = carry_on,
        .context = timer,
        .thread_stats = timer->stats,
    };
    nqueens_result result;
    lost_time mark = system_lost_time();
    sensors_take(timer->schedule.sensors, clock_seconds());
    const double began = clock_seconds();
    const nqueens_status status = options.engine == NQUEENS_ENGINE_AUTO
                                      ? count_privately(measurement, &options, &result, error)
                                      : nqueens_count(measurement->n, &options, &result, error);
    const double ended = clock_seconds();
    if (status != NQUEENS_OK)
        return status;

    for (int i = 0; i < result.threads; i++)
        timer->by_thread[i] = (thread_timing){.cpu = timer->stats[i].cpu, .mhz = NAN};
    timer->by_thread->solutions = (double)number_value(result.total); /* only the sum is shown */
    const timing timing = {.seconds = ended - began,
                           .lost = measurement_lost_since(&mark),
                           .sensed = sensors_take(timer->schedule.sensors, ended),
                           .threads = result.threads,
                           .by_thread = timer->by_thread};
    return measurement_add(measurement, &timing) ? NQUEENS_OK : FAIL_NO_MEMORY(error);
}

nqueens_status whole_count_measure(measurement *measurement, count_schedule schedule,
                                   nqueens_error *error)
{
    count_timer timer = {measurement, schedule, calloc(NQUEENS_MAX_THREADS, sizeof *timer.stats),
                         calloc((size_t)measurement->point->team.threads, sizeof *timer.by_thread)};
    nqueens_status status =
        timer.stats && timer.by_thread ? time_count(&timer, error) : FAIL_NO_MEMORY(error);
    if (measurement->sum.seconds < WARM_UP_SECONDS)
        measurement_forget_repeats(measurement);
    while (status == NQUEENS_OK && measurement->repeats < schedule.repeats &&
           measurement->sum.seconds < schedule.enough_seconds)
        status = schedule.cancelled() ? NQUEENS_CANCELLED : time_count(&timer, error);
    free(timer.by_thread);
    free(timer.stats);
    return status;
}
