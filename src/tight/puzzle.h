/* What is left to do on a board: the rows and columns that have no queen, which are open, and the
 * squares that are neither blocked nor attacked, which are free. */
#ifndef NQUEENS_TIGHT_PUZZLE_H
#define NQUEENS_TIGHT_PUZZLE_H

#include "base/board.h"
#include "tight/lines.h"

typedef struct puzzle {
    int n;
    int open;            /* rows, and as many columns */
    int *rows, *columns; /* the open ones */
    int *queens;         /* by row, the column of its queen; a search fills in the open rows */
    size_t words;        /* to a row of the bitmap */
    uint64_t squares;    /* how many are free at the start */
    uint64_t bitmap[];   /* of the free squares, laid out as in a grid */
} puzzle;

/* What a search has found out about a puzzle. */
typedef enum finding {
    FINDING_NOTHING, /* it has used up its steps, or was stopped */
    FINDING_SOLVED,
    FINDING_IMPOSSIBLE,
    FINDING_NO_MEMORY
} finding;

/* These make a puzzle for free(), and return FINDING_NOTHING unless there is no memory, or the
 * given queens are at odds with each other or with the blocks. */
finding puzzle_from_grid(const nqueens_grid *grid, puzzle **made);
finding puzzle_from_question(const question *masked, puzzle **made);

static inline const uint64_t *puzzle_row(const puzzle *self, int row)
{
    return self->bitmap + (size_t)row * self->words;
}

/* Takes a free square away, or gives it back. */
static inline void puzzle_flip(puzzle *self, int row, int column)
{
    self->bitmap[(size_t)row * self->words + (size_t)column / GRID_WORD_BITS] ^=
        UINT64_C(1) << column % GRID_WORD_BITS;
}

/* Lists the columns of a row's free squares, from the left, and returns how many there are. */
int puzzle_free_columns(const puzzle *self, int row, int *columns);

#endif
