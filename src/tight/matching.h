/* Asks whether even rooks could fill a puzzle. That is exact and quick at any size, and shows when
 * some rows have fewer columns between them than they need. */
#ifndef NQUEENS_TIGHT_MATCHING_H
#define NQUEENS_TIGHT_MATCHING_H

#include "tight/effort.h"
#include "tight/puzzle.h"

/* Finds FINDING_NOTHING if they could. */
finding matching_check(const puzzle *puzzle, effort *effort);

#endif
