/* Deals out the pieces of a listing, in lexicographic order.
 *
 * It measures each subtree as it comes to it. Numbered pieces would not do: a
 * listing stays in one corner of the tree, where their cost is far from the mean.
 * While pieces come back empty, it passes over the subtrees that are hopeless. */
#ifndef NQUEENS_BACKTRACK_CURSOR_H
#define NQUEENS_BACKTRACK_CURSOR_H

#include "backtrack/scout.h"

typedef struct cursor_step {
    partial board;         /* `open` has the squares not yet dealt */
    double share_a_square; /* of the whole listing */
    uint32_t squares;      /* all that were open */
    double nodes;          /* about, under all of those */
    bool scouted;
} cursor_step;

typedef struct cursor {
    double nodes, pieces; /* about, in the whole listing */
    double done;          /* the share that has been dealt */

    double piece_nodes; /* what the next piece should take */
    double empty_nodes; /* about, in the pieces that have come back empty since the last solution */
    int part_count, parts_begun;
    free_rows parts[NQUEENS_MAX_N / 2];
    int depth;
    cursor_step steps[NQUEENS_MAX_N];
    uint8_t columns[NQUEENS_MAX_N];
} cursor;

/* With `unique`, for the empty board, it passes over most solutions that are not
 * the first of their class. */
void cursor_begin(cursor *cursor, const question *masked, bool unique);

/* Tells it whether a piece that it dealt had a solution. */
void cursor_note(cursor *cursor, bool had_solution);

/* Returns false after the last piece, or if the scout's effort has stopped. */
bool cursor_next(cursor *cursor, piece *piece, const scout *scout);

#endif
