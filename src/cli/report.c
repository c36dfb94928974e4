/* Results go to standard output, with every write checked; all else to standard error. */
#include "cli/cli.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>

static int output_failure; /* the errno of the first write that failed */

void cli_note(const char *format, ...)
{
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *letter = line; *letter; letter++)
        if (iscntrl((unsigned char)*letter))
            *letter = '?';
    (void)fprintf(stderr, "nqueens: %s\n", line);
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
        return cli_signal() ? EXIT_SIGNAL_BASE + cli_signal() : EXIT_TROUBLE;
    default:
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

int cli_finish(int exit_status)
{
    if (cli_flush() || exit_status >= EXIT_CHECK_FAILED)
        return exit_status;
    /* A reader that has had enough is no fault, even where SIGPIPE is ignored. */
    if (output_failure == EPIPE)
        return EXIT_SIGNAL_BASE + SIGPIPE;
    return cli_fail("cannot write to standard output: %s", strerror(output_failure));
}
