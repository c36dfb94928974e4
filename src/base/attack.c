#include "base/attack.h"

#include "base/grid.h"

#include <stdlib.h>
#include <string.h>

static bool take_line(uint64_t *taken, size_t line)
{
    const uint64_t bit = UINT64_C(1) << line % 64;
    const bool was_free = !(taken[line / 64] & bit);
    taken[line / 64] |= bit;
    return was_free;
}

/* Whether the queen's column and diagonals were all free. */
static bool take_lines(uint64_t *taken, int n, nqueens_square queen)
{
    const size_t size = (size_t)n, row = (size_t)queen.row, column = (size_t)queen.column;
    return take_line(taken, column) && take_line(taken, size + row + column) &&
           take_line(taken, 4 * size + row - column);
}

static bool attacks(nqueens_square first, nqueens_square second)
{
    const int rows = abs(first.row - second.row);
    const int columns = abs(first.column - second.column);
    return rows == 0 || columns == 0 || rows == columns;
}

bool attack_among_columns(const int *columns, int n, uint64_t *taken, nqueens_square pair[2])
{
    memset(taken, 0, ATTACK_WORDS(n) * sizeof *taken);
    int row = 0;
    while (row < n && take_lines(taken, n, (nqueens_square){row, columns[row]}))
        row++;
    if (row == n)
        return false;
    pair[1] = (nqueens_square){row, columns[row]};
    row = 0;
    while (!attacks((nqueens_square){row, columns[row]}, pair[1]))
        row++;
    pair[0] = (nqueens_square){row, columns[row]};
    return true;
}

/* In reading order. Past the last queen, the row is n. */
static nqueens_square queen_after(const nqueens_grid *grid, nqueens_square square)
{
    for (square.column++; square.row < grid->n; square = (nqueens_square){square.row + 1, 0}) {
        square.column = grid_row_next(grid, grid_queens(grid, square.row), square.column);
        if (square.column < grid->n)
            break;
    }
    return square;
}

bool nqueens_grid_attack(const nqueens_grid *grid, nqueens_square pair[2])
{
    uint64_t taken[ATTACK_WORDS(NQUEENS_MAX_GRID_N)];
    memset(taken, 0, ATTACK_WORDS(grid->n) * sizeof *taken);
    const nqueens_square first = queen_after(grid, (nqueens_square){0, -1});
    nqueens_square queen = first;
    for (int row_above = -1;
         queen.row < grid->n && queen.row > row_above && take_lines(taken, grid->n, queen);
         queen = queen_after(grid, queen))
        row_above = queen.row;
    if (queen.row == grid->n)
        return false;
    pair[1] = queen;
    for (pair[0] = first; !attacks(pair[0], queen);)
        pair[0] = queen_after(grid, pair[0]);
    return true;
}

bool nqueens_board_attack(const nqueens_board *board, nqueens_square pair[2])
{
    uint64_t queens[NQUEENS_MAX_N] = {0};
    for (int row = 0; row < board->n && row < NQUEENS_MAX_N; row++)
        queens[row] = board->queens[row];
    return nqueens_grid_attack(&(nqueens_grid){NQUEENS_MAX_N, 1, queens, NULL}, pair);
}
