/* What the commands share: talking to the user, reading arguments, and signals. */
#ifndef NQUEENS_CLI_CLI_H
#define NQUEENS_CLI_CLI_H

#include "nqueens.h"

#include <getopt.h>
#include <stdio.h>

enum { EXIT_DONE, EXIT_NOTHING_FOUND, EXIT_TROUBLE, EXIT_CHECK_FAILED, EXIT_SIGNAL_BASE = 128 };

/* How the user called this program. */
extern const char *cli_program;

/* Each takes the arguments from its own name on, and returns the exit status. */
int command_count(int argc, char **argv);
int command_list(int argc, char **argv);
int command_solve(int argc, char **argv);
int command_check(int argc, char **argv);
int command_bench(int argc, char **argv);
int command_merge(int argc, char **argv);
int command_info(int argc, char **argv);

/* ---- report.c -------------------------------------------------------------------------- */

#define CLI_PRINTF __attribute__((format(printf, 1, 2)))

/* Writes "nqueens: ..." to standard error, as one line whatever the arguments hold. */
CLI_PRINTF void cli_note(const char *format, ...);

/* The same, with the value EXIT_TROUBLE. */
#define cli_fail(...) (cli_note(__VA_ARGS__), EXIT_TROUBLE)

/* The same, with the value false. */
#define cli_refuse(...) (cli_note(__VA_ARGS__), false)

/* Reports a library call's failure, if it failed, and returns the exit status for it. */
int cli_status(nqueens_status status, const nqueens_error *error);

/* Write to standard output. After a failure they do nothing and return false. */
CLI_PRINTF bool cli_print(const char *format, ...);
bool cli_write(const void *bytes, size_t size);
bool cli_flush(void);

/* Prints a result that took work to get, and returns the exit status. If standard output fails,
 * the result goes to standard error. */
int cli_deliver(const char *text);

/* For a command whose results are safe in files: a reader that leaves is then no failure. */
void cli_output_is_dispensable(void);

/* For main: flushes, and turns any failure of standard output into the exit status. After a
 * signal it does not return, unless that status is EXIT_TROUBLE or EXIT_CHECK_FAILED. */
int cli_finish(int exit_status);

/* ---- arguments.c ----------------------------------------------------------------------- */

/* getopt_long, but it reports a bad option itself, and then returns CLI_BAD_OPTION. Options
 * may follow operands, whatever the C library and the environment say. */
enum { CLI_BAD_OPTION = '?' };
int cli_next_option(int argc, char **argv, const char *short_options,
                    const struct option *long_options);

/* The word for each choice, from 0 on, and NULL past the last. */
typedef const char *cli_name_fn(int index);

/* Copies what comes before the first `separator`, and returns what comes after it. NULL if there
 * is none, or the first part is too long to be a number. It cuts up no argument: `ps` shows those.
 */
enum { CLI_FIRST_PART = 32 };
const char *cli_split(const char *text, const char *separator, char first[CLI_FIRST_PART]);

/* For an argument that names a file to read, or is "-": what messages call it, and its text as
 * file_load gives it. The second reports any trouble, and then returns false. */
const char *cli_input_name(const char *path);
bool cli_load(const char *path, size_t most_bytes, const char *what, char **text, size_t *size);

/* Each of these reports bad text, calling it `what`, and then returns false. */
bool cli_parse_number(const char *what, const char *text, uint64_t least, uint64_t most,
                      uint64_t *value);
bool cli_parse_int(const char *what, const char *text, int least, int most, int *value);
bool cli_parse_choice(const char *what, const char *text, cli_name_fn *name_of, int *index);
bool cli_parse_size(const char *what, const char *text, uint64_t *bytes);     /* 512M, 1.5G */
bool cli_parse_duration(const char *what, const char *text, double *seconds); /* 0.5, 90s, 2h */
bool cli_parse_threads(const char *text, int *threads);                       /* 8, all, cores */
bool cli_parse_engine(const char *text, nqueens_engine *engine);
bool cli_parse_kernel(const char *text, nqueens_kernel *kernel);
bool cli_parse_pin(const char *text, nqueens_pin *pin);

/* ---- signals.c ------------------------------------------------------------------------- */

/* For main: makes the signals that ask a process to stop end it at once, as PID 1 too. Those that
 * it was started ignoring stay ignored. SIGPIPE only fails a write. */
void cli_catch_signals(void);

/* Ends the process as that signal would, but with no core dump. */
_Noreturn void cli_die_of(int number);

/* While deferred, they only set cli_signal(): for a command that has something to save. */
void cli_defer_signals(bool deferred);

/* The signal that asked to stop, or 0. */
int cli_signal(void);

#endif
