#include "clock.h"
#include "planner.h"
#include "published.h"
#include "run/dispatcher.h"

nqueens_status nqueens_count(int n, const nqueens_options *options, nqueens_result *result,
                             nqueens_error *error)
{
    static const nqueens_options defaults;
    options = options ? options : &defaults;
    const double began = clock_seconds();
    const question question = {.n = n};
    const engine *engine = planner_engine(options->engine, &question);
    const kernel *kernel = NULL;
    plan *plan = NULL;
    nqueens_status status = kernel_choose(options->kernel, &kernel, error);
    if (status == NQUEENS_OK)
        status = engine->open(&question, kernel, &plan, error);
    if (status != NQUEENS_OK)
        return status;
    ledger ledger;
    ledger_begin(&ledger, (unit_range){0, plan->units});
    dispatch dispatch = {.options = options};
    status = dispatcher_run(&dispatch, plan, &ledger, error);
    *result = (nqueens_result){.n = n,
                               .total = number_from(ledger.sum),
                               .engine = engine->id,
                               .kernel = kernel->id,
                               .threads = dispatch.threads,
                               .units = plan->units,
                               .seconds = clock_seconds() - began};
    engine->close(plan);
    return status == NQUEENS_OK ? published_check(result, error) : status;
}
