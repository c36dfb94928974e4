#include "cli/board_input.h"

#include "cli/cli.h"

#include <errno.h>
#include <string.h>

enum { MAX_FILE_KIB = 64 };

bool board_input_file(board_input *input, const char *path)
{
    if (input->path)
        return cli_refuse("--board can be given only once");
    input->path = path;
    input->given = true;
    return true;
}

bool board_input_queen(board_input *input, const char *text)
{
    char row_text[CLI_FIRST_PART];
    const char *column_text = cli_split(text, ",", row_text);
    if (!column_text)
        return cli_refuse("--queen must be ROW,COLUMN, such as 5,2, not '%s'", text);
    column_text += strspn(column_text, " ");
    int row = 0;
    int column = 0;
    if (!cli_parse_int("the row of --queen", row_text, 1, NQUEENS_MAX_N, &row) ||
        !cli_parse_int("the column of --queen", column_text, 1, NQUEENS_MAX_N, &column))
        return false;
    input->queens[row - 1] |= 1U << (column - 1);
    input->given = true;
    return true;
}

static bool read_board(const char *path, int n, nqueens_board *board)
{
    const bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "standard input" : path;
    char text[MAX_FILE_KIB * 1024 + 1];
    FILE *file = piped ? stdin : fopen(path, "rb");
    const size_t size = file ? fread(text, 1, sizeof text, file) : 0;
    const int failure = !file || ferror(file) ? errno : 0;
    if (file && !piped)
        (void)fclose(file);

    if (failure)
        return cli_refuse("cannot read %s: %s", name, strerror(failure));
    if (size == sizeof text)
        return cli_refuse("%s: over %d KiB, too large for a board", name, MAX_FILE_KIB);
    nqueens_error error;
    return nqueens_board_parse(text, size, n, board, &error) == NQUEENS_OK ||
           cli_refuse("%s: %s", name, error.message);
}

static bool add_queens(const uint32_t queens[NQUEENS_MAX_N], nqueens_board *board)
{
    for (int row = 0; row < NQUEENS_MAX_N; row++)
        for (int column = 0; column < NQUEENS_MAX_N; column++) {
            if (!(queens[row] >> column & 1))
                continue;
            if (row >= board->n || column >= board->n)
                return cli_refuse("--queen %d,%d is outside the %d by %d board", row + 1,
                                  column + 1, board->n, board->n);
            if (board->blocked[row] >> column & 1)
                cli_note("the queen at row %d, column %d stands on a blocked square", row + 1,
                         column + 1);
            board->queens[row] |= 1U << column;
        }
    return true;
}

bool board_input_load(const board_input *input, int n, nqueens_board *board)
{
    if (n > NQUEENS_MAX_N)
        return cli_refuse("with --board or --queen, N can be at most %d", NQUEENS_MAX_N);
    if (n < 0 && !input->path)
        return cli_refuse("--queen needs a board size, as in `8 --queen 5,2`");
    *board = (nqueens_board){.n = n};
    if ((input->path && !read_board(input->path, n, board)) || !add_queens(input->queens, board))
        return false;
    nqueens_square pair[2];
    if (nqueens_board_attack(board, pair))
        cli_note("the queens at row %d, column %d and row %d, column %d attack each other",
                 pair[0].row + 1, pair[0].column + 1, pair[1].row + 1, pair[1].column + 1);
    return true;
}
