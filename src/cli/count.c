#include "cli/cli.h"
#include "cli/count_request.h"
#include "cli/count_trace.h"
#include "cli/rescue.h"

#include <stdlib.h>
#include <string.h>

/* What the library's callbacks see of the count of one N. */
typedef struct watcher {
    int n;
    double seconds;
    progress_bar bar;
    char rescued[RESCUE_NAME]; /* the name that on_rescue chose */
} watcher;

static bool on_progress(const nqueens_progress *progress, void *context)
{
    watcher *self = context;
    self->seconds = progress->seconds;
    progress_show(&self->bar, self->n, progress);
    return !cli_signal();
}

static void on_warning(const char *message, void *context)
{
    watcher *self = context;
    progress_erase(&self->bar);
    if (*message == '{') /* a file to paste, which must stand alone and whole */
        (void)fprintf(stderr, "%s\n", message);
    else
        cli_note("%s", message);
}

static const char *on_rescue(void *context)
{
    watcher *self = context;
    if (self->seconds <= rescue_after_seconds)
        return NULL;
    rescue_choose_name(self->n, self->rescued);
    return self->rescued;
}

static int estimate(const count_request *request, int n)
{
    watcher watcher = {.n = n, .bar.wish = request->progress};
    nqueens_options options = request->options;
    options.progress = on_progress;
    options.context = &watcher;
    nqueens_forecast forecast;
    nqueens_error error;
    const nqueens_status status =
        nqueens_estimate_kind(request->kind, n, &options, &forecast, &error);
    progress_erase(&watcher.bar);
    return status == NQUEENS_OK ? print_forecast(n, &forecast, request->style)
                                : cli_status(status, &error);
}

/* Tells what is left of a count that ended early. */
static void tell_what_is_kept(const count_request *request, const nqueens_result *result,
                              const count_details *details)
{
    char total[NQUEENS_NUMBER_TEXT];
    if (details->has_total)
        cli_note("only the total of N=%d was finished: it is %s", result->n,
                 nqueens_number_text(result->total, total));
    if (details->saved_in && details->saved_in == request->options.checkpoint)
        cli_note("stopped, and saved in %s; the same command resumes", details->saved_in);
    else if (details->saved_in)
        rescue_print_command(cli_program, request, result->n, details->saved_in);
}

/* `thread_stats` has room for each engine that runs. */
static int count(const count_request *request, int n, nqueens_thread_stats *thread_stats)
{
    watcher watcher = {.n = n, .bar.wish = request->progress};
    nqueens_options options = request->options;
    options.progress = on_progress;
    options.warning = on_warning;
    options.rescue = on_rescue;
    options.context = &watcher;
    options.thread_stats = thread_stats;
    static nqueens_answer answer; /* too large for a small stack */
    memset(&answer, 0, sizeof answer);
    answer.kind = request->kind;
    count_details details = {.kind = request->kind,
                             .by_square = answer.by_square,
                             .like = request->like,
                             .second.thread_stats = thread_stats + NQUEENS_MAX_THREADS};
    details.trace = request->trace.path ? count_trace_begin(options.threads) : NULL;
    if (request->trace.path && !details.trace)
        return EXIT_TROUBLE;

    nqueens_error error;
    cli_defer_signals(true); /* to the end: a count that finishes as one comes gives its answer */
    const nqueens_status status = count_with_details(n, &options, &answer.result, &details, &error);
    progress_erase(&watcher.bar);
    const int exit_status = status == NQUEENS_OK ? print_result(&answer, &details, &options,
                                                                request->style, &request->svg)
                                                 : cli_status(status, &error);
    if (status == NQUEENS_CANCELLED || status == NQUEENS_SYSTEM)
        tell_what_is_kept(request, &answer.result, &details);
    cli_defer_signals(false);
    /* A count that was refused leaves an earlier trace alone. */
    if (details.first.threads == 0 && status != NQUEENS_OK)
        free(details.trace);
    else if (details.trace && !count_trace_finish(details.trace, &request->trace))
        return exit_status == EXIT_CHECK_FAILED ? exit_status : EXIT_TROUBLE;
    return exit_status;
}

/* A range's last count is tried first, so that a refusal does not come after all the others. */
static int rehearse(const count_request *request)
{
    if (!request->dry_run && request->first_n == request->last_n)
        return EXIT_DONE;
    nqueens_error error;
    return cli_status(count_rehearse(request->last_n, request->kind, &request->options,
                                     request->like, !request->dry_run, &error),
                      &error);
}

int command_count(int argc, char **argv)
{
    count_request request;
    if (!count_request_read(&request, argc, argv))
        return EXIT_TROUBLE;
    if (request.help) {
        cli_print("%s", COUNT_HELP);
        return EXIT_DONE;
    }
    nqueens_thread_stats *thread_stats =
        malloc((request.options.verify ? 2U : 1U) * sizeof *thread_stats * NQUEENS_MAX_THREADS);
    int status = thread_stats ? rehearse(&request) : cli_fail("out of memory");
    for (int n = request.first_n;
         n <= request.last_n && status == EXIT_DONE && !request.dry_run && !cli_signal(); n++)
        status = request.estimate ? estimate(&request, n) : count(&request, n, thread_stats);
    free(thread_stats);
    return status;
}
