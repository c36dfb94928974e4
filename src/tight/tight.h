/* The tight search completes a board of any size, or proves that it cannot be done. It finds just
 * one solution, and not the first, but it is not led astray by the order of the rows.
 * docs/tight.md explains it. */
#ifndef NQUEENS_TIGHT_TIGHT_H
#define NQUEENS_TIGHT_TIGHT_H

#include "tight/effort.h"
#include "tight/puzzle.h"

/* Goes on until it knows, or the effort stops. A solution is left in the puzzle's `queens`. */
finding tight_solve(puzzle *puzzle, effort *effort);

/* Whether a masked board has a completion, as far as `steps` can show; 0 allows any number. */
finding tight_decide(const question *masked, uint64_t steps, effort *effort);

/* A short attempt to prove that a count of about `count_seconds` would find nothing. */
bool tight_hopeless(const question *asked, double count_seconds);

#endif
