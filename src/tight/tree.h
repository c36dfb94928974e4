/* The exhaustive search. It takes the row or column with the fewest free squares for its share of
 * the dead ends so far, and tries one of those squares: first with a queen, and then without. */
#ifndef NQUEENS_TIGHT_TREE_H
#define NQUEENS_TIGHT_TREE_H

#include "tight/prices.h"

typedef struct tree tree;

/* Searches at most `most_squares` of the puzzle, as squares.h says. NULL if there is no memory, or
 * the effort has stopped. */
tree *tree_open(puzzle *puzzle, prices *prices, int most_squares, effort *effort);
void tree_close(tree *self);

/* Goes back to the top, keeping what it has learnt, and gives `pricing_steps` to the prices there.
 * Finds FINDING_IMPOSSIBLE, or else FINDING_NOTHING. */
finding tree_restart(tree *self, uint64_t pricing_steps);

/* After a restart, searches for about `steps`. With only part of the puzzle's squares,
 * FINDING_SOLVED means no more than that this part holds no proof. */
finding tree_run(tree *self, uint64_t steps);

#endif
