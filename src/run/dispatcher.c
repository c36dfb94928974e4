/* The units left are numbered by tickets: first the ledger's holes, then the rest in order.
 * Threads draw tickets from one atomic counter, and each sums into a tally of its own. */
#include "run/dispatcher.h"

#include "base/clock.h"
#include "base/error.h"
#include "machine/system.h"
#include "run/budget.h"

#include <math.h>
#include <pthread.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

static const uint64_t NO_UNIT = UINT64_MAX;

/* What the last of a plan's tapered units costs, in mean units: measured from N=18 to N=20. */
static const double LAST_UNIT_COST = 1.0 / 3;

/* A thread books one unit and draws the next under its own lock, so whoever holds every
 * lock sees each unit in exactly one place. Only the watcher ever contends for it. */
typedef struct tally {
    alignas(CACHE_LINE) pthread_mutex_t lock;
    uint128 *sums;
    uint128 *values; /* of the unit in hand */
    uint64_t units;
    uint64_t unit_in_hand;
    double busy_seconds;
    int cpu;
} tally;

typedef struct dispatcher {
    alignas(CACHE_LINE) atomic_uint_fast64_t next_ticket;

    alignas(CACHE_LINE) uint64_t stage_end; /* the first ticket that the tables do not serve */
    uint64_t tickets;
    plan *plan;
    tally *tallies;
    int workers;

    /* The ledger as this run found it. */
    uint128 *first_sums;
    uint64_t first_next;
    size_t holes;
    uint64_t *hole;

    ledger *ledger;
    const dispatch *dispatch;
    bool counting; /* or else building tables */
    double phase_began, table_seconds, counting_seconds;
} dispatcher;

static uint64_t unit_of(const dispatcher *self, uint64_t ticket)
{
    return ticket < self->holes ? self->hole[ticket] : self->first_next + (ticket - self->holes);
}

static uint64_t tickets_below(const dispatcher *self, uint64_t unit)
{
    if (unit >= self->first_next)
        return self->holes + (unit - self->first_next);
    uint64_t tickets = 0;
    while (tickets < self->holes && self->hole[tickets] < unit)
        tickets++;
    return tickets;
}

static void count_stage(void *context, const worker *worker)
{
    dispatcher *self = context;
    tally *mine = &self->tallies[worker->index];
    trace *trace = self->dispatch->trace;
    const double began = clock_seconds();
    const activity activity = self->dispatch->activity ? self->dispatch->activity : ACTIVITY_UNIT;
    while (!worker_stopped(worker)) {
        pthread_mutex_lock(&mine->lock);
        for (int i = 0; i < self->plan->values; i++) {
            mine->sums[i] += mine->values[i];
            mine->values[i] = 0;
        }
        mine->units += mine->unit_in_hand != NO_UNIT;
        const uint64_t ticket =
            atomic_fetch_add_explicit(&self->next_ticket, 1, memory_order_relaxed);
        mine->unit_in_hand = ticket < self->stage_end ? unit_of(self, ticket) : NO_UNIT;
        pthread_mutex_unlock(&mine->lock);
        if (mine->unit_in_hand == NO_UNIT)
            break;
        const double unit_began = trace_now(trace);
        self->plan->engine->count(self->plan, mine->unit_in_hand, worker, mine->values);
        trace_add(trace, worker->index, activity, mine->unit_in_hand, unit_began);
    }
    mine->busy_seconds += clock_seconds() - began;
    mine->cpu = system_current_cpu();
}

static int compare_units(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* The reduction: brings the ledger up to date. Returns how many units are in hand. */
static size_t reduce(dispatcher *self)
{
    ledger *ledger = self->ledger;
    for (int i = 0; i < self->workers; i++)
        pthread_mutex_lock(&self->tallies[i].lock);
    uint64_t ticket = atomic_load(&self->next_ticket);
    memcpy(ledger->sums, self->first_sums, (size_t)ledger->values * sizeof *ledger->sums);
    ledger->holes = 0;
    for (int i = 0; i < self->workers; i++) {
        tally *tally = &self->tallies[i];
        for (int value = 0; value < ledger->values; value++)
            ledger->sums[value] += tally->sums[value];
        if (tally->unit_in_hand != NO_UNIT)
            ledger->hole[ledger->holes++] = tally->unit_in_hand;
        pthread_mutex_unlock(&tally->lock);
    }
    const size_t in_hand = ledger->holes;
    qsort(ledger->hole, in_hand, sizeof *ledger->hole, compare_units);

    if (ticket > self->stage_end)
        ticket = self->stage_end;
    while (ticket < self->holes)
        ledger->hole[ledger->holes++] = self->hole[ticket++];
    ledger->next = unit_of(self, ticket);
    return in_hand;
}

/* The cost of the units from `unit` to the plan's last, in mean units. */
static double work_from(const plan *plan, uint64_t unit)
{
    const double units = (double)(plan->units - unit);
    const double tapered_share = fmin(1, units / fmax((double)plan->tapered_units, 1));
    return units * (LAST_UNIT_COST + (1 - LAST_UNIT_COST) * tapered_share);
}

/* Counting and tables are scaled apart: tables that serve every unit are paid for once. */
static double seconds_left(const dispatcher *self, size_t in_hand)
{
    const uint64_t left = ledger_units_left(self->ledger);
    if (left == self->tickets)
        return -1;
    const double in_phase = clock_seconds() - self->phase_began;
    const ledger *ledger = self->ledger;
    const double ahead = work_from(self->plan, ledger->next);
    const double unfinished = (double)ledger->holes - (double)in_hand / 2;
    const double done =
        work_from(self->plan, self->first_next) - ahead + (double)self->holes - unfinished;
    const double to_do = ahead - work_from(self->plan, ledger->range.end) + unfinished;
    const double counting = self->counting_seconds + (self->counting ? in_phase : 0);
    const double tables =
        self->table_seconds * (double)(self->tickets - self->stage_end) / (double)self->stage_end -
        (self->counting ? 0 : in_phase);
    return counting * to_do / done + (tables > 0 ? tables : 0);
}

static bool watch(void *context)
{
    dispatcher *self = context;
    const size_t in_hand = reduce(self);
    return self->dispatch->watch(self->dispatch->watch_context, self->ledger,
                                 seconds_left(self, in_hand));
}

static void end_phase(dispatcher *self)
{
    const double now = clock_seconds();
    *(self->counting ? &self->counting_seconds : &self->table_seconds) += now - self->phase_began;
    self->phase_began = now;
    self->counting = !self->counting;
}

static nqueens_status run_stages(dispatcher *self, pool *pool, uint64_t memory,
                                 nqueens_error *error)
{
    const engine *engine = self->plan->engine;
    self->phase_began = clock_seconds();
    while (self->stage_end < self->tickets) {
        atomic_store(&self->next_ticket, self->stage_end);
        unit_range stage = {unit_of(self, self->stage_end), unit_of(self, self->tickets - 1) + 1};
        const nqueens_status status =
            engine->prepare ? engine->prepare(self->plan, pool, &stage, memory, error) : NQUEENS_OK;
        if (status != NQUEENS_OK)
            return status;
        self->stage_end = tickets_below(self, stage.end);
        end_phase(self);
        if (!pool_run(pool, count_stage, self))
            return NQUEENS_CANCELLED;
        end_phase(self);
    }
    return NQUEENS_OK;
}

static void add_thread_stats(dispatch *dispatch, const dispatcher *self, const team *team)
{
    nqueens_thread_stats *stats = dispatch->options->thread_stats;
    for (int i = 0; stats && i < self->workers; i++) {
        const tally *tally = &self->tallies[i];
        if (i >= dispatch->threads)
            stats[i] = (nqueens_thread_stats){0};
        stats[i].cpu = tally->cpu;
        stats[i].units += tally->units;
        const uint128 count =
            dispatch->tracking ? tracking_total(dispatch->tracking, tally->sums) : tally->sums[0];
        stats[i].count = number_from(number_value(stats[i].count) + count);
        stats[i].busy_seconds += tally->busy_seconds;
    }
    if (dispatch->threads < self->workers) {
        dispatch->threads = self->workers;
        dispatch->why_no_more = team->why_no_more;
    }
}

static size_t whole_lines(size_t bytes)
{
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

/* One block holds the tallies, then each one's two lists on cache lines of their own, and then
 * the copy of the ledger. */
static bool open_tallies(dispatcher *self, int workers)
{
    const size_t values = (size_t)self->plan->values, list_bytes = values * sizeof(uint128);
    const size_t lists_bytes = whole_lines(2 * list_bytes);
    const size_t hole_bytes = self->holes * sizeof *self->hole;
    self->tallies = aligned_alloc(CACHE_LINE, (size_t)workers * (sizeof(tally) + lists_bytes) +
                                                  whole_lines(list_bytes + hole_bytes));
    if (!self->tallies)
        return false;
    uint128 *lists = (uint128 *)(self->tallies + workers);
    for (; self->workers < workers; self->workers++, lists += lists_bytes / sizeof *lists) {
        tally *next = &self->tallies[self->workers];
        *next =
            (tally){.sums = lists, .values = lists + values, .unit_in_hand = NO_UNIT, .cpu = -1};
        memset(lists, 0, 2 * list_bytes);
        pthread_mutex_init(&next->lock, NULL);
    }
    self->first_sums = memcpy(lists, self->ledger->sums, list_bytes);
    self->hole = memcpy(lists + values, self->ledger->hole, hole_bytes);
    return true;
}

static void close_tallies(dispatcher *self)
{
    for (int i = 0; i < self->workers; i++)
        pthread_mutex_destroy(&self->tallies[i].lock);
    free(self->tallies);
}

nqueens_status dispatcher_run(dispatch *dispatch, plan *plan, ledger *ledger, nqueens_error *error)
{
    dispatcher self = {
        .tickets = ledger_units_left(ledger),
        .plan = plan,
        .first_next = ledger->next,
        .holes = ledger->holes,
        .ledger = ledger,
        .dispatch = dispatch,
    };
    if (self.tickets == 0)
        return NQUEENS_OK;
    team team = {0};
    const pool_settings settings = {.team = &team,
                                    .scratch_bytes = plan->scratch_bytes,
                                    .watch = dispatch->watch ? watch : NULL,
                                    .watch_context = &self,
                                    .trace = dispatch->trace,
                                    .task_activity = ACTIVITY_TABLE};
    pool *pool = NULL;
    uint64_t memory = 0;

    nqueens_status status =
        budget_choose(plan, dispatch->options, self.tickets, &team, &memory, error);
    if (status == NQUEENS_OK)
        status = pool_open(&settings, &pool, error);
    if (status == NQUEENS_OK && !open_tallies(&self, pool_workers(pool)))
        status = FAIL_NO_MEMORY(error);
    if (status == NQUEENS_OK) {
        status = run_stages(&self, pool, memory, error);
        reduce(&self);
        add_thread_stats(dispatch, &self, &team);
    }
    close_tallies(&self);
    pool_close(pool);
    team_free(&team);
    return status == NQUEENS_CANCELLED ? FAIL_CANCELLED(error) : status;
}

nqueens_status dispatcher_run_whole(dispatch *dispatch, const engine *engine,
                                    const question *question, const kernel *kernel, ledger *ledger,
                                    nqueens_error *error)
{
    plan *plan = NULL;
    nqueens_status status = engine->open(question, kernel, &plan, error);
    if (status != NQUEENS_OK)
        return status;
    ledger_begin(ledger, (unit_range){0, plan->units}, plan->values);
    status = dispatcher_run(dispatch, plan, ledger, error);
    engine->close(plan);
    return status;
}
