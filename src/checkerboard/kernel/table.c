#include "checkerboard/kernel/common.h"

extern const checkerboard_kernel KERNEL_SYMBOL(checkerboard);

const checkerboard_kernel KERNEL_SYMBOL(checkerboard) = {
    .slab_bytes = SLAB_BYTES,
    .sifts_from = SIFTS_FROM,
    .slice = KERNEL_SYMBOL(slice),
    .cluster = KERNEL_SYMBOL(cluster),
    .tally = KERNEL_SYMBOL(tally),
    .weigh = KERNEL_SYMBOL(weigh),
    .dot = KERNEL_SYMBOL(dot),
    .sift = KERNEL_SYMBOL(sift),
};
