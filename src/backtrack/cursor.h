/* Deals out the pieces of a listing, in lexicographic order.
 *
 * It measures each subtree as it comes to it. Numbered pieces would not do: a
 * listing stays in one corner of the tree, where their cost is far from the mean. */
#ifndef NQUEENS_BACKTRACK_CURSOR_H
#define NQUEENS_BACKTRACK_CURSOR_H

#include "backtrack/rows.h"

typedef struct piece {
    const free_rows *rows;
    partial board;                  /* with the piece's share of the open squares */
    uint8_t columns[NQUEENS_MAX_N]; /* by row, of the queens placed and forced */
} piece;

typedef struct cursor_step {
    partial board;         /* `open` has the squares not yet dealt */
    int squares_a_piece;   /* 0 if even one is too much */
    double share_a_square; /* of the whole listing */
} cursor_step;

typedef struct cursor {
    double nodes, pieces; /* about, in the whole listing */
    double done;          /* the share that has been dealt */

    int part_count, parts_begun;
    free_rows parts[NQUEENS_MAX_N / 2];
    int depth;
    cursor_step steps[NQUEENS_MAX_N];
    uint8_t columns[NQUEENS_MAX_N];
} cursor;

/* With `unique`, for the empty board, it passes over most solutions that are not
 * the first of their class. */
void cursor_begin(cursor *cursor, const question *masked, bool unique);

/* Returns false after the last piece. */
bool cursor_next(cursor *cursor, piece *piece);

#endif
