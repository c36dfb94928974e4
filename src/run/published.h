/* Counts that others have published. They check a finished count, and never replace one. */
#ifndef NQUEENS_RUN_PUBLISHED_H
#define NQUEENS_RUN_PUBLISHED_H

#include "base/number.h"

/* The solutions that each turn leaves unchanged. */
typedef struct turn_counts {
    uint64_t half_turn, quarter_turn;
} turn_counts;

enum { SYMMETRIES = 8 };

/* The solutions that each symmetry leaves unchanged, added up. From N=2 on, no reflection leaves
 * any. By Burnside's lemma, this is SYMMETRIES times the number of unique solutions. */
static inline uint128 turns_fixed_images(uint128 total, turn_counts turns)
{
    return total + turns.half_turn + 2 * (uint128)turns.quarter_turn;
}

/* Compares the total of the empty board with the published one, and sets `result->checked`.
 * Where none is published, it makes the weak check that the total divides into classes with the
 * published symmetric counts, which one wrong total in eight passes. */
nqueens_status published_check(nqueens_result *result, nqueens_error *error);

/* The counts of both symmetric kinds are published for every N. */
nqueens_status published_check_symmetric(int n, nqueens_kind kind, uint128 count,
                                         nqueens_error *error);

nqueens_status published_check_unique(int n, uint128 unique, nqueens_error *error);

#endif
