#include "cli/cli.h"
#include "cli/count_request.h"
#include "cli/rescue.h"

/* What the library's callbacks see of the count of one N. */
typedef struct watcher {
    int n;
    double seconds;
    progress_bar bar;
    char rescued[RESCUE_NAME]; /* empty, unless the count was sent there */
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
    const nqueens_status status = nqueens_estimate(n, &options, &forecast, &error);
    progress_erase(&watcher.bar);
    return status == NQUEENS_OK ? print_forecast(n, &forecast, request->style)
                                : cli_status(status, &error);
}

static int count(const count_request *request, int n)
{
    static nqueens_thread_stats thread_stats[NQUEENS_MAX_THREADS];
    watcher watcher = {.n = n, .bar.wish = request->progress};
    nqueens_options options = request->options;
    options.progress = on_progress;
    options.warning = on_warning;
    options.rescue = on_rescue;
    options.context = &watcher;
    options.thread_stats = thread_stats;

    nqueens_result result;
    nqueens_error error;
    cli_defer_signals(true);
    const nqueens_status status = nqueens_count(n, &options, &result, &error);
    progress_erase(&watcher.bar);
    if (status == NQUEENS_CANCELLED && *watcher.rescued)
        rescue_print_command(cli_program, request, n, watcher.rescued);
    else if (status == NQUEENS_CANCELLED && options.checkpoint)
        cli_note("stopped, and saved in %s; the same command resumes", options.checkpoint);
    cli_defer_signals(false);

    /* A count that finished as the signal came still gives its answer. */
    const int exit_status = status == NQUEENS_OK ? print_result(&result, &options, request->style)
                                                 : cli_status(status, &error);
    return cli_signal() && exit_status != EXIT_CHECK_FAILED ? EXIT_SIGNAL_BASE + cli_signal()
                                                            : exit_status;
}

static bool cancel(const nqueens_progress *progress, void *context)
{
    (void)progress;
    (void)context;
    return false;
}

/* Begins a long range's last count and cancels it, so that a refusal comes now and not after
 * all the counts before it. */
static int try_last(const count_request *request)
{
    enum { LONG_FROM_N = 20 };
    if (request->first_n == request->last_n || request->last_n < LONG_FROM_N)
        return EXIT_DONE;
    nqueens_options options = request->options;
    options.progress = cancel;
    nqueens_result result;
    nqueens_error error;
    const nqueens_status status = nqueens_count(request->last_n, &options, &result, &error);
    return status == NQUEENS_CANCELLED ? EXIT_DONE : cli_status(status, &error);
}

int command_count(int argc, char **argv)
{
    count_request request;
    if (!count_request_read(&request, argc, argv))
        return EXIT_TROUBLE;
    if (request.help)
        return cli_print("%s", COUNT_HELP) ? EXIT_DONE : EXIT_TROUBLE;
    int status = try_last(&request);
    for (int n = request.first_n; n <= request.last_n && status == EXIT_DONE; n++)
        status = request.estimate ? estimate(&request, n) : count(&request, n);
    return status;
}
