/* Counts the solutions that a half turn, or a quarter turn, leaves unchanged. */
#ifndef NQUEENS_BACKTRACK_TURNS_H
#define NQUEENS_BACKTRACK_TURNS_H

#include "engine/engine.h"

typedef struct turn_search turn_search;

/* For a question of a symmetric kind. One block for free(), or NULL without memory. */
turn_search *turns_open(const question *asked);

/* The search comes in so many numbered pieces, whose counts add up to the answer. Checkpoints
 * store what follows from them, so a change needs a new `numbering` in engine.c. */
uint64_t turns_pieces(const turn_search *search);

/* N=32 has fewer than 2^16 * 16! < 2^61 symmetric solutions. */
uint64_t turns_count_piece(const turn_search *search, uint64_t piece, const worker *self);

double turns_rough_seconds(const question *asked);

#endif
