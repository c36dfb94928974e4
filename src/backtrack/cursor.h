/* Deals out the pieces of a listing, in lexicographic order. */
#ifndef NQUEENS_BACKTRACK_CURSOR_H
#define NQUEENS_BACKTRACK_CURSOR_H

#include "backtrack/split.h"

typedef struct cursor {
    double pieces, nodes; /* of the whole listing */
    double passed;        /* pieces */

    int part_count, part;
    uint64_t number; /* of the next piece within its part */
    struct {
        free_rows rows;
        uint64_t pieces;
    } parts[NQUEENS_MAX_N / 2];
} cursor;

/* With `unique`, for the empty board, it passes over most solutions that are not
 * the first of their class. */
void cursor_begin(cursor *cursor, const question *masked, bool unique);

/* The next piece, and its rows. Returns NULL after the last. */
const free_rows *cursor_next(cursor *cursor, piece *piece);

#endif
