#include "cli/progress.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY };
static const double QUIET_SECONDS = 1, REDRAW_SECONDS = 0.2;

char *duration_text(double seconds, char text[DURATION_TEXT])
{
    const long whole = lround(fmin(seconds, YEAR));
    if (whole < 10)
        (void)snprintf(text, DURATION_TEXT, seconds < 0.1 ? "%.3f s" : "%.1f s", seconds);
    else if (whole < MINUTE)
        (void)snprintf(text, DURATION_TEXT, "%ld s", whole);
    else if (whole < HOUR)
        (void)snprintf(text, DURATION_TEXT, "%ld min %ld s", whole / MINUTE, whole % MINUTE);
    else if (whole < 2 * DAY)
        (void)snprintf(text, DURATION_TEXT, "%ld h %ld min", whole / HOUR, whole % HOUR / MINUTE);
    else if (whole < YEAR)
        (void)snprintf(text, DURATION_TEXT, "%.1f days", seconds / DAY);
    else
        (void)snprintf(text, DURATION_TEXT, seconds < 100.0 * YEAR ? "%.1f years" : "%.0f years",
                       seconds / YEAR);
    return text;
}

static bool can_redraw(void)
{
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void progress_show(progress_bar *bar, int n, const nqueens_progress *progress)
{
    if (bar->wish == PROGRESS_NEVER || progress->seconds < fmax(bar->next_at, QUIET_SECONDS))
        return;
    const bool redraw = can_redraw();
    bar->next_at = progress->seconds + (redraw ? REDRAW_SECONDS : MINUTE);

    char time[DURATION_TEXT];
    const char *left =
        progress->seconds_left < 0 ? "unknown time" : duration_text(progress->seconds_left, time);
    const double percent = floor(progress->done * 1000) / 10;
    if (redraw) {
        static const char DONE[] = "########################", TO_DO[] = "........................";
        const int filled = (int)(progress->done * (sizeof DONE - 1));
        /* With wrapping off, a narrow terminal clips the line instead of scrolling. */
        (void)fprintf(stderr, "\r\033[?7lN=%d [%.*s%s] %4.1f%%  %s left\033[K\033[?7h", n, filled,
                      DONE, TO_DO + filled, percent, left);
        bar->on_screen = true;
    } else if (bar->wish == PROGRESS_ALWAYS) {
        (void)fprintf(stderr, "N=%d: %.1f%% done, %s left\n", n, percent, left);
    }
}

void progress_erase(progress_bar *bar)
{
    if (bar->on_screen)
        (void)fputs("\r\033[K", stderr);
    bar->on_screen = false;
}
