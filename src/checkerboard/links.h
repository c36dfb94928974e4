/* Cells, and the links between those of the two colours.
 *
 * A cell is a query group with a lane group. Passes count one representative of the column sets
 * that slide into each other, so a heavy cell meets several light ones: one for each position.
 */
#ifndef NQUEENS_CHECKERBOARD_LINKS_H
#define NQUEENS_CHECKERBOARD_LINKS_H

#include "checkerboard/section.h"

#include <stddef.h>

/* A plane holds one pass's cells in strips: a block of query groups against one lane group. */
enum { BLOCK = 16 };

static inline int blocks_of(int query_groups) { return (query_groups + BLOCK - 1) / BLOCK; }

static inline size_t cell_index(int query_group, int lane_group, int lane_groups)
{
    const size_t query = (size_t)query_group;
    return (query / BLOCK * (size_t)lane_groups + (size_t)lane_group) * BLOCK + query % BLOCK;
}

/* The links of one block of heavy query groups. A link is BLOCK more than the index of a light
 * cell, times BLOCK, plus the heavy cell's place in its strip. Each strip's links open with one for
 * every place in turn, which has 0 for its cell if there is none. */
typedef struct links {
    const uint32_t *start; /* by lane group, and one more: its first link */
    uint32_t list[];
} links;

/* One block for free(), or NULL if memory runs out. */
links *links_build(const section *section, const int band[2], int block);

#endif
