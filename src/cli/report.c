/* Results go to standard output, with every write checked; all else to standard error. */
#include "cli/cli.h"

#include "base/text.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>

enum { LINE_BYTES = 4096 };

const char *cli_program;

static int output_failure; /* the errno of the first write that failed */
static bool failure_told, output_dispensable;

void cli_note(const char *format, ...)
{
    char line[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_make_plain(line);
    (void)fprintf(stderr, "nqueens: %s\n", line);
}

/* The library names an option by its field, in backquotes. A user knows it by its flag, which is
 * the same word but for these. */
static const char *odd_flag(const char *field)
{
    static const char *const FLAGS[][2] = {
        {"board", "a board (--board, --queen, --block)"},
        {"by_first_row", "--by-first-row"},
        {"shards", "--shard"},
        {"nqueens_estimate", "--estimate"},
    };
    for (size_t i = 0; i < sizeof FLAGS / sizeof *FLAGS; i++)
        if (strcmp(field, FLAGS[i][0]) == 0)
            return FLAGS[i][1];
    return NULL;
}

/* The message begins with a field, so its pieces between backquotes are fields and text in turn. */
static void note_with_flags(nqueens_error error)
{
    char line[LINE_BYTES] = "", *rest = NULL;
    bool is_field = true;
    for (const char *piece = strtok_r(error.message, "`", &rest); piece;
         piece = strtok_r(NULL, "`", &rest), is_field = !is_field) {
        const char *odd = is_field ? odd_flag(piece) : NULL;
        const size_t used = strlen(line);
        (void)snprintf(line + used, sizeof line - used, "%s%s", is_field && !odd ? "--" : "",
                       odd ? odd : piece);
    }
    cli_note("%s", line);
}

int cli_status(nqueens_status status, const nqueens_error *error)
{
    switch (status) {
    case NQUEENS_OK:
        return EXIT_DONE;
    case NQUEENS_NO_SOLUTION:
        (void)fputs("No solution found\n", stderr);
        return EXIT_NOTHING_FOUND;
    case NQUEENS_CANCELLED: /* without a signal, only failed output cancels: cli_finish tells */
        return EXIT_SIGNAL_BASE + (cli_signal() ? cli_signal() : SIGPIPE);
    default:
        if (error->message[0] == '`')
            note_with_flags(*error);
        else
            cli_note("%s", error->message);
        return status == NQUEENS_CHECK_FAILED ? EXIT_CHECK_FAILED : EXIT_TROUBLE;
    }
}

static bool written(bool succeeded)
{
    if (!succeeded)
        output_failure = errno ? errno : EIO;
    return succeeded;
}

bool cli_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const bool succeeded = !output_failure && written(vprintf(format, arguments) >= 0);
    va_end(arguments);
    return succeeded;
}

bool cli_write(const void *bytes, size_t size)
{
    return !output_failure && written(fwrite(bytes, 1, size, stdout) == size);
}

bool cli_flush(void) { return !output_failure && written(fflush(stdout) == 0 && !ferror(stdout)); }

int cli_deliver(const char *text)
{
    if (cli_write(text, strlen(text)) && cli_flush())
        return EXIT_DONE;
    cli_note("cannot write to standard output: %s; the result follows", strerror(output_failure));
    (void)fputs(text, stderr);
    failure_told = true;
    return EXIT_TROUBLE;
}

void cli_output_is_dispensable(void) { output_dispensable = true; }

int cli_finish(int exit_status)
{
    const bool output_failed = !cli_flush() && !failure_told;
    if (output_failed && output_failure != EPIPE) {
        cli_note("cannot write to standard output: %s", strerror(output_failure));
        return exit_status == EXIT_CHECK_FAILED ? exit_status : EXIT_TROUBLE;
    }
    if (exit_status == EXIT_TROUBLE || exit_status == EXIT_CHECK_FAILED)
        return exit_status;
    if (cli_signal())
        cli_die_of(cli_signal());
    if (output_failed && !output_dispensable) /* a reader that has had enough is no fault */
        cli_die_of(SIGPIPE);
    return exit_status;
}
