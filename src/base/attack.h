/* Finds queens that attack each other, in time that is in proportion to their number. Of all such
 * pairs, the first is the one whose later queen comes first in reading order. */
#ifndef NQUEENS_BASE_ATTACK_H
#define NQUEENS_BASE_ATTACK_H

#include "nqueens.h"

/* For printf, with each queen's row and column from 1. */
#define ATTACK_MESSAGE "the queens at row %d, column %d and row %d, column %d attack each other"
#define BLOCKED_MESSAGE "the queen at row %d, column %d stands on a blocked square"

/* The words of a bitmap of the n columns and of the 2n diagonals in each direction. */
#define ATTACK_WORDS(n) (5 * (size_t)(n) / 64 + 1)

/* nqueens_grid_attack for one queen in each row. It overwrites ATTACK_WORDS(n) words of `taken`. */
bool attack_among_columns(const int *columns, int n, uint64_t *taken, nqueens_square pair[2]);

#endif
