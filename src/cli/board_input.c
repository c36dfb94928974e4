#include "cli/board_input.h"

#include "base/attack.h"
#include "cli/cli.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CHESS_N = 26 };

typedef struct board_limits {
    int most_n;
    size_t most_bytes;
    const char *what; /* a file is too large to be */
} board_limits;

static const board_limits ANY_BOARD = {NQUEENS_MAX_GRID_N, MAX_BOARD_FILE_BYTES, "a board"};
static const board_limits SMALL_BOARD = {NQUEENS_MAX_N, 1 << 20,
                                         "a board for counts and lists, which go up to N=32"};

/* A square as the user wrote it. A rank gives a row only once N is known. */
typedef struct named_square {
    const char *text;
    nqueens_mark mark;
    int row, rank, column; /* from 1; either the row or the rank is 0 */
} named_square;

static const char *option_for(nqueens_mark mark)
{
    return mark == NQUEENS_QUEEN ? "--queen" : "--block";
}

bool board_input_file(board_input *input, const char *path)
{
    if (input->path)
        return cli_refuse("--board can be given only once");
    input->path = path;
    input->given = true;
    return true;
}

static bool parse_part(const named_square *square, const char *part, const char *text, int most,
                       int *value)
{
    char what[sizeof "the column of --queen"];
    (void)snprintf(what, sizeof what, "the %s of %s", part, option_for(square->mark));
    return cli_parse_int(what, text, 1, most, value);
}

static bool parse_square(named_square *square)
{
    const unsigned char *text = (const unsigned char *)square->text;
    char row[CLI_FIRST_PART];
    const char *column = cli_split(square->text, ",", row);
    if (column)
        return parse_part(square, "row", row, NQUEENS_MAX_GRID_N, &square->row) &&
               parse_part(square, "column", column + strspn(column, " "), NQUEENS_MAX_GRID_N,
                          &square->column);
    if (!isalpha(text[0]) || !isdigit(text[1]))
        return cli_refuse("%s must be ROW,COLUMN, such as 5,2, or a square such as d5, not '%s'",
                          option_for(square->mark), square->text);
    square->column = tolower(text[0]) - 'a' + 1;
    return parse_part(square, "rank", square->text + 1, MAX_CHESS_N, &square->rank);
}

bool board_input_square(board_input *input, nqueens_mark mark, const char *text)
{
    named_square square = {.text = text, .mark = mark};
    if (!parse_square(&square))
        return false;
    if (input->square_count == input->square_room) {
        input->square_room = 2 * input->square_room + 1;
        named_square *larger = realloc(input->squares, input->square_room * sizeof *larger);
        if (!larger)
            return cli_refuse("out of memory");
        input->squares = larger;
    }
    input->squares[input->square_count++] = square;
    input->given = true;
    return true;
}

void board_input_free(board_input *input)
{
    free(input->squares);
    *input = (board_input){0};
}

static bool read_grid(const char *path, int n, const board_limits *limits, nqueens_grid **grid)
{
    nqueens_error error;
    if (!path)
        return nqueens_grid_new(n, grid, &error) == NQUEENS_OK || cli_refuse("%s", error.message);
    char *text = NULL;
    size_t size = 0;
    if (!cli_load(path, limits->most_bytes, limits->what, &text, &size))
        return false;
    const bool parsed = nqueens_grid_parse(text, size, n, grid, &error) == NQUEENS_OK;
    free(text);
    return parsed || cli_refuse("%s: %s", cli_input_name(path), error.message);
}

static bool add_square(const named_square *named, nqueens_grid *grid)
{
    const int n = nqueens_grid_size(grid);
    if (named->rank && n > MAX_CHESS_N)
        return cli_refuse("chess notation, as in %s %s, goes up to N=%d; write ROW,COLUMN",
                          option_for(named->mark), named->text, MAX_CHESS_N);
    const nqueens_square square = {named->rank ? n - named->rank : named->row - 1,
                                   named->column - 1};
    if (nqueens_grid_mark(grid, square, named->mark, NULL) != NQUEENS_OK)
        return cli_refuse("%s %s is outside the %d by %d board", option_for(named->mark),
                          named->text, n, n);
    if (nqueens_grid_has(grid, square, NQUEENS_QUEEN) &&
        nqueens_grid_has(grid, square, NQUEENS_BLOCKED))
        cli_note(BLOCKED_MESSAGE, square.row + 1, square.column + 1);
    return true;
}

static bool build_grid(const board_input *input, int n, const board_limits *limits,
                       nqueens_grid **grid)
{
    *grid = NULL;
    if (n > limits->most_n)
        return cli_refuse("with --board, --queen or --block, N can be at most %d", limits->most_n);
    if (n < 0 && !input->path)
        return cli_refuse("%s needs a board size, as in `8 %s 5,2`",
                          option_for(input->squares->mark), option_for(input->squares->mark));
    bool built = read_grid(input->path, n, limits, grid);
    for (size_t i = 0; built && i < input->square_count; i++)
        built = add_square(&input->squares[i], *grid);
    if (!built) {
        nqueens_grid_free(*grid);
        *grid = NULL;
        return false;
    }
    nqueens_square pair[2];
    if (nqueens_grid_attack(*grid, pair))
        cli_note(ATTACK_MESSAGE, pair[0].row + 1, pair[0].column + 1, pair[1].row + 1,
                 pair[1].column + 1);
    return true;
}

bool board_input_grid(const board_input *input, int n, nqueens_grid **grid)
{
    return build_grid(input, n, &ANY_BOARD, grid);
}

bool board_input_load(const board_input *input, int n, nqueens_board *board)
{
    nqueens_grid *grid = NULL;
    if (!build_grid(input, n, &SMALL_BOARD, &grid))
        return false;
    nqueens_error error;
    const bool fits = nqueens_grid_to_board(grid, board, &error) == NQUEENS_OK;
    nqueens_grid_free(grid);
    return fits || cli_refuse("%s; only `solve` and `check` take larger boards", error.message);
}
