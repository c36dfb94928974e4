/* Measures a search tree, and cuts it into numbered pieces.
 *
 * Checkpoints store what follows from these functions, so they use integers
 * only, and a change to any needs a new `numbering` in engine.c. */
#ifndef NQUEENS_BACKTRACK_SPLIT_H
#define NQUEENS_BACKTRACK_SPLIT_H

#include "backtrack/rows.h"

enum { SPLIT_MAX_SAMPLE = 128 };

/* About how many queens a search of `rows` places, judged from at most `sample`
 * boards on each level. At least 1, and below 2^120. */
uint128 split_nodes(const free_rows *rows, uint32_t sample);

/* How many pieces of about `piece_nodes` that makes. Below 2^56, so that all cases' add up. */
uint64_t split_pieces(uint128 nodes, uint64_t piece_nodes);

typedef struct piece {
    partial board;                  /* with the piece's share of the open squares; maybe none */
    uint8_t columns[NQUEENS_MAX_N]; /* by row, of the queens placed and forced */
    uint64_t next;                  /* the numbers between this piece's and `next` are empty */
} piece;

/* Piece `number` of `pieces`. Together they hold each solution once, in
 * lexicographic order. */
piece split_piece(const free_rows *rows, uint64_t number, uint64_t pieces);

#endif
