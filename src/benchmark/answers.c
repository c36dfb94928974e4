#include "benchmark/answers.h"

#include "base/error.h"
#include "machine/system.h"
#include "run/budget.h"
#include "run/published.h"

#include <inttypes.h>
#include <stdlib.h>

nqueens_status answers_start(answers *answers, pool_settings settings, pool **pool,
                             nqueens_error *error)
{
    plan *plan = answers->plan;
    settings.scratch_bytes = plan->scratch_bytes;
    nqueens_status status = pool_open(&settings, pool, error);
    unit_range all = {0, plan->units};
    if (status == NQUEENS_OK && plan->engine->prepare)
        status = plan->engine->prepare(plan, *pool, &all, plan->most_memory, error);
    if (status == NQUEENS_OK && all.end < plan->units)
        return FAIL(error, NQUEENS_SYSTEM,
                    "not enough memory to hold all the tables of the %s workload at once",
                    answers->workload->name);
    return status;
}

static bool until_cancelled(void *context) { return !((const answers *)context)->cancelled(); }

/* The units from `first` on, into `into`. */
typedef struct answer_sheet {
    const plan *plan;
    uint64_t first;
    answer *into;
} answer_sheet;

/* Leaves the unit's CPU time as its worth: wall time would count interruptions in. */
static void count_unit(void *context, uint64_t index, const worker *self)
{
    const answer_sheet *sheet = context;
    const double began = system_thread_seconds();
    const uint128 value = plan_value(sheet->plan, sheet->first + index, self);
    sheet->into[index] = (answer){value, system_thread_seconds() - began, system_current_cpu()};
}

/* Fills `units`, and fails unless they add up to the published total. */
static nqueens_status count_all(answers *answers, const team *team, answer *units,
                                nqueens_error *error)
{
    const uint64_t count = answers->plan->units;
    const pool_settings settings = {
        .team = team, .watch = until_cancelled, .watch_context = answers};
    pool *pool = NULL;
    nqueens_status status = answers_start(answers, settings, &pool, error);
    if (status == NQUEENS_OK &&
        !pool_for(pool, count, count_unit, &(answer_sheet){answers->plan, 0, units}))
        status = NQUEENS_CANCELLED;
    pool_close(pool);
    if (status != NQUEENS_OK)
        return status;

    uint128 total = 0;
    double seconds = 0;
    for (uint64_t unit = 0; unit < count; unit++) {
        total += units[unit].value;
        seconds += units[unit].worth;
    }
    /* Some sandboxes keep CPU time in ticks, and a quick count may see none. */
    for (uint64_t unit = 0; unit < count; unit++)
        units[unit].worth =
            (double)total * (seconds > 0 ? units[unit].worth / seconds : 1 / (double)count);
    return published_check(
        &(nqueens_result){.n = answers->workload->n, .total = number_from(total)}, error);
}

static nqueens_status report(answers *answers, uint64_t unit, answer wrong, uint128 right,
                             answer recount, nqueens_error *error)
{
    char verdict[64] = "the memory or this program"; /* what both CPUs share */
    if (recount.value == right) {
        answers->faulty_cpu = wrong.cpu;
        snprintf(verdict, sizeof verdict, "CPU %d", wrong.cpu);
    }
    char texts[3][NQUEENS_NUMBER_TEXT];
    return FAIL(error, NQUEENS_CHECK_FAILED,
                "check failed: CPU %d counted %s for unit %" PRIu64
                " of %s, not %s; a recount on CPU %d gave %s, so suspect %s",
                wrong.cpu, nqueens_number_text(number_from(wrong.value), texts[0]), unit,
                answers->workload->name, nqueens_number_text(number_from(right), texts[1]),
                recount.cpu, nqueens_number_text(number_from(recount.value), texts[2]), verdict);
}

/* A CPU as far from CPU `number` as any; that one itself only if there is no other. */
static int far_from(const topology *topology, int number)
{
    const cpu *cpus = topology->cpus;
    for (int i = 0; i < topology->cpu_count / 2; i++)
        if (cpus[i].number == number)
            return cpus[topology->cpu_count - 1].number;
    return cpus[0].number;
}

nqueens_status answers_blame(answers *answers, uint64_t unit, answer wrong, nqueens_error *error)
{
    int elsewhere = far_from(&answers->host->topology, wrong.cpu);
    const team team = {.threads = 1, .cpus = &elsewhere};
    const pool_settings settings = {.team = &team, .scratch_bytes = answers->plan->scratch_bytes};
    pool *pool = NULL;
    answer recount = {.cpu = -1};
    if (pool_open(&settings, &pool, NULL) == NQUEENS_OK)
        pool_for(pool, 1, count_unit, &(answer_sheet){answers->plan, unit, &recount});
    pool_close(pool);
    return report(answers, unit, wrong, answers->units[unit].value, recount, error);
}

/* After a wrong total: if one CPU alone gets it right, the units that differ name the culprit.
 * The first and the last CPU are tried, since one of them may be it. */
static void blame_first_count(answers *answers, nqueens_error *error)
{
    const topology *topology = &answers->host->topology;
    int witnesses[] = {topology->cpus[0].number, topology->cpus[topology->cpu_count - 1].number};
    answer *recounts = calloc(answers->plan->units, sizeof *recounts);
    for (int i = 0; recounts && i < 2; i++) {
        const team team = {.threads = 1, .cpus = &witnesses[i]};
        if (count_all(answers, &team, recounts, NULL) != NQUEENS_OK)
            continue;
        uint64_t unit = 0;
        while (recounts[unit].value == answers->units[unit].value)
            unit++;
        report(answers, unit, answers->units[unit], recounts[unit].value, recounts[unit], error);
        break;
    }
    free(recounts);
}

/* A timed loop meets every unit, so all the tables must fit at once, beside every thread. */
static nqueens_status check_memory(const answers *answers, int threads, nqueens_error *error)
{
    const plan *plan = answers->plan;
    const nqueens_options options = {
        .threads = threads, .pin = NQUEENS_PIN_NONE, .memory = plan->most_memory};
    team team = {0};
    uint64_t budget = 0;
    const nqueens_status status = budget_choose(plan, &options, UINT64_MAX, &team, &budget, error);
    team_free(&team);
    const bool fewer_threads = team.threads > 0 && team.threads < threads;
    if (status != NQUEENS_OK || (!fewer_threads && budget >= plan->most_memory))
        return status;
    return FAIL(error, NQUEENS_SYSTEM,
                "not enough memory: the %s workload on %d threads does not fit in the %" PRIu64
                "M that is available",
                answers->workload->name, threads, system_memory() >> 20);
}

nqueens_status answers_open(answers *answers, int most_threads, nqueens_error *error)
{
    answers->faulty_cpu = -1;
    const question question = {.n = answers->workload->n};
    nqueens_status status =
        answers->workload->engine->open(&question, answers->kernel, &answers->plan, error);
    if (status == NQUEENS_OK)
        status = check_memory(answers, most_threads, error);
    if (status != NQUEENS_OK)
        return status;
    answers->units = calloc(answers->plan->units, sizeof *answers->units);
    if (!answers->units)
        return FAIL_NO_MEMORY(error);

    const nqueens_options options = {.threads = host_threads(answers->host),
                                     .memory = answers->plan->most_memory};
    team team = {0};
    uint64_t budget = 0;
    status = budget_choose(answers->plan, &options, answers->plan->units, &team, &budget, error);
    if (status == NQUEENS_OK)
        status = count_all(answers, &team, answers->units, error);
    team_free(&team);
    if (status == NQUEENS_CHECK_FAILED)
        blame_first_count(answers, error);
    return status;
}

void answers_close(answers *answers)
{
    if (answers->plan)
        answers->plan->engine->close(answers->plan);
    free(answers->units);
}
