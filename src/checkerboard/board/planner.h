/* Plans the count of any board, with or without tracked squares. */
#ifndef NQUEENS_CHECKERBOARD_BOARD_PLANNER_H
#define NQUEENS_CHECKERBOARD_BOARD_PLANNER_H

#include "checkerboard/stage.h"

/* `methods` are by colour. Returns NULL if memory runs out. */
planner *board_planner_open(const question *question, const checkerboard_kernel *kernel,
                            const method methods[2]);

#endif
