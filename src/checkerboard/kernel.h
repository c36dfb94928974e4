/* The inner loops of the checkerboard engine, built once for each instruction set. */
#ifndef NQUEENS_CHECKERBOARD_KERNEL_H
#define NQUEENS_CHECKERBOARD_KERNEL_H

#include "base/number.h"
#include "checkerboard/chunk.h"
#include "checkerboard/weighing.h"
#include "engine/kernel.h"

struct checkerboard_kernel {
    int slab_bytes;

    /* Where each method starts to pay: see match_method. */
    int rare_from_sparseness, joins_from_sparseness, joins_from_queens;
    bool shuffles_bytes; /* quickly, as a dense join needs */

    /* Bit-slices whole slabs of targets. Bit 2 * `each_way` of a record marks padding. */
    void (*slice)(const uint64_t *records, int slabs, int each_way, void *sliced);

    /* Adds each cell's matches to a plane. */
    void (*tally)(const pass *pass, uint32_t *cells);
    /* Sums each cell's matches times its weight. */
    uint128 (*tally_weighted)(const pass *pass, const uint32_t *weights);
    /* Does either, and returns what match_passes does. */
    uint128 (*join)(const chunk *chunk);
    void (*weigh)(const weighing *weighing);
};

#endif
