/* Plans the total of an empty board, with every slide and symmetry. */
#ifndef NQUEENS_CHECKERBOARD_EMPTY_PLANNER_H
#define NQUEENS_CHECKERBOARD_EMPTY_PLANNER_H

#include "checkerboard/stage.h"

/* `methods` are by colour. Returns NULL if memory runs out. */
planner *empty_planner_open(int n, int numbering, const checkerboard_kernel *kernel,
                            const method methods[2]);

#endif
