/* Counts one unit of a board. One colour's cells are the other's weights, just as they lie. */
#ifndef NQUEENS_CHECKERBOARD_BOARD_UNIT_H
#define NQUEENS_CHECKERBOARD_BOARD_UNIT_H

#include "checkerboard/board/items.h"

/* The bytes of scratch that are enough for any unit, and for building its tables. */
size_t board_unit_scratch(const board_plan *plan);

/* As `count` in stage.h. */
void board_unit_count(const planner *planner, uint64_t number, const worker *self,
                      uint128 values[]);

#endif
