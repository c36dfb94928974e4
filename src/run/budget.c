#include "run/budget.h"

#include "base/error.h"

#include <inttypes.h>
#include <math.h>

/* A stage this large spends about 1% of its time on tables, and has some hundred units for each
 * thread. A larger one gains little, and is slow to begin, to resume and to give back. */
static const double AMPLE = 4096.0 * MEBIBYTE, AMPLE_PER_THREAD = 64.0 * MEBIBYTE;

static const char *other_engine(const plan *plan)
{
    return plan->least_memory ? "; the slower backtrack engine needs almost none" : "";
}

nqueens_status budget_check_option(const plan *plan, uint64_t asked, nqueens_error *error)
{
    if (asked && asked < plan->least_memory)
        return FAIL(error, NQUEENS_INVALID,
                    "`memory` is too small: this count needs %" PRIu64 "M%s",
                    mebibytes(plan->least_memory), other_engine(plan));
    return NQUEENS_OK;
}

/* What the tables and the threads' scratch may take together, for a count on so many CPUs. That
 * is half of what the process leaves, since building a table takes up to three times its size,
 * and the caller and the machine have other work. */
static double room_within(const memory_limit limits[MEMORY_LIMITS], double cpus)
{
    double bytes = INFINITY;
    for (int i = 0; i < MEMORY_LIMITS; i++)
        bytes = fmin(bytes, (double)limits[i].bytes * fmin(cpus / limits[i].cpus, 1));
    return (bytes - PROCESS_BYTES) / 2;
}

/* Finds the limits, and refuses a plan that does not fit them even on one thread. */
static nqueens_status find_limits(const plan *plan, uint64_t asked,
                                  memory_limit limits[MEMORY_LIMITS], nqueens_error *error)
{
    for (int i = 0; i < MEMORY_LIMITS; i++)
        limits[i] = (memory_limit){INT64_MAX, 1};
    const nqueens_status status = budget_check_option(plan, asked, error);
    /* Tables no larger than the process are not worth reading the limits for. */
    if (status != NQUEENS_OK || plan->most_memory <= PROCESS_BYTES)
        return status;
    system_memory_limits(limits);
    const double room = room_within(limits, INFINITY);
    const uint64_t needed = plan->least_memory + plan->scratch_bytes;
    if (room < (double)needed)
        return FAIL(error, NQUEENS_SYSTEM,
                    "not enough memory: this count needs %" PRIu64 "M, and %.0fM is available%s",
                    mebibytes(PROCESS_BYTES + 2 * needed),
                    floor((PROCESS_BYTES + 2 * room) / MEBIBYTE), other_engine(plan));
    return NQUEENS_OK;
}

nqueens_status budget_check(const plan *plan, uint64_t asked, nqueens_error *error)
{
    memory_limit limits[MEMORY_LIMITS];
    return find_limits(plan, asked, limits, error);
}

uint64_t budget_for_tables(const plan *plan, uint64_t asked, int threads,
                           const memory_limit limits[MEMORY_LIMITS])
{
    const double scratch = threads * (double)plan->scratch_bytes;
    /* Other counts may be running on the other CPUs, each with a default budget too. */
    const double share = room_within(limits, threads) - scratch;
    const double usual = fmin(fmax(AMPLE, threads * AMPLE_PER_THREAD), share);
    const double wanted = asked ? (double)asked : usual;
    return (uint64_t)fmax(fmin(wanted, room_within(limits, INFINITY) - scratch),
                          (double)plan->least_memory);
}

nqueens_status budget_choose(const plan *plan, const nqueens_options *options, uint64_t units,
                             team *team, uint64_t *budget, nqueens_error *error)
{
    memory_limit limits[MEMORY_LIMITS];
    nqueens_status status = find_limits(plan, options->memory, limits, error);
    if (status != NQUEENS_OK)
        return status;
    /* A count with small tables may still not have room for many threads. */
    if (plan->most_memory <= PROCESS_BYTES && !team_work_is_small(plan->rough_seconds))
        limits[0] = system_process_limit();
    const double spare = room_within(limits, INFINITY) - (double)plan->least_memory;
    const uint64_t fitting =
        (uint64_t)fmax(spare / (double)(plan->scratch_bytes + POOL_STACK_BYTES), 1);
    status =
        team_choose(options, units < fitting ? units : fitting, plan->rough_seconds, team, error);
    if (team->why_no_more && fitting < units && (uint64_t)team->threads == fitting)
        team->why_no_more = "there is not enough memory for more";
    *budget = budget_for_tables(plan, options->memory, team->threads ? team->threads : 1, limits);
    return status;
}
