/* `nqueens list` and `nqueens solve`, which is a list of one, or else a formula. */
#include "cli/board_input.h"
#include "cli/cli.h"
#include "cli/solution_svg.h"
#include "cli/solution_text.h"

#include <string.h>

#define SHARED_HELP                                                                        \
    "  --format FORMAT     board, matrix, columns, json or svg\n"                          \
    "  --board FILE        complete this board; - is standard input; N may be left out\n"  \
    "  --queen ROW,COLUMN  fix a queen, counting from 1, or as in chess: d5; repeatable\n" \
    "  --block ROW,COLUMN  keep queens off a square; repeatable\n"                         \
    "  -t, --threads T     a number, all or cores; default: the usable CPUs\n"             \
    "  --kernel KERNEL     auto, avx512, avx2, neon or portable\n"                         \
    "  -h, --help          print this\n"

static const char LIST_HELP[] =
    "Usage: nqueens list N [options]\n\n"
    "Prints every solution in lexicographic order, for N up to 32.\n\n"
    "Options:\n"
    "  --limit K           stop after K solutions\n"
    "  --unique            only the first of each class of rotations and reflections\n" SHARED_HELP
    "\nThe default format is board. An svg sheet holds up to 1000 boards.\n\n"
    "Examples:\n"
    "  nqueens list 4\n"
    "  nqueens list 12 --format columns --limit 10\n"
    "  nqueens list 8 --unique --format svg > twelve.svg\n"
    "  nqueens list 8 --queen 5,2 --queen 4,4\n";

static const char SOLVE_HELP[] =
    "Usage: nqueens solve N [options]\n\n"
    "Prints the lexicographically first solution for N up to 32, and one built\n"
    "by formula for N up to 100000000.\n\n"
    "Options:\n" SHARED_HELP
    "\nThe default format is board, or columns above N=64. board and matrix go up\n"
    "to N=10000, and svg to N=256.\n\n"
    "Examples:\n"
    "  nqueens solve 8\n"
    "  nqueens solve 8 --format svg > board.svg\n"
    "  nqueens solve 1000000 > columns.txt\n"
    "  nqueens solve --board puzzle.txt\n";

static const char *format_name(int format)
{
    static const char *const NAMES[] = {"board", "matrix", "columns", "json", "svg", NULL};
    return NAMES[format];
}

enum { LIMIT = 256, UNIQUE, FORMAT, BOARD, QUEEN, BLOCK, KERNEL };
enum { LIST_ONLY_OPTIONS = 2, MAX_DEFAULT_BOARD_N = 64 };

static const struct option OPTIONS[] = {
    {"limit", required_argument, NULL, LIMIT},
    {"unique", no_argument, NULL, UNIQUE},
    {"format", required_argument, NULL, FORMAT},
    {"board", required_argument, NULL, BOARD},
    {"queen", required_argument, NULL, QUEEN},
    {"block", required_argument, NULL, BLOCK},
    {"threads", required_argument, NULL, 't'},
    {"kernel", required_argument, NULL, KERNEL},
    {"help", no_argument, NULL, 'h'},
    {0},
};

typedef struct list_request {
    const char *help;
    const struct option *accepted;
    int most_n;

    int n;          /* negative until it is known */
    int format;     /* likewise */
    uint64_t limit; /* solutions still wanted */
    board_input input;
    nqueens_board board;
    nqueens_options options;
} list_request;

static bool take_option(list_request *asked, int option)
{
    switch (option) {
    case LIMIT:
        return cli_parse_number("--limit", optarg, 1, UINT64_MAX, &asked->limit);
    case UNIQUE:
        asked->options.unique = true;
        return true;
    case FORMAT:
        return cli_parse_choice("--format", optarg, format_name, &asked->format);
    case BOARD:
        return board_input_file(&asked->input, optarg);
    case QUEEN:
    case BLOCK:
        return board_input_square(&asked->input, option == QUEEN ? NQUEENS_QUEEN : NQUEENS_BLOCKED,
                                  optarg);
    case 't':
        return cli_parse_threads(optarg, &asked->options.threads);
    case KERNEL:
        return cli_parse_kernel(optarg, &asked->options.kernel);
    default:
        return false;
    }
}

/* Works out N, the board and the format. Returns the exit status so far. */
static int settle(list_request *asked, int operands, char **operand)
{
    if (operands > 1)
        return cli_fail("unexpected argument '%s'; try --help", operand[1]);
    if (operands == 0 && !asked->input.given)
        return cli_fail("give a board size, or --board FILE; try --help");
    if (operands == 1 && !cli_parse_int("N", operand[0], 0, asked->most_n, &asked->n))
        return EXIT_TROUBLE;
    if (asked->input.given) {
        if (!board_input_load(&asked->input, asked->n, &asked->board))
            return EXIT_TROUBLE;
        asked->n = asked->board.n;
        asked->options.board = &asked->board;
    }
    if (asked->format < 0)
        asked->format = asked->n > MAX_DEFAULT_BOARD_N ? FORMAT_COLUMNS : FORMAT_BOARD;
    const int most = asked->format == FORMAT_SVG ? SVG_MAX_N : TEXT_MAX_GRID_N;
    if (asked->format != FORMAT_COLUMNS && asked->format != FORMAT_JSON && asked->n > most)
        return cli_fail("--format %s goes up to N=%d; use columns or json",
                        format_name(asked->format), most);
    return EXIT_DONE;
}

typedef struct printer {
    uint64_t wanted;
    text_writer writer;
} printer;

static bool print_solution(const int *columns, int n, void *context)
{
    printer *self = context;
    return text_solution(&self->writer, columns, n) && --self->wanted > 0;
}

/* Where solutions are rare, the reader should not have to wait for a bufferful. */
static bool print_pending(const nqueens_progress *progress, void *context)
{
    (void)progress;
    return text_flush(&((printer *)context)->writer);
}

static int print_text(const list_request *asked)
{
    static printer printer; /* too large for a small stack */
    printer.wanted = asked->limit;
    text_begin(&printer.writer, (solution_format)asked->format);
    nqueens_options options = asked->options;
    options.progress = print_pending;
    options.context = &printer;
    nqueens_error error = {""};
    nqueens_status status = NQUEENS_OK;
    if (asked->n > NQUEENS_MAX_N)
        text_formula(&printer.writer, asked->n);
    else
        status = nqueens_list(asked->n, &options, print_solution, &error);
    text_flush(&printer.writer);
    return cli_status(status, &error);
}

/* A picture's first line holds its size, so all its boards must be known by then. */
typedef struct sheet {
    uint64_t wanted;
    int count;
    int columns[(SVG_MAX_BOARDS + 1) * NQUEENS_MAX_N];
} sheet;

static bool collect_solution(const int *columns, int n, void *context)
{
    sheet *self = context;
    memcpy(self->columns + self->count++ * n, columns, (size_t)n * sizeof *columns);
    return self->count <= SVG_MAX_BOARDS && --self->wanted > 0;
}

static int draw(const list_request *asked)
{
    static sheet sheet; /* too large for a small stack */
    sheet.wanted = asked->limit;
    sheet.count = asked->n > NQUEENS_MAX_N;
    nqueens_options options = asked->options;
    options.context = &sheet;
    nqueens_error error;
    const nqueens_status status = asked->n > NQUEENS_MAX_N
                                      ? nqueens_solve(asked->n, NULL, sheet.columns, &error)
                                      : nqueens_list(asked->n, &options, collect_solution, &error);
    if (sheet.count > SVG_MAX_BOARDS)
        return cli_fail("--format svg draws at most %d boards, and there are more; use --limit",
                        SVG_MAX_BOARDS);
    if (status == NQUEENS_OK)
        svg_solutions(sheet.columns, sheet.count, asked->n, asked->options.board);
    return cli_status(status, &error);
}

static int run(list_request *asked, int argc, char **argv)
{
    asked->n = asked->format = -1;
    for (int option; (option = cli_next_option(argc, argv, "ht:", asked->accepted)) != -1;) {
        if (option == 'h') {
            cli_print("%s", asked->help);
            return EXIT_DONE;
        }
        if (!take_option(asked, option))
            return EXIT_TROUBLE;
    }
    const int exit_status = settle(asked, argc - optind, argv + optind);
    if (exit_status != EXIT_DONE)
        return exit_status;
    /* The formula takes no options, but those that no search could take are still refused. */
    nqueens_error error;
    if (asked->n > NQUEENS_MAX_N &&
        nqueens_solve(1, &asked->options, &(int){0}, &error) != NQUEENS_OK)
        return cli_fail("%s", error.message);
    return asked->format == FORMAT_SVG ? draw(asked) : print_text(asked);
}

int command_list(int argc, char **argv)
{
    list_request asked = {LIST_HELP, OPTIONS, NQUEENS_MAX_N, .limit = UINT64_MAX};
    const int exit_status = run(&asked, argc, argv);
    board_input_free(&asked.input);
    return exit_status;
}

int command_solve(int argc, char **argv)
{
    list_request asked = {SOLVE_HELP, OPTIONS + LIST_ONLY_OPTIONS, NQUEENS_MAX_SOLVE_N, .limit = 1};
    const int exit_status = run(&asked, argc, argv);
    board_input_free(&asked.input);
    return exit_status;
}
