/* Shows when too many queens need too few lines, which no amount of branching does quickly.
 *
 * Give each open column any price, and each diagonal a price of at least 0. A square costs the sum
 * of the three that cross it. A solution uses each open column once and each diagonal at most
 * once, so its squares cost no more than all prices together. If the cheapest squares of the open
 * rows already cost more, there is no solution.
 *
 * That holds for any prices. Floating point only suggests them: they are then rounded, and the sums
 * above are made in integers, so no rounding error can reach a proof. */
#ifndef NQUEENS_TIGHT_PRICES_H
#define NQUEENS_TIGHT_PRICES_H

#include "tight/effort.h"
#include "tight/puzzle.h"

typedef struct prices prices;

/* For free(); NULL if there is no memory. */
prices *prices_new(const puzzle *puzzle);

/* Looks for telling prices for the puzzle as it is now, in about `steps`. Finds FINDING_IMPOSSIBLE,
 * or else FINDING_NOTHING. */
finding prices_seek(prices *self, uint64_t steps, effort *effort);

/* The fewest steps that are worth giving it. */
uint64_t prices_least_steps(const puzzle *puzzle);

/* After a prices_seek that was not stopped: whether one of the squares that were then free costs
 * too much to be in any solution. */
bool prices_rule_out(const prices *self, int row, int column);

/* A guess at how likely a square is to hold a queen. The same for all until prices are sought. */
double prices_likelihood(const prices *self, int row, int column);

#endif
