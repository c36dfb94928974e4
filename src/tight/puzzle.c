#include "tight/puzzle.h"

#include <stdlib.h>

static puzzle *allocate(int n)
{
    const size_t lines = (size_t)n;
    const size_t words = (lines + GRID_WORD_BITS - 1) / GRID_WORD_BITS;
    puzzle *self = calloc(1, sizeof *self + lines * (words * sizeof(uint64_t) + 3 * sizeof(int)));
    if (self) {
        int *lists = (int *)(self->bitmap + lines * words);
        *self = (puzzle){n, .rows = lists, .columns = lists + n, .queens = lists + 2 * n, words};
    }
    return self;
}

/* Adds the given queens' lines to `taken`. Returns false if one cannot stand where it does. */
static bool take_given_lines(puzzle *self, const nqueens_grid *grid, uint64_t *taken)
{
    const int n = grid->n;
    for (int row = 0; row < n; row++) {
        const uint64_t *queens = grid_queens(grid, row);
        for (int column = grid_row_next(grid, queens, 0); column < n;
             column = grid_row_next(grid, queens, column + 1)) {
            for (int kind = 0; kind < LINE_KINDS; kind++)
                if (grid_row_has(taken, line_through(n, kind, row, column)))
                    return false;
            if (grid_row_has(grid_blocked(grid, row), column))
                return false;
            line_set_flip(taken, n, row, column);
            self->queens[row] = column;
        }
    }
    return true;
}

static void open_row(puzzle *self, int row, const uint64_t *blocked, const uint64_t *taken)
{
    self->rows[self->open++] = row;
    for (size_t word = 0; word < self->words; word++) {
        const size_t columns_left = (size_t)self->n - word * GRID_WORD_BITS;
        uint64_t squares = ~blocked[word];
        if (columns_left < GRID_WORD_BITS)
            squares &= (UINT64_C(1) << columns_left) - 1;
        for (int kind = LINE_COLUMN; kind < LINE_KINDS; kind++)
            squares &= ~line_set_crossing(taken, self->n, kind, row, word);
        self->bitmap[(size_t)row * self->words + word] = squares;
        self->squares += (uint64_t)__builtin_popcountll(squares);
    }
}

finding puzzle_from_grid(const nqueens_grid *grid, puzzle **made)
{
    const int n = grid->n;
    puzzle *self = *made = allocate(n);
    uint64_t *taken = calloc(line_set_words(n), sizeof *taken);
    finding found = FINDING_NO_MEMORY;
    if (self && taken)
        found = take_given_lines(self, grid, taken) ? FINDING_NOTHING : FINDING_IMPOSSIBLE;
    for (int i = 0, columns = 0; i < n && found == FINDING_NOTHING; i++) {
        if (!grid_row_has(taken, i))
            open_row(self, i, grid_blocked(grid, i), taken);
        if (!grid_row_has(taken, n + i))
            self->columns[columns++] = i;
    }
    free(taken);
    return found;
}

finding puzzle_from_question(const question *masked, puzzle **made)
{
    uint64_t queens[NQUEENS_MAX_N] = {0};
    uint64_t blocked[NQUEENS_MAX_N];
    for (int row = 0; row < masked->n; row++)
        blocked[row] = all_columns(masked->n) & ~masked->allowed[row];
    return puzzle_from_grid(&(nqueens_grid){masked->n, 1, queens, blocked}, made);
}

int puzzle_free_columns(const puzzle *self, int row, int *columns)
{
    const uint64_t *squares = puzzle_row(self, row);
    int count = 0;
    for (size_t word = 0; word < self->words; word++)
        for (uint64_t rest = squares[word]; rest; rest &= rest - 1)
            columns[count++] = (int)word * GRID_WORD_BITS + __builtin_ctzll(rest);
    return count;
}
