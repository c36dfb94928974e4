/* A random walk that fills loose puzzles of any size. It proves nothing when it fails.
 *
 * Each move gives a queen to a row that has none, on the square that the fewest queens attack.
 * Those queens leave the board, so that no two on it ever attack each other. */
#ifndef NQUEENS_TIGHT_WALK_H
#define NQUEENS_TIGHT_WALK_H

#include "tight/prices.h"

/* Walks from the empty puzzle, for about `steps`. It prefers the squares that `prices`
 * finds likely, unless that is NULL. */
finding walk_run(puzzle *puzzle, const prices *prices, uint64_t steps, effort *effort);

#endif
