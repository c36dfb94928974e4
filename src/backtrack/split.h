/* Measures a search tree, and cuts it into numbered pieces.
 *
 * Checkpoints store what follows from these functions, so they use integers
 * only, and a change to any needs a new `numbering` in engine.c. */
#ifndef NQUEENS_BACKTRACK_SPLIT_H
#define NQUEENS_BACKTRACK_SPLIT_H

#include "backtrack/rows.h"

enum { SPLIT_MAX_SAMPLE = 128 };

/* About how many queens a search from `start` places, judged from at most `sample`
 * boards on each level. `start` must be viable. At least 1, and below 2^120. */
uint128 split_nodes(const free_rows *rows, partial start, uint32_t sample);

/* A board has as many solutions whichever way up it is, but the cost of finding them can differ
 * severalfold. Given its `rows` and their `nodes`, this replaces both with those of a cheaper way
 * up, until they are below `cheap_nodes`. */
void split_turn_cheapest(question masked, uint32_t sample, uint128 cheap_nodes, free_rows *rows,
                         uint128 *nodes);

/* Where to start piece `number` of `pieces`: a board, with the piece's share of its
 * open squares, which may be none. Together the pieces hold each solution once. */
partial split_piece(const free_rows *rows, uint64_t number, uint64_t pieces);

#endif
