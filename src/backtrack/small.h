/* Counts a small board at once. Cutting it into units would take longer than the search. */
#ifndef NQUEENS_BACKTRACK_SMALL_H
#define NQUEENS_BACKTRACK_SMALL_H

#include "engine/engine.h"

/* Above this, the eightfold symmetry of the engine's units saves more than they cost. */
enum { SMALL_MAX_N = 10 };

/* For a question with no tracked square. A symmetric kind needs no kernel. */
nqueens_status small_count(const question *asked, const kernel *kernel, uint64_t *count,
                           nqueens_error *error);

#endif
