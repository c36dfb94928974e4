#include "tight/matching.h"

#include <stdlib.h>
#include <string.h>

typedef struct rooks {
    const puzzle *puzzle;
    uint64_t *held, *seen; /* sets of columns */
    int *row_of;           /* by held column */
    int *column_of;        /* by row that has a rook */
    int *wanted_by;        /* by seen column, a row that could move there */
    int *queue;            /* of rows */
} rooks;

/* Gives a vacant column to the row that wants it, that row's old column to the row that wants it,
 * and so on back to the new row. */
static void shift(rooks *self, int new_row, int column)
{
    grid_row_add(self->held, column);
    for (int row = -1; row != new_row;) {
        row = self->row_of[column] = self->wanted_by[column];
        const int left = self->column_of[row];
        self->column_of[row] = column;
        column = left;
    }
}

/* Searches breadth first for such a chain. If there is none, the rows that it reached outnumber
 * their columns by one. */
static bool add_rook(rooks *self, int new_row, effort *effort)
{
    const size_t words = self->puzzle->words;
    memset(self->seen, 0, words * sizeof *self->seen);
    self->queue[0] = new_row;
    for (int next = 0, queued = 1; next < queued && effort_spend(effort, 2 * words); next++) {
        const int row = self->queue[next];
        const uint64_t *squares = puzzle_row(self->puzzle, row);
        for (size_t word = 0; word < words; word++) {
            const uint64_t vacant = squares[word] & ~self->held[word];
            if (vacant) {
                const int column = (int)word * GRID_WORD_BITS + __builtin_ctzll(vacant);
                self->wanted_by[column] = row;
                shift(self, new_row, column);
                return true;
            }
        }
        for (size_t word = 0; word < words; word++) {
            for (uint64_t rest = squares[word] & ~self->seen[word]; rest; rest &= rest - 1) {
                const int column = (int)word * GRID_WORD_BITS + __builtin_ctzll(rest);
                self->wanted_by[column] = row;
                self->queue[queued++] = self->row_of[column];
            }
            self->seen[word] |= squares[word];
        }
    }
    return false;
}

finding matching_check(const puzzle *puzzle, effort *effort)
{
    const size_t words = puzzle->words;
    const int n = puzzle->n;
    uint64_t *sets = calloc(1, 2 * words * sizeof *sets + 4 * (size_t)n * sizeof(int));
    if (!sets)
        return FINDING_NO_MEMORY;
    int *lists = (int *)(sets + 2 * words);
    rooks self = {puzzle, sets, sets + words, lists, lists + n, lists + 2 * n, lists + 3 * n};
    int placed = 0;
    while (placed < puzzle->open && add_rook(&self, puzzle->rows[placed], effort))
        placed++;
    free(sets);
    return placed == puzzle->open || effort->stopped ? FINDING_NOTHING : FINDING_IMPOSSIBLE;
}
