/* `nqueens check` */
#include "cli/board_input.h"
#include "cli/cli.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char HELP[] =
    "Usage: nqueens check FILE [options]\n\n"
    "Checks that FILE holds a full and valid solution, or many that all differ.\n"
    "A solution may be a grid, or a list with the column of each row's queen.\n"
    "If FILE is -, it reads standard input.\n\n"
    "Options:\n"
    "  --board FILE        each solution must also complete the board in FILE\n"
    "  --queen ROW,COLUMN  each solution must have a queen there\n"
    "  --block ROW,COLUMN  no solution may have a queen there\n"
    "  -h, --help          print this help\n\n"
    "Rows and columns count from 1 at the top left, and chess notation such as d5\n"
    "works too. You may repeat --queen and --block.\n\n"
    "The exit status is 0 if all is well, 1 if a solution is wrong or repeated,\n"
    "and 2 if FILE cannot be read.\n\n"
    "Examples:\n"
    "  echo '[2, 4, 1, 3]' | nqueens check -\n"
    "  nqueens list 10 | nqueens check -\n"
    "  nqueens check answer.txt --board puzzle.txt\n";

enum { BOARD = 256, QUEEN, BLOCK };

static const struct option OPTIONS[] = {
    {"board", required_argument, NULL, BOARD},
    {"queen", required_argument, NULL, QUEEN},
    {"block", required_argument, NULL, BLOCK},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static void print_verdict(const nqueens_verdict *verdict, const char *fault)
{
    if (verdict->solutions > 1)
        cli_print("%" PRIu64 " solutions of N=%d: %" PRIu64 " valid, %" PRIu64 " distinct\n",
                  verdict->solutions, verdict->n, verdict->valid, verdict->distinct);
    else if (!verdict->fault)
        cli_print("a valid solution of N=%d\n", verdict->n);
    if (verdict->fault)
        cli_print("%s\n", fault);
}

static int check_text(const char *name, const char *text, size_t size, const board_input *input)
{
    nqueens_verdict verdict = {.n = -1};
    nqueens_error error;
    /* Squares that come with no board lie on one of the solutions' size. */
    if (input->given && !input->path &&
        nqueens_check_text(text, size, NULL, &verdict, &error) > NQUEENS_NO_SOLUTION)
        return cli_fail("%s: %s", name, error.message);
    nqueens_grid *board = NULL;
    if (input->given && !board_input_grid(input, verdict.n, &board))
        return EXIT_TROUBLE;
    const nqueens_status status = nqueens_check_text(text, size, board, &verdict, &error);
    nqueens_grid_free(board);
    if (status != NQUEENS_OK && status != NQUEENS_NO_SOLUTION)
        return cli_fail("%s: %s", name, error.message);
    print_verdict(&verdict, error.message);
    return verdict.fault ? EXIT_NOTHING_FOUND : EXIT_DONE;
}

static int run(board_input *input, int argc, char **argv)
{
    for (int option; (option = cli_next_option(argc, argv, "h", OPTIONS)) != -1;) {
        if (option == 'h') {
            cli_print("%s", HELP);
            return EXIT_DONE;
        }
        const nqueens_mark mark = option == QUEEN ? NQUEENS_QUEEN : NQUEENS_BLOCKED;
        if (option == CLI_BAD_OPTION ||
            !(option == BOARD ? board_input_file(input, optarg)
                              : board_input_square(input, mark, optarg)))
            return EXIT_TROUBLE;
    }
    if (optind == argc)
        return cli_fail("give a file to check, or - for standard input; try --help");
    if (optind + 1 < argc)
        return cli_fail("unexpected argument '%s'; try --help", argv[optind + 1]);
    const char *path = argv[optind];
    if (input->path && strcmp(path, "-") == 0 && strcmp(input->path, "-") == 0)
        return cli_fail("the solutions and --board cannot both come from standard input");
    char *text = NULL;
    size_t size = 0;
    if (!cli_load(path, MAX_BOARD_FILE_BYTES, "checked", &text, &size))
        return EXIT_TROUBLE;
    const int exit_status = check_text(cli_input_name(path), text, size, input);
    free(text);
    return exit_status;
}

int command_check(int argc, char **argv)
{
    board_input input = {0};
    const int exit_status = run(&input, argc, argv);
    board_input_free(&input);
    return exit_status;
}
