/* Predicts how a count scales on a machine that is not here.
 *
 *     replay ENGINE N THREADS
 *
 * Runs the real dispatcher on one thread, times every table task and every unit, and deals those
 * times to simulated threads as the pool would: each to the first that is free, with a barrier
 * after each phase. Loading the topology, starting threads and sharing memory cost nothing in
 * this model. Prints one JSON object. */
#include "base/clock.h"
#include "catalog/engines.h"
#include "catalog/kernels.h"
#include "cli/cli.h"
#include "run/agenda.h"
#include "run/dispatcher.h"

#include <inttypes.h>

typedef struct simulation {
    int threads;
    double free_at[NQUEENS_MAX_THREADS]; /* by thread, since the phase began */
    double elapsed;                      /* in the phases that are over */
    double task_seconds, unit_seconds;
    double own_seconds; /* what simulating cost, which is no part of the count */
    const engine *engine;
} simulation;

/* The linker's wrappers carry no context. */
static simulation simulated;

/* Gives the work that has run since `began` to a simulated thread, and adds it to `sum`. */
static void deal(double began, double *sum)
{
    const double ended = clock_seconds();
    double *first_free = simulated.free_at;
    for (int i = 1; i < simulated.threads; i++)
        if (simulated.free_at[i] < *first_free)
            first_free = &simulated.free_at[i];
    *first_free += ended - began;
    *sum += ended - began;
    simulated.own_seconds += clock_seconds() - ended;
}

static void barrier(void)
{
    double last = 0;
    for (int i = 0; i < simulated.threads; i++) {
        last = simulated.free_at[i] > last ? simulated.free_at[i] : last;
        simulated.free_at[i] = 0;
    }
    simulated.elapsed += last;
}

typedef struct wrapped_task {
    pool_task_fn *task;
    void *context;
} wrapped_task;

static void timed_task(void *context, uint64_t index, const worker *self)
{
    const wrapped_task *wrapped = context;
    const double began = clock_seconds();
    wrapped->task(wrapped->context, index, self);
    deal(began, &simulated.task_seconds);
}

/* The names that `ld --wrap=pool_for` gives the original and its replacement. */
bool real_pool_for(pool *pool, uint64_t tasks, pool_task_fn *task,
                   void *context) __asm__("__real_pool_for");
bool timed_pool_for(pool *pool, uint64_t tasks, pool_task_fn *task,
                    void *context) __asm__("__wrap_pool_for");

bool timed_pool_for(pool *pool, uint64_t tasks, pool_task_fn *task, void *context)
{
    barrier();
    const bool finished = real_pool_for(pool, tasks, timed_task, &(wrapped_task){task, context});
    barrier();
    return finished;
}

/* The calling thread does all the work, and loads no topology. */
nqueens_status choose_no_team(const nqueens_options *options, uint64_t tasks, double rough_seconds,
                              team *team, nqueens_error *error) __asm__("__wrap_team_choose");

nqueens_status choose_no_team(const nqueens_options *options, uint64_t tasks, double rough_seconds,
                              team *team, nqueens_error *error)
{
    (void)options, (void)tasks, (void)rough_seconds, (void)error;
    *team = (struct team){0};
    return NQUEENS_OK;
}

static void timed_count(const plan *plan, uint64_t unit, const worker *self, uint128 values[])
{
    const double began = clock_seconds();
    simulated.engine->count(plan, unit, self, values);
    deal(began, &simulated.unit_seconds);
}

static nqueens_status replay(const question *question, ledger *ledger, nqueens_error *error)
{
    const kernel *kernel = NULL;
    plan *plan = NULL;
    nqueens_status status = kernel_choose(NQUEENS_KERNEL_AUTO, &kernel, error);
    if (status == NQUEENS_OK)
        status = simulated.engine->open(question, kernel, &plan, error);
    if (status != NQUEENS_OK)
        return status;

    engine timed = *simulated.engine;
    timed.count = timed_count;
    plan->engine = &timed;
    ledger_begin(ledger, (unit_range){0, plan->units}, plan->values);
    const nqueens_options options = {0};
    status = dispatcher_run(&(dispatch){.options = &options}, plan, ledger, error);
    barrier();
    timed.close(plan);
    return status;
}

int main(int argc, char **argv)
{
    question question = {0};
    if (argc != 4)
        return cli_fail("usage: replay ENGINE N THREADS");
    simulated.engine = engine_named(argv[1]);
    if (!simulated.engine)
        return cli_fail("no engine is called '%s'", argv[1]);
    if (!cli_parse_int("N", argv[2], 0, NQUEENS_MAX_N, &question.n) ||
        !cli_parse_threads(argv[3], &simulated.threads))
        return EXIT_TROUBLE;

    static ledger ledger;
    nqueens_error error;
    const double began = clock_seconds();
    const nqueens_status status = replay(&question, &ledger, &error);
    if (status != NQUEENS_OK)
        return cli_status(status, &error);
    const double whole = clock_seconds() - began - simulated.own_seconds;

    char total[NQUEENS_NUMBER_TEXT];
    printf("{\"total\": \"%s\", \"units\": %" PRIu64 ", \"table_seconds\": %g, "
           "\"unit_seconds\": %g, \"serial_seconds\": %g, \"parallel_seconds\": %g}\n",
           nqueens_number_text(number_from(ledger.sums[0]), total), ledger.range.end,
           simulated.task_seconds, simulated.unit_seconds,
           whole - simulated.task_seconds - simulated.unit_seconds, simulated.elapsed);
    return EXIT_DONE;
}
