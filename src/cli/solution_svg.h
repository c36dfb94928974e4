/* Draws solutions as one SVG picture on standard output. It needs no font. */
#ifndef NQUEENS_CLI_SOLUTION_SVG_H
#define NQUEENS_CLI_SOLUTION_SVG_H

#include "nqueens.h"

enum { SVG_MAX_N = 256, SVG_MAX_BOARDS = 1000 };

/* Draws `count` solutions, of `n` columns each, in rows. `given` may be NULL;
 * its queens get a colour of their own, and its blocked squares a cross. */
void svg_solutions(const int *columns, int count, int n, const nqueens_grid *given);

#endif
