/* Which squares a count by first row or by square tracks, and how their values cover the board.
 *
 * Squares that a rotation or reflection of the board exchanges form a class, and have the same
 * count. So one square of each class is tracked. Files store that choice (docs/formats.md). */
#ifndef NQUEENS_RUN_TRACKING_H
#define NQUEENS_RUN_TRACKING_H

#include "base/board.h"
#include "base/number.h"

typedef struct tracking {
    int n;
    int rows; /* that it has counts for, from the first; 0 if no square is tracked */
    int16_t value[NQUEENS_MAX_N][NQUEENS_MAX_N]; /* of each square; -1 where none is allowed */
} tracking;

/* Sets `asked->tracked` for its kind. */
void tracking_choose(question *asked, tracking *tracking);

/* The solutions with a queen on a square of the first `tracking->rows` rows. */
static inline uint128 tracking_square(const tracking *tracking, const uint128 sums[], int row,
                                      int column)
{
    const int value = tracking->value[row][column];
    return value < 0 ? 0 : sums[value];
}

/* The solutions that a list of sums stands for. */
uint128 tracking_total(const tracking *tracking, const uint128 sums[]);

#endif
