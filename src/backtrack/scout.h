/* Finds out whether a piece has any solution, by ways that are quicker than listing it in order. */
#ifndef NQUEENS_BACKTRACK_SCOUT_H
#define NQUEENS_BACKTRACK_SCOUT_H

#include "backtrack/rows.h"
#include "tight/tight.h"

typedef struct piece {
    const free_rows *rows;
    partial board;                  /* with the piece's share of the open squares */
    uint8_t columns[NQUEENS_MAX_N]; /* by row, of the queens placed and forced */
} piece;

/* What one thread needs for that. */
typedef struct scout {
    const backtrack_kernel *kernel;
    worker worker; /* its scratch is for a vector search */
    effort *effort;
} scout;

/* Runs the vector search on the piece turned its cheapest way up, if that is quick. Otherwise asks
 * the tight search, for about as long as the piece would take upright, or with `insist` until it
 * knows. */
finding scout_piece(const scout *self, const piece *piece, bool insist);

#endif
