#include "cli/rescue.h"

#include "cli/cli.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

const double rescue_after_seconds = 60;

void rescue_choose_name(int n, char name[RESCUE_NAME])
{
    struct stat taken;
    int serial = 0;
    do
        (void)snprintf(name, RESCUE_NAME, "nqueens-%d.stopped-%d.json", n, ++serial);
    while (lstat(name, &taken) == 0);
}

static void put(const char *text) { (void)fputs(text, stderr); }

static void put_shell_word(const char *word)
{
    static const char PLAIN[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-./_";
    const char *quote = word[strspn(word, PLAIN)] ? "'" : "";
    put(quote);
    for (; *word; word++)
        put(*word == '\'' ? "'\\''" : (const char[]){*word, '\0'});
    put(quote);
}

/* The command carries the board itself, whose file may have been a pipe, or may change. */
static void put_board(const nqueens_board *board)
{
    put("printf '%s\\n'");
    for (int row = 0; row < board->n; row++) {
        put(" '");
        for (int column = 0; column < board->n; column++)
            put(board->queens[row] >> column & 1    ? "Q"
                : board->blocked[row] >> column & 1 ? "#"
                                                    : ".");
        put("'");
    }
    put(" | ");
}

static void put_options(const count_request *request)
{
    const nqueens_options *options = &request->options;
    if (options->threads)
        (void)fprintf(stderr, " --threads %d", options->threads);
    if (options->pin)
        (void)fprintf(stderr, " --pin %s", nqueens_pin_name(options->pin));
    if (options->engine)
        (void)fprintf(stderr, " --engine %s", nqueens_engine_name(options->engine));
    if (options->kernel)
        (void)fprintf(stderr, " --kernel %s", nqueens_kernel_name(options->kernel));
    if (options->memory)
        (void)fprintf(stderr, " --memory %" PRIu64, options->memory);
    if (options->shards)
        (void)fprintf(stderr, " --shard %d/%d", options->shard, options->shards);
    put(options->board ? " --board -" : "");
    put(options->unique ? " --unique" : "");
    if (request->kind != NQUEENS_KIND_TOTAL)
        (void)fprintf(stderr, " %s", kind_option(request->kind));
    if (request->svg.path) {
        put(" --svg=");
        put_shell_word(request->svg.path);
    }
    put(request->style.json ? " --json" : "");
    put(request->style.stats ? " --stats" : "");
    put(request->progress == PROGRESS_ALWAYS ? " --progress" : "");
    put(request->progress == PROGRESS_NEVER ? " --no-progress" : "");
}

void rescue_print_command(const char *program, const count_request *request, int n,
                          const char *name)
{
    cli_note("stopped, and saved in %s; to resume%s:", name,
             request->options.verify ? ", without --verify" : "");
    if (request->options.board)
        put_board(request->options.board);
    put_shell_word(program);
    (void)fprintf(stderr, " count %d", n);
    put_options(request);
    (void)fprintf(stderr, " --checkpoint %s", name);
    if (n < request->last_n) {
        put(" && ");
        put_shell_word(program);
        (void)fprintf(stderr, " count %d..%d", n + 1, request->last_n);
        put_options(request);
    }
    put("\n");
}
