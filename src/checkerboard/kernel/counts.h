/* The join counts a chunk's matches in 16 bits, which keeps them in a near cache. */
#ifndef NQUEENS_CHECKERBOARD_KERNEL_COUNTS_H
#define NQUEENS_CHECKERBOARD_KERNEL_COUNTS_H

#include "checkerboard/kernel/common.h"

/* Whoever adds to the counts must empty them once one has this bit, and add less than this much
 * to any of them between two looks. */
enum { HALF_FULL = 0x8000 };

typedef struct chunk_counts {
    const chunk *chunk;
    uint16_t *by_label; /* `stride` for each label of the targets, by seat */
    size_t stride;
    uint128 total;                          /* what the join will return */
    uint8_t live[MAX_MEMBERS * MAX_GROUPS]; /* by label: whether the chunk meets it */
} chunk_counts;

void KERNEL_SYMBOL(counts_begin)(chunk_counts *counts, const chunk *chunk);

/* Moves the counts to the planes, or to the total. Clears them if there are `more` to come. */
void KERNEL_SYMBOL(counts_empty)(chunk_counts *counts, bool more);

#endif
