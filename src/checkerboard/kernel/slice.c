#include "checkerboard/kernel/slice.h"

/* Transposes the 8 by 8 bits in each byte of the vectors, by swapping ever larger squares. */
INLINE void transpose_bits(bits rows[8])
{
    static const uint64_t LOW[3] = {0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f};
    UNROLLED
    for (int step = 0; step < 3; step++) {
        const int size = 1 << step;
        UNROLLED
        for (int i = 0; i < 8; i++)
            if (!(i & size)) {
                const bits swapped = (rows[i] >> size ^ rows[i + size]) & LOW[step];
                rows[i] ^= swapped << size;
                rows[i + size] ^= swapped;
            }
    }
}

void KERNEL_SYMBOL(slice_bytes)(const uint64_t *records, const uint32_t firsts[SLAB_BYTES],
                                const bits *present, int diagonals, bits *to, size_t step)
{
    bits by_byte[4][RUN_BYTES]; /* by pair of records, then by the pair's byte */
    for (int pair = 0; pair < 4; pair++, records += 2) {
        bits rows[RUN_BYTES];
        UNROLLED
        for (int byte = 0; byte < RUN_BYTES; byte++) {
            const void *from[RUNS];
            for (int run = 0; run < RUNS; run++)
                from[run] = records + firsts[run * RUN_BYTES + byte];
            rows[byte] = runs_load(from);
        }
        transpose_runs(rows);
        UNROLLED
        for (int byte = 0; byte < RUN_BYTES; byte++)
            by_byte[pair][byte] = rows[byte];
    }
    const bits wanted = *present;
    for (int byte = 0; 8 * byte < diagonals; byte++) {
        bits rows[8];
        UNROLLED
        for (int i = 0; i < 8; i++)
            rows[i] = by_byte[i / 2][i % 2 * 8 + byte];
        transpose_bits(rows);
        UNROLLED
        for (int i = 0; i < 8; i++, to += step)
            *to = ~rows[i] & wanted;
    }
}

void KERNEL_SYMBOL(slice)(const uint64_t *records, int slabs, int each_way, void *sliced)
{
    const int diagonals = 2 * each_way;
    const bits all = ~(bits){0};
    bits free[64] = {0}; /* which has room for vectors eight at a time */
    uint32_t firsts[SLAB_BYTES];
    list_consecutive(firsts, SLAB_BYTES);
    for (bits *slab = sliced; slabs > 0; slabs--, records += SLAB_TARGETS, slab += diagonals + 1) {
        KERNEL_SYMBOL(slice_bytes)(records, firsts, &all, diagonals + 1, free, 1);
        for (int i = 0; i <= diagonals; i++)
            slab[i] = free[i];
    }
}
