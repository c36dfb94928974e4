/* Turns the sums of a count, or of merged shards, into its answer, and checks that. */
#ifndef NQUEENS_RUN_ANSWER_H
#define NQUEENS_RUN_ANSWER_H

#include "run/tracking.h"

typedef nqueens_number square_row[NQUEENS_MAX_N];

/* Sets the result's `total` and `by_first_row`, and `by_square` for a count of that kind unless it
 * is NULL. Squares that have no count are left as they are. */
void answer_fill(const question *asked, const tracking *tracking, const uint128 sums[],
                 nqueens_result *result, square_row by_square[]);

/* For a whole count: makes every check that its question allows, and sets `result->checked`.
 * `*weakly_checked` says that no total is published, and the weak check stood in for it. */
nqueens_status answer_check(const question *asked, const tracking *tracking, const uint128 sums[],
                            nqueens_result *result, bool *weakly_checked, nqueens_error *error);

#endif
