/* The eightfold symmetry of the empty board, as masked boards with weights.
 *
 * Of a solution's four queens on the border, turn the one nearest a corner into
 * the left half of row 0. docs/backtrack.md derives the weights. */
#ifndef NQUEENS_BACKTRACK_SYMMETRY_H
#define NQUEENS_BACKTRACK_SYMMETRY_H

#include "engine.h"

enum { MAX_SYMMETRY_CASES = 3 * NQUEENS_MAX_N };

typedef struct symmetry_case {
    question masked;
    unsigned weight; /* how many solutions each of its own stands for */
} symmetry_case;

/* The board with a queen at (0, `column`), and none on the border nearer to a corner. */
question symmetry_first_queen(int n, int column);

/* Cases whose weighted counts add up to the answer to `asked`. Returns how many. */
int symmetry_cases(const question *asked, symmetry_case cases[MAX_SYMMETRY_CASES]);

#endif
