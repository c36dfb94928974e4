#include "benchmark/meter.h"

#include "base/clock.h"
#include "base/error.h"
#include "machine/frequency.h"

#include <stdlib.h>

/* Each thread measures its clock this often, which takes about 0.1% of its time. */
static const double CLOCK_EVERY_SECONDS = 0.05;

/* Intervals count from 1 here, and 0 is the warm-up. */
typedef struct meter {
    const answers *answers;
    pool *pool;
    int threads;
    schedule schedule;
    double start;

    thread_timing *timings; /* [interval][thread] */
    atomic_int *finished;   /* by interval, the threads that have written their timing */

    atomic_flag failed; /* whoever sets it writes the next two */
    uint64_t wrong_unit;
    answer wrong;

    /* For the calling thread alone. */
    meter_listener_fn *listener;
    void *context;
    int reported;
    lost_time lost;
    sensors *sensors;
    bool out_of_memory;
} meter;

/* A thread's account of the interval that it is in. */
typedef struct account {
    int interval;
    thread_timing timing;
    double credited_until;
    double opened, cpu_when_opened;
    double clock_due, mhz_sum;
    int clock_readings;
} account;

static void read_clock(account *account, double now)
{
    account->mhz_sum += frequency_mhz();
    account->clock_readings++;
    account->clock_due = now + CLOCK_EVERY_SECONDS;
}

static void close_interval(meter *meter, const worker *self, account *account, double now)
{
    const double cpu_now = system_thread_seconds();
    if (account->clock_readings == 0)
        read_clock(account, now);
    account->timing.mhz = account->mhz_sum / account->clock_readings;
    account->mhz_sum = account->clock_readings = 0;
    account->timing.cpu_seconds = cpu_now - account->cpu_when_opened;
    /* An interval that passed while the thread was held up has no time of its own. */
    account->timing.wall_seconds =
        now > account->opened ? now - account->opened : meter->schedule.seconds;
    meter->timings[account->interval * meter->threads + self->index] = account->timing;
    atomic_fetch_add(&meter->finished[account->interval++], 1);
    account->timing = (thread_timing){.cpu = account->timing.cpu};
    account->opened = now;
    account->cpu_when_opened = cpu_now;
}

/* A unit that straddles intervals is shared among them by time, so none gains or loses it. */
static void credit(meter *meter, const worker *self, account *account, double worth)
{
    const double now = clock_seconds();
    while (account->interval <= meter->schedule.intervals) {
        const double end = meter->start + meter->schedule.warm_up_seconds +
                           account->interval * meter->schedule.seconds;
        if (now <= end)
            break;
        const double part =
            worth * (end - account->credited_until) / (now - account->credited_until);
        account->timing.solutions += part;
        account->credited_until = end;
        worth -= part;
        close_interval(meter, self, account, now);
    }
    account->timing.solutions += worth;
    account->credited_until = now;
    if (now >= account->clock_due)
        read_clock(account, now);
}

static void cycle(void *context, const worker *self)
{
    meter *meter = context;
    const plan *plan = meter->answers->plan;
    account account = {.timing.cpu = system_current_cpu(),
                       .credited_until = meter->start,
                       .opened = meter->start,
                       .cpu_when_opened = system_thread_seconds()};
    uint64_t unit =
        (uint64_t)((double)plan->units * (self->index + meter->schedule.offset) / meter->threads);
    for (; account.interval <= meter->schedule.intervals; unit = (unit + 1) % plan->units) {
        const uint128 value = plan_value(plan, unit, self);
        const int cpu = system_current_cpu();
        if (worker_stopped(self))
            return;
        if (value != meter->answers->units[unit].value) {
            if (!atomic_flag_test_and_set(&meter->failed)) {
                meter->wrong_unit = unit;
                meter->wrong = (answer){.value = value, .cpu = cpu};
            }
            pool_stop(meter->pool);
            return;
        }
        account.timing.migrations += cpu != account.timing.cpu;
        account.timing.cpu = cpu;
        credit(meter, self, &account, meter->answers->units[unit].worth);
    }
}

static bool report_finished(void *context)
{
    meter *meter = context;
    while (!meter->out_of_memory && meter->reported <= meter->schedule.intervals &&
           atomic_load(&meter->finished[meter->reported]) == meter->threads) {
        const timing timing = {.seconds = meter->schedule.seconds,
                               .lost = measurement_lost_since(&meter->lost),
                               .sensed = sensors_take(meter->sensors, clock_seconds()),
                               .threads = meter->threads,
                               .by_thread = &meter->timings[meter->reported * meter->threads]};
        if (meter->reported++ > 0)
            meter->out_of_memory = !meter->listener(meter->context, &timing);
    }
    sensors_poll(meter->sensors, clock_seconds());
    return !meter->out_of_memory && !meter->answers->cancelled();
}

nqueens_status meter_run(answers *answers, const team *team, schedule schedule, sensors *sensors,
                         meter_listener_fn *listener, void *context, nqueens_error *error)
{
    const size_t threads = (size_t)team->threads, intervals = 1 + (size_t)schedule.intervals;
    meter meter = {.answers = answers,
                   .threads = team->threads,
                   .schedule = schedule,
                   .timings = calloc(intervals * threads, sizeof *meter.timings),
                   .finished = calloc(intervals, sizeof *meter.finished),
                   .failed = ATOMIC_FLAG_INIT,
                   .listener = listener,
                   .context = context,
                   .sensors = sensors};
    const pool_settings settings = {
        .team = team, .watch = report_finished, .watch_context = &meter};
    nqueens_status status;
    if (meter.timings && meter.finished)
        status = answers_start(answers, settings, &meter.pool, error);
    else
        status = FAIL_NO_MEMORY(error);

    if (status == NQUEENS_OK) {
        meter.lost = system_lost_time();
        meter.start = clock_seconds();
        pool_run(meter.pool, cycle, &meter);
        if (!report_finished(&meter))
            status = NQUEENS_CANCELLED;
    }
    pool_close(meter.pool);
    if (atomic_flag_test_and_set(&meter.failed))
        status = answers_blame(answers, meter.wrong_unit, meter.wrong, error);
    else if (meter.out_of_memory)
        status = FAIL_NO_MEMORY(error);
    free(meter.finished);
    free(meter.timings);
    return status;
}
