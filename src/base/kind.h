/* The kinds of count. */
#ifndef NQUEENS_BASE_KIND_H
#define NQUEENS_BASE_KIND_H

#include "nqueens.h"

/* Whether it counts only the solutions that a turn leaves unchanged. Only the backtrack engine
 * can, and with no tracked square. */
static inline bool kind_is_symmetric(nqueens_kind kind)
{
    return kind == NQUEENS_KIND_HALF_TURN || kind == NQUEENS_KIND_QUARTER_TURN;
}

/* Returns false if no kind has that name. */
bool kind_named(const char *name, nqueens_kind *kind);

#endif
