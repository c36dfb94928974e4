/* The dispatcher, on a toy engine whose total has a closed form. */
#include "run/dispatcher.h"

#include <criterion/criterion.h>
#include <sched.h>

enum { UNITS = 1000, SHIFT = 70 }; /* unit u is worth (u + 1) << SHIFT; its table, one byte */

typedef struct toy {
    plan plan;
    unit_range stage;
    int stages;
    uint64_t first_table;
    uint64_t stuck_every; /* such units last until the pool is stopped; 0 for none */
    atomic_int stuck, outside_stage;
} toy;

static nqueens_status prepare_toy(plan *plan, pool *pool, unit_range *units, uint64_t memory,
                                  nqueens_error *error)
{
    (void)pool;
    (void)error;
    toy *self = (toy *)plan;
    if (units->end - units->first > memory)
        units->end = units->first + memory;
    self->stage = *units;
    if (self->stages++ == 0)
        self->first_table = units->first;
    return NQUEENS_OK;
}

static void count_toy(const plan *plan, uint64_t unit, const worker *worker, uint128 values[])
{
    toy *self = (toy *)plan;
    self->outside_stage += unit < self->stage.first || unit >= self->stage.end;
    values[0] += (uint128)(unit + 1) << SHIFT;
    if (!self->stuck_every || unit % self->stuck_every != self->stuck_every - 1)
        return;
    self->stuck++;
    while (!worker_stopped(worker))
        sched_yield();
    values[0] += 12345;
}

static const engine TOY_ENGINE = {.prepare = prepare_toy, .count = count_toy};

static plan toy_plan(void)
{
    return (plan){&TOY_ENGINE,        UNITS,      .least_memory = 2, .most_memory = UNITS,
                  .rough_seconds = 1, .values = 1};
}

static uint128 sum_below(uint64_t end) { return (uint128)(end * (end + 1) / 2) << SHIFT; }

static void assert_exact(const ledger *ledger)
{
    uint128 expected = sum_below(ledger->next) - sum_below(ledger->range.first);
    for (size_t i = 0; i < ledger->holes; i++) {
        cr_assert(ledger->hole[i] < ledger->next);
        cr_assert(i == 0 || ledger->hole[i - 1] < ledger->hole[i]);
        expected -= (uint128)(ledger->hole[i] + 1) << SHIFT;
    }
    cr_assert(ledger->sums[0] == expected);
}

Test(dispatcher, sums_in_128_bits_at_any_threads_and_memory)
{
    static nqueens_thread_stats stats[NQUEENS_MAX_THREADS];
    for (int threads = 1; threads <= 16; threads *= 4)
        for (uint64_t memory = 2; memory <= 2 * UNITS; memory *= 10) {
            const nqueens_options options = {threads, .memory = memory, .thread_stats = stats};
            dispatch dispatch = {.options = &options};
            toy toy = {.plan = toy_plan()};
            ledger ledger;
            ledger_begin(&ledger, (unit_range){0, UNITS}, 1);
            cr_assert_eq(dispatcher_run(&dispatch, &toy.plan, &ledger, NULL), NQUEENS_OK);
            cr_assert(ledger.sums[0] == sum_below(UNITS));
            cr_assert_eq(toy.outside_stage, 0);
            cr_assert_eq((uint64_t)toy.stages, (UNITS + memory - 1) / memory);

            cr_assert_eq(dispatch.threads, threads);
            uint128 sum = 0;
            uint64_t units = 0;
            for (int i = 0; i < threads; i++) {
                sum += number_value(stats[i].count);
                units += stats[i].units;
            }
            cr_assert(sum == ledger.sums[0] && units == UNITS);
        }
}

Test(dispatcher, prepares_only_the_range_that_it_counts)
{
    dispatch dispatch = {.options = &(nqueens_options){.threads = 50}};
    toy toy = {.plan = toy_plan()};
    ledger ledger;
    ledger_begin(&ledger, (unit_range){500, 503}, 1);
    cr_assert_eq(dispatcher_run(&dispatch, &toy.plan, &ledger, NULL), NQUEENS_OK);
    cr_assert(ledger.sums[0] == sum_below(503) - sum_below(500));
    cr_assert(toy.stages == 1 && toy.stage.first == 500 && toy.stage.end == 503);
    cr_assert_eq(dispatch.threads, 3);
}

Test(dispatcher, refuses_a_budget_that_is_too_small)
{
    dispatch dispatch = {.options = &(nqueens_options){.memory = 1}};
    toy toy = {.plan = toy_plan()};
    ledger ledger;
    ledger_begin(&ledger, (unit_range){0, UNITS}, 1);
    cr_assert_eq(dispatcher_run(&dispatch, &toy.plan, &ledger, NULL), NQUEENS_INVALID);
    cr_assert_eq(toy.stages, 0);
}

typedef struct trap {
    toy toy;
    int threads;
} trap;

static bool until_all_are_stuck(void *context, const ledger *ledger, double seconds_left)
{
    (void)seconds_left;
    trap *self = context;
    assert_exact(ledger);
    return self->toy.stuck < self->threads;
}

static void run_until_stuck(ledger *ledger, int threads, uint64_t stuck_every)
{
    trap trap = {{.plan = toy_plan(), .stuck_every = stuck_every}, threads};
    dispatch dispatch = {.options = &(nqueens_options){.threads = threads},
                         .watch = until_all_are_stuck,
                         .watch_context = &trap};
    cr_assert_eq(dispatcher_run(&dispatch, &trap.toy.plan, ledger, NULL), NQUEENS_CANCELLED);
    assert_exact(ledger);
}

Test(dispatcher, a_cancelled_ledger_resumes_with_other_threads_and_memory)
{
    ledger ledger;
    ledger_begin(&ledger, (unit_range){0, UNITS}, 1);
    run_until_stuck(&ledger, 8, 50);
    cr_assert(ledger.holes == 8 && ledger.next == 400);

    /* Of the holes 49, 99, ..., 399, two threads finish 49 and 149, and never reach 249. */
    run_until_stuck(&ledger, 2, 100);
    cr_assert(ledger.holes == 6 && ledger.next == 400);

    dispatch dispatch = {.options = &(nqueens_options){.threads = 3, .memory = 70}};
    toy toy = {.plan = toy_plan()};
    cr_assert_eq(dispatcher_run(&dispatch, &toy.plan, &ledger, NULL), NQUEENS_OK);
    cr_assert(ledger.sums[0] == sum_below(UNITS));
    cr_assert_eq(ledger_units_left(&ledger), 0);
    cr_assert(toy.first_table == 99 && toy.outside_stage == 0);
}

Test(dispatcher, a_hole_just_past_a_stage_waits_for_its_own_tables)
{
    static ledger ledger = {
        .range = {0, 40}, .next = 40, .values = 1, .holes = 3, .hole = {10, 20, 30}};
    ledger.sums[0] = sum_below(40) - ((uint128)(11 + 21 + 31) << SHIFT);
    dispatch dispatch = {.options = &(nqueens_options){.threads = 1, .memory = 10}};
    toy toy = {.plan = toy_plan()};
    cr_assert_eq(dispatcher_run(&dispatch, &toy.plan, &ledger, NULL), NQUEENS_OK);
    cr_assert(ledger.sums[0] == sum_below(40) && toy.stages == 3 && toy.outside_stage == 0);
}

/* The second of two workers sticks first, and the first then draws a later unit to stick on. */
static void count_out_of_turn(const plan *plan, uint64_t unit, const worker *worker,
                              uint128 values[])
{
    static bool first_worker_has_waited;
    toy *self = (toy *)plan;
    if (worker->index == 1 || first_worker_has_waited) {
        count_toy(plan, unit, worker, values);
        return;
    }
    while (self->stuck == 0)
        sched_yield();
    first_worker_has_waited = true;
    values[0] += (uint128)(unit + 1) << SHIFT;
}

Test(dispatcher, holes_rise_whichever_threads_leave_them)
{
    static const engine OUT_OF_TURN = {.prepare = prepare_toy, .count = count_out_of_turn};
    trap trap = {{.plan = toy_plan(), .stuck_every = 1}, 2};
    trap.toy.plan.engine = &OUT_OF_TURN;
    dispatch dispatch = {.options = &(nqueens_options){.threads = 2},
                         .watch = until_all_are_stuck,
                         .watch_context = &trap};
    ledger ledger;
    ledger_begin(&ledger, (unit_range){0, UNITS}, 1);
    cr_assert_eq(dispatcher_run(&dispatch, &trap.toy.plan, &ledger, NULL), NQUEENS_CANCELLED);
    cr_assert_eq(ledger.holes, 2);
    assert_exact(&ledger);
}
