/* Predicts what a board takes to count, well enough to choose between the engines. */
#ifndef NQUEENS_CHECKERBOARD_BOARD_COST_H
#define NQUEENS_CHECKERBOARD_BOARD_COST_H

#include "checkerboard/board/items.h"

/* On one thread, with AVX2. */
double board_seconds(const board_plan *plan);

#endif
