/* A puzzle's free squares, listed line by line, with the moves of a search and their undoing.
 *
 * A huge puzzle has too many squares to list. Then only its tightest rows and columns are listed,
 * and the others need not get a queen. If that easier task is impossible, so is the puzzle. */
#ifndef NQUEENS_TIGHT_SQUARES_H
#define NQUEENS_TIGHT_SQUARES_H

#include "tight/effort.h"
#include "tight/puzzle.h"

/* Added to the count of a row or column that has a queen, or needs none. */
enum { SQUARES_SETTLED = 1 << 20 };

typedef struct listed_square {
    uint16_t row, column;
} listed_square;

/* A state to come back to. */
typedef struct squares_mark {
    int removed, placed;
} squares_mark;

/* A square is known by its place in `at`. Lines have their numbers from lines.h. */
typedef struct squares {
    int n, count;
    listed_square *at;
    int *first, *members; /* line l has the squares members[first[l]] up to members[first[l + 1]] */

    uint8_t *is_free;      /* by square */
    int *free_count;       /* by row and column */
    double *blame;         /* by row and column: grows whenever it has a part in a dead end */
    int *removed, *placed; /* squares, in the order of the moves */
    squares_mark now;
    int *forced, forced_count; /* rows and columns that are down to one square or none */
    uint64_t steps;            /* not yet charged to an effort */
} squares;

/* Lists at most about `most` squares. Whatever it returns, `self` is then for squares_close.
 * Returns false if there is no memory or the effort has stopped. */
bool squares_open(squares *self, const puzzle *puzzle, int most, effort *effort);
void squares_close(squares *self);

/* These return false at a dead end, where a row or column has no square left for its queen. */

/* Puts a queen on a free square, and removes those that it attacks. */
bool squares_place(squares *self, int square);

/* Places the queen of each row or column that has one square left, until there is none. */
bool squares_place_forced(squares *self);

bool squares_remove(squares *self, int square);

/* Goes back to a state in which no queen was forced. */
void squares_undo(squares *self, squares_mark mark);

#endif
