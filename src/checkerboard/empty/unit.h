/* Counts one unit: counts the light cells, weighs the heavy ones, and matches the heavy colour. */
#ifndef NQUEENS_CHECKERBOARD_EMPTY_UNIT_H
#define NQUEENS_CHECKERBOARD_EMPTY_UNIT_H

#include "checkerboard/empty/items.h"

/* The bytes of scratch that are enough for any unit, and for building its tables. */
size_t unit_scratch(const empty_plan *plan);

/* As `count` in stage.h. */
void unit_count(const planner *planner, uint64_t number, const worker *self, uint128 values[]);

#endif
