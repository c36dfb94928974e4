/* Trees of targets are cut by forks. All the targets below a fork take its diagonal, so a query
 * that takes it too can match none of them, and is sieved out. */
#ifndef NQUEENS_CHECKERBOARD_FORKS_H
#define NQUEENS_CHECKERBOARD_FORKS_H

#include "checkerboard/tables.h"

/* Some records, which take all the diagonals on a path. Queries favour much the same diagonals as
 * targets do, so a sample of the targets stands in for those that get this far. */
typedef struct branch {
    uint32_t first, count;
    uint64_t path;
    uint64_t *stand_ins;
    uint32_t stand_in_count;
} branch;

/* The caller frees its stand-ins, which are NULL if memory runs out. */
branch branch_root(const uint64_t *records, uint32_t count);

/* The diagonal that rules out the most pairs, of those that leave about `least` records below the
 * fork and half as many beside it. It is 0 if there is none. */
uint64_t branch_best_fork(const branch *at, const uint64_t *records, uint32_t least);

/* Once `takers` records have been moved to the front, makes them a branch, and leaves the rest. */
branch branch_fork(branch *at, uint64_t diagonal, uint32_t takers);

#endif
