/* Times a call of the library, without the process around it.
 *
 *     library count|list|solve N [options]
 *     library merge FILE...
 *
 * The options are some of the command's, and two more: `--calls K` repeats the call, and
 * `--callers T` does all that on T threads at once. The answer goes to standard output (for a
 * list, its length), and the seconds to standard error. */
#include "base/clock.h"
#include "base/kind.h"
#include "cli/board_input.h"
#include "cli/cli.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CALLERS = 64 };

typedef struct caller caller;

typedef struct job {
    const char *name;
    nqueens_status (*call)(caller *self);
} job;

typedef struct request {
    const job *job;
    int n, calls, callers;
    nqueens_kind kind;
    nqueens_options options;
    nqueens_board board;
    const char *const *paths;
    size_t path_count;
} request;

struct caller {
    const request *request;
    pthread_t thread;
    nqueens_status status;
    nqueens_error error;
    nqueens_answer answer;
    int *columns; /* of `solve` */
};

static nqueens_status call_count(caller *self)
{
    const request *request = self->request;
    if (request->kind != NQUEENS_KIND_TOTAL)
        return nqueens_count_kind(request->kind, NULL, request->n, &request->options, &self->answer,
                                  &self->error);
    return nqueens_count(request->n, &request->options, &self->answer.result, &self->error);
}

static bool tally(const int *columns, int n, void *context)
{
    (void)columns, (void)n;
    ++*(uint64_t *)context;
    return true;
}

static nqueens_status call_list(caller *self)
{
    nqueens_options options = self->request->options;
    self->answer.result.total.low = 0;
    options.context = &self->answer.result.total.low;
    return nqueens_list(self->request->n, &options, tally, &self->error);
}

static nqueens_status call_solve(caller *self)
{
    free(self->columns);
    self->columns = malloc(((size_t)self->request->n + 1) * sizeof *self->columns);
    if (!self->columns)
        abort();
    return nqueens_solve(self->request->n, &self->request->options, self->columns, &self->error);
}

static nqueens_status call_merge(caller *self)
{
    const request *request = self->request;
    return nqueens_merge(request->paths, request->path_count, NULL, &self->answer.result,
                         &self->error);
}

static const job JOBS[] = {
    {"count", call_count}, {"list", call_list}, {"solve", call_solve}, {"merge", call_merge}, {0},
};

static void *make_calls(void *argument)
{
    caller *self = argument;
    for (int i = 0; i < self->request->calls && self->status == NQUEENS_OK; i++)
        self->status = self->request->job->call(self);
    return NULL;
}

static void print_answer(const caller *self)
{
    const request *request = self->request;
    const nqueens_result *result = &self->answer.result;
    char text[NQUEENS_NUMBER_TEXT];
    if (self->columns)
        for (int row = 0; row < request->n; row++)
            printf("%d%c", self->columns[row] + 1, row + 1 < request->n ? ' ' : '\n');
    else if (request->kind == NQUEENS_KIND_BY_SQUARE)
        for (int i = 0, n = request->n; i < n * n; i++)
            printf("%s%c", nqueens_number_text(self->answer.by_square[i / n][i % n], text),
                   (i + 1) % n ? ' ' : '\n');
    else if (request->options.by_first_row)
        for (int column = 0; column < request->n; column++)
            printf("%d %s\n", column + 1, nqueens_number_text(result->by_first_row[column], text));
    else
        puts(nqueens_number_text(request->options.unique ? result->unique : result->total, text));
}

static const struct option OPTIONS[] = {
    {"threads", required_argument, NULL, 't'},
    {"engine", required_argument, NULL, 'e'},
    {"kernel", required_argument, NULL, 'k'},
    {"board", required_argument, NULL, 'b'},
    {"checkpoint", required_argument, NULL, 'p'},
    {"unique", no_argument, NULL, 'u'},
    {"by-first-row", no_argument, NULL, 'r'},
    {"calls", required_argument, NULL, 'c'},
    {"callers", required_argument, NULL, 'C'},
    {"by-square", no_argument, NULL, 'q'},
    {"symmetry", required_argument, NULL, 's'},
    {"verify", no_argument, NULL, 'v'},
    {0},
};

static bool read_option(int option, request *request, board_input *input)
{
    nqueens_options *options = &request->options;
    switch (option) {
    case 't':
        return cli_parse_threads(optarg, &options->threads);
    case 'e':
        return cli_parse_engine(optarg, &options->engine);
    case 'k':
        return cli_parse_kernel(optarg, &options->kernel);
    case 'b':
        options->board = &request->board;
        return board_input_file(input, optarg);
    case 'p':
        options->checkpoint = optarg;
        return true;
    case 'u':
        options->unique = true;
        return true;
    case 'r':
        options->by_first_row = true;
        return true;
    case 'q':
        request->kind = NQUEENS_KIND_BY_SQUARE;
        return true;
    case 's':
        return kind_named(optarg, &request->kind) || cli_refuse("no turn is called '%s'", optarg);
    case 'v':
        options->verify = true;
        return true;
    case 'c':
        return cli_parse_int("--calls", optarg, 1, INT_MAX, &request->calls);
    case 'C':
        return cli_parse_int("--callers", optarg, 1, MAX_CALLERS, &request->callers);
    default:
        return false;
    }
}

static bool read_request(int argc, char **argv, request *request)
{
    board_input input = {0};
    for (int option; (option = cli_next_option(argc, argv, "", OPTIONS)) != -1;)
        if (!read_option(option, request, &input))
            return false;
    for (const job *each = JOBS; each->name && optind + 1 < argc; each++)
        if (strcmp(each->name, argv[optind]) == 0)
            request->job = each;
    if (!request->job) {
        cli_note("usage: library count|list|solve N [options], or library merge FILE...");
        return false;
    }
    request->paths = (const char *const *)&argv[optind + 1];
    request->path_count = (size_t)(argc - optind - 1);
    return request->job->call == call_merge ||
           (cli_parse_int("N", argv[optind + 1], 0, NQUEENS_MAX_SOLVE_N, &request->n) &&
            (!input.given || board_input_load(&input, request->n, &request->board)));
}

int main(int argc, char **argv)
{
    static request request = {.calls = 1, .callers = 1};
    static caller callers[MAX_CALLERS];
    if (!read_request(argc, argv, &request))
        return EXIT_TROUBLE;
    for (int i = 0; i < request.callers; i++)
        callers[i].request = &request;

    const double began = clock_seconds();
    for (int i = 1; i < request.callers; i++)
        if (pthread_create(&callers[i].thread, NULL, make_calls, &callers[i]) != 0)
            return cli_fail("cannot start a thread");
    make_calls(&callers[0]);
    for (int i = 1; i < request.callers; i++)
        pthread_join(callers[i].thread, NULL);
    fprintf(stderr, "%.9f\n", clock_seconds() - began);

    for (int i = 0; i < request.callers; i++) {
        if (callers[i].status != NQUEENS_OK)
            return cli_status(callers[i].status, &callers[i].error);
        print_answer(&callers[i]);
    }
    return EXIT_DONE;
}
