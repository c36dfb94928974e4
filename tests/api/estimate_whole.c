/* An estimate that times a short count whole. The linker's --wrap puts an endless count in its
 * place, so that the progress callback is sure to be called. */
#include "api/count.h"

#include <criterion/criterion.h>

static int whole_counts;

__typeof__(count_with_details) real_count __asm__("__real_count_with_details");
__typeof__(count_with_details) endless_count __asm__("__wrap_count_with_details");

nqueens_status endless_count(int n, const nqueens_options *options, nqueens_result *result,
                             count_details *details, nqueens_error *error)
{
    (void)n;
    whole_counts++;
    return real_count(NQUEENS_MAX_N, options, result, details, error);
}

static bool cancel_first_call(const nqueens_progress *progress, void *context)
{
    (void)progress;
    return ++*(int *)context > 1;
}

Test(estimate, a_count_that_is_timed_whole_can_be_cancelled)
{
    int calls = 0;
    const nqueens_options options = {.progress = cancel_first_call, .context = &calls};
    nqueens_forecast forecast;
    cr_assert_eq(nqueens_estimate(8, &options, &forecast, NULL), NQUEENS_CANCELLED);
    cr_assert(calls == 1 && whole_counts == 1);
}

Test(estimate, a_count_that_only_looked_short_is_sampled_instead)
{
    nqueens_forecast forecast;
    cr_assert_eq(nqueens_estimate(8, &(nqueens_options){.threads = 1}, &forecast, NULL),
                 NQUEENS_OK);
    cr_assert(whole_counts == 1 && forecast.seconds > 0);
}
