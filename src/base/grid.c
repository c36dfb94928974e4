#include "base/grid.h"

#include "base/error.h"

#include <stdlib.h>

nqueens_status nqueens_grid_new(int n, nqueens_grid **grid, nqueens_error *error)
{
    *grid = NULL;
    if (n < 0 || n > NQUEENS_MAX_GRID_N)
        return FAIL(error, NQUEENS_INVALID, "a board's size must be from 0 to %d, not %d",
                    NQUEENS_MAX_GRID_N, n);
    const size_t words = ((size_t)n + GRID_WORD_BITS - 1) / GRID_WORD_BITS;
    const size_t bitmap = (size_t)n * words;
    nqueens_grid *made = calloc(1, sizeof *made + 2 * bitmap * sizeof(uint64_t));
    if (!made)
        return FAIL_NO_MEMORY(error);
    uint64_t *queens = (uint64_t *)(made + 1);
    *made = (nqueens_grid){n, words, queens, queens + bitmap};
    *grid = made;
    return NQUEENS_OK;
}

void nqueens_grid_free(nqueens_grid *grid) { free(grid); }

int nqueens_grid_size(const nqueens_grid *grid) { return grid->n; }

static bool is_on(const nqueens_grid *grid, nqueens_square square)
{
    return square.row >= 0 && square.row < grid->n && square.column >= 0 && square.column < grid->n;
}

nqueens_status nqueens_grid_mark(nqueens_grid *grid, nqueens_square square, nqueens_mark mark,
                                 nqueens_error *error)
{
    if (!is_on(grid, square))
        return FAIL(error, NQUEENS_INVALID, "the square (%d, %d) is outside the %d by %d board",
                    square.row, square.column, grid->n, grid->n);
    if (mark != NQUEENS_QUEEN && mark != NQUEENS_BLOCKED)
        return FAIL(error, NQUEENS_INVALID, "there is no mark %d", (int)mark);
    grid_row_add((mark == NQUEENS_QUEEN ? grid_queens : grid_blocked)(grid, square.row),
                 square.column);
    return NQUEENS_OK;
}

bool nqueens_grid_has(const nqueens_grid *grid, nqueens_square square, nqueens_mark mark)
{
    return is_on(grid, square) &&
           grid_row_has((mark == NQUEENS_QUEEN ? grid_queens : grid_blocked)(grid, square.row),
                        square.column);
}

int grid_row_next(const nqueens_grid *grid, const uint64_t *row, int column)
{
    for (; column < grid->n; column += GRID_WORD_BITS - column % GRID_WORD_BITS) {
        const uint64_t rest = row[column / GRID_WORD_BITS] >> column % GRID_WORD_BITS;
        if (rest)
            return column + __builtin_ctzll(rest);
    }
    return grid->n;
}

int grid_first_empty_row(const nqueens_grid *grid)
{
    int row = 0;
    while (row < grid->n && grid_row_next(grid, grid_queens(grid, row), 0) < grid->n)
        row++;
    return row;
}

nqueens_status nqueens_grid_to_board(const nqueens_grid *grid, nqueens_board *board,
                                     nqueens_error *error)
{
    if (grid->n > NQUEENS_MAX_N)
        return FAIL(error, NQUEENS_INVALID,
                    "the board is %d by %d, but counts and lists go up to N=%d", grid->n, grid->n,
                    NQUEENS_MAX_N);
    *board = (nqueens_board){.n = grid->n};
    for (int row = 0; row < grid->n; row++) {
        board->queens[row] = (uint32_t)*grid_queens(grid, row);
        board->blocked[row] = (uint32_t)*grid_blocked(grid, row);
    }
    return NQUEENS_OK;
}
