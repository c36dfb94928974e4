/* `nqueens list` and `nqueens solve`, which print the same formats. */
#include "cli/board_input.h"
#include "cli/cli.h"
#include "cli/progress.h"
#include "cli/solution_svg.h"
#include "cli/solution_text.h"

#define SHARED_HELP                                                                     \
    "  --queen ROW,COLUMN  put a queen there, counting from 1 at the top left;\n"       \
    "                      chess notation such as d5 works too\n"                       \
    "  --block ROW,COLUMN  keep queens off that square\n"                               \
    "  --board FILE        read the board from FILE, or standard input for -\n"         \
    "  --format FORMAT     print as board, matrix, columns, json or svg\n"              \
    "  -t, --threads T     use at most T threads: a number, all or cores\n"             \
    "  --kernel NAME       the instruction set: auto, avx512, avx2, neon or portable\n" \
    "  --progress          show progress even in a log, with a line every minute\n"     \
    "  --no-progress       show no progress, even on a terminal\n"                      \
    "  -h, --help          print this help\n"

static const char LIST_HELP[] =
    "Usage: nqueens list N [options]\n\n"
    "Prints every solution of the N by N board, for N up to 32. They are sorted by\n"
    "the column of the first row's queen, then the second row's, and so on.\n\n"
    "Options:\n"
    "  --limit K           stop after K solutions\n"
    "  --unique            skip rotations and reflections of earlier solutions\n" SHARED_HELP
    "\nYou may repeat --queen and --block, and leave out N with --board.\n"
    "The default format is board. An svg picture holds up to 1000 boards.\n\n"
    "Examples:\n"
    "  nqueens list 4\n"
    "  nqueens list 12 --format columns --limit 10\n"
    "  nqueens list 8 --unique --format svg > twelve.svg\n"
    "  nqueens list 8 --queen 5,2 --queen 4,4\n";

static const char SOLVE_HELP[] =
    "Usage: nqueens solve N [options]\n\n"
    "Prints one solution of the N by N board, or proves that there is none. Up to\n"
    "N=32 it is the first that `nqueens list` would print. N may be up to 10000 for\n"
    "a board with queens or blocked squares, and up to 100000000 for an empty one.\n\n"
    "Options:\n" SHARED_HELP "\nYou may repeat --queen and --block, and leave out N with --board.\n"
    "The default format is board, or columns above N=64. The formats board and\n"
    "matrix go up to N=10000, and svg up to N=256.\n\n"
    "Examples:\n"
    "  nqueens solve 8\n"
    "  nqueens solve 8 --format svg > board.svg\n"
    "  nqueens solve 1000000 > columns.txt\n"
    "  nqueens solve 500 --queen 1,1 --block 2,3\n"
    "  nqueens solve --board puzzle.txt\n";

static const char *format_name(int format)
{
    static const char *const NAMES[] = {"board", "matrix", "columns", "json", "svg", NULL};
    return NAMES[format];
}

enum { LIMIT = 256, UNIQUE, FORMAT, BOARD, QUEEN, BLOCK, KERNEL, PROGRESS, NO_PROGRESS };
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
    {"progress", no_argument, NULL, PROGRESS},
    {"no-progress", no_argument, NULL, NO_PROGRESS},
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
    nqueens_grid *grid; /* NULL if no board is given */
    progress_wish progress;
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
    case PROGRESS:
    case NO_PROGRESS:
        asked->progress = option == PROGRESS ? PROGRESS_ALWAYS : PROGRESS_NEVER;
        return true;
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
        if (!board_input_grid(&asked->input, asked->n, &asked->grid))
            return EXIT_TROUBLE;
        asked->n = nqueens_grid_size(asked->grid);
        if (asked->n > asked->most_n)
            return cli_fail(
                "the board is %d by %d, but lists go up to N=%d; `solve` takes larger boards",
                asked->n, asked->n, asked->most_n);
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
    const list_request *asked;
    uint64_t wanted;
    progress_bar bar;
    uint64_t wanted_at_report;
    double found_at; /* about when the last solution came */
    text_writer writer;
    /* A picture's first line holds its size, so all its boards must be known by then. */
    int sheet_count;
    int sheet[(SVG_MAX_BOARDS + 1) * NQUEENS_MAX_N];
} printer;

static bool print_solution(const int *columns, int n, void *context)
{
    printer *self = context;
    if (self->bar.on_screen)
        progress_erase(&self->bar);
    if (self->asked->format != FORMAT_SVG)
        return text_solution(&self->writer, columns, n) && --self->wanted > 0;
    int *drawn = self->sheet + self->sheet_count++ * n;
    for (int row = 0; row < n; row++)
        drawn[row] = columns ? columns[row] : nqueens_formula_column(n, row);
    return self->sheet_count <= SVG_MAX_BOARDS && --self->wanted > 0;
}

/* Where solutions are rare, the reader should not have to wait for a bufferful. Where they flow,
 * they are progress enough, and a bar would only disturb a pager. */
static bool on_progress(const nqueens_progress *progress, void *context)
{
    printer *self = context;
    if (self->wanted != self->wanted_at_report)
        self->found_at = progress->seconds;
    self->wanted_at_report = self->wanted;
    if (!text_flush(&self->writer))
        return false;
    if (self->bar.wish == PROGRESS_ALWAYS || progress->seconds >= self->found_at + 1)
        progress_show(&self->bar, self->asked->n, progress);
    return true;
}

static nqueens_status find_solutions(printer *self, nqueens_error *error)
{
    const list_request *asked = self->asked;
    nqueens_options options = asked->options;
    options.progress = on_progress;
    options.context = self;
    nqueens_board board;
    if (asked->n <= NQUEENS_MAX_N) {
        if (asked->grid && nqueens_grid_to_board(asked->grid, &board, NULL) == NQUEENS_OK)
            options.board = &board;
        return nqueens_list(asked->n, &options, print_solution, error);
    }
    static int columns[NQUEENS_MAX_GRID_N];
    /* The formula takes no options, but those that no search could take are still refused. */
    const nqueens_status status = asked->grid
                                      ? nqueens_grid_solve(asked->grid, &options, columns, error)
                                      : nqueens_solve(1, &options, columns, error);
    if (status == NQUEENS_OK)
        print_solution(asked->grid ? columns : NULL, asked->n, self);
    return status;
}

static int print_solutions(const list_request *asked)
{
    static printer self; /* too large for a small stack */
    self.asked = asked;
    self.wanted = self.wanted_at_report = asked->limit;
    self.bar.wish = asked->progress;
    text_begin(&self.writer, (solution_format)asked->format);
    nqueens_error error = {""};
    const nqueens_status status = find_solutions(&self, &error);
    progress_erase(&self.bar);
    text_flush(&self.writer);
    if (self.sheet_count > SVG_MAX_BOARDS)
        return cli_fail("--format svg draws at most %d boards, and there are more; use --limit",
                        SVG_MAX_BOARDS);
    if (status == NQUEENS_OK && asked->format == FORMAT_SVG)
        svg_solutions(self.sheet, self.sheet_count, asked->n, asked->grid);
    return cli_status(status, &error);
}

static int read_and_print(list_request *asked, int argc, char **argv)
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
    return exit_status == EXIT_DONE ? print_solutions(asked) : exit_status;
}

static int run(list_request asked, int argc, char **argv)
{
    const int exit_status = read_and_print(&asked, argc, argv);
    board_input_free(&asked.input);
    nqueens_grid_free(asked.grid);
    return exit_status;
}

int command_list(int argc, char **argv)
{
    return run((list_request){LIST_HELP, OPTIONS, NQUEENS_MAX_N, .limit = UINT64_MAX}, argc, argv);
}

int command_solve(int argc, char **argv)
{
    const struct option *accepted = OPTIONS + LIST_ONLY_OPTIONS;
    return run((list_request){SOLVE_HELP, accepted, NQUEENS_MAX_SOLVE_N, .limit = 1}, argc, argv);
}
