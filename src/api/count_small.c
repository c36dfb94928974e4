#include "api/count_small.h"

#include "api/options.h"
#include "backtrack/small.h"
#include "base/clock.h"
#include "catalog/kernels.h"
#include "machine/system.h"
#include "run/published.h"
#include "run/unique.h"

bool count_is_small(int n, const nqueens_options *options, const count_details *details)
{
    return n <= SMALL_MAX_N && details->kind == NQUEENS_KIND_TOTAL &&
           options->engine == NQUEENS_ENGINE_AUTO && !options->verify && !options->checkpoint &&
           !options->shards && !details->like && !details->trace;
}

nqueens_status count_small(int n, const nqueens_options *options, nqueens_result *result,
                           count_details *details, nqueens_error *error)
{
    const double began = clock_seconds();
    const kernel *kernel = NULL;
    team team = {0};
    uint64_t total = 0;
    nqueens_status status = options_check(n, options, error);
    if (status == NQUEENS_OK)
        status = kernel_choose(options->kernel, &kernel, error);
    if (status == NQUEENS_OK)
        status = team_choose(options, 1, 0, &team, error);
    if (status != NQUEENS_OK)
        return status;
    const question asked = options->board ? board_question(options->board) : (question){.n = n};
    status = small_count(&asked, kernel, &total, error);
    if (status != NQUEENS_OK)
        return status;

    result->total = number_from(total);
    result->engine = NQUEENS_ENGINE_BACKTRACK;
    result->kernel = kernel->id;
    result->threads = 1;
    result->units = 1;
    result->seconds = clock_seconds() - began;
    details->first = (engine_run){result->engine,       1, result->seconds, 1, team.why_no_more,
                                  options->thread_stats};
    if (options->thread_stats)
        *options->thread_stats =
            (nqueens_thread_stats){system_current_cpu(), 1, result->total, result->seconds};

    if (!asked.masked)
        status = published_check(result, error);
    if (status == NQUEENS_OK && options->unique) {
        status = unique_count(options, began, NULL, result, error);
        result->seconds = clock_seconds() - began;
    }
    return status;
}
