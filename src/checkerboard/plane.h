/* A plane has 32 bits for each cell of a pass: light counts, or weights.
 *
 * Query groups are taken in blocks of 16, so that a vector finds its cells side by side. The
 * cells of one block with one target group are a strip.
 *
 *     |                   block 0                   |            block 1
 *     | target group 0 | target group 1 |    ...    | target group 0 | ...
 *     |  0  1 ... 15   |  0  1 ... 15   |           | 16 17 ... 31   |         query group
 */
#ifndef NQUEENS_CHECKERBOARD_PLANE_H
#define NQUEENS_CHECKERBOARD_PLANE_H

#include "checkerboard/groups.h"

#include <stddef.h>

enum { BLOCK = 16, MAX_BLOCKS = MAX_QUERY_GROUPS / BLOCK };

static inline int blocks_of(int query_groups) { return (query_groups + BLOCK - 1) / BLOCK; }

static inline size_t cell_index(int query_group, int target_group, int target_groups)
{
    const size_t query = (size_t)query_group;
    return (query / BLOCK * (size_t)target_groups + (size_t)target_group) * BLOCK + query % BLOCK;
}

/* The first target group that a block of queries meets, of the ranges of the two roles. */
static inline int first_target_group(const group_range ranges[2], int block)
{
    const group_range *queries = &ranges[QUERIES];
    const bool has_tier_0 = block * BLOCK < queries->split && queries->first < queries->split;
    return has_tier_0 ? ranges[TARGETS].first : ranges[TARGETS].split;
}

#endif
