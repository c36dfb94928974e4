#include "checkerboard/kernel/counts.h"

#include <string.h>

INLINE size_t first_label(const chunk *chunk, int member)
{
    return (size_t)member * (size_t)chunk->target_groups + (size_t)chunk->first_target;
}

static void clear_member(chunk_counts *counts, int member)
{
    const chunk *chunk = counts->chunk;
    const size_t label = first_label(chunk, member);
    const size_t labels = (size_t)(chunk->end_target - chunk->first_target);
    memset(counts->by_label + label * counts->stride, 0,
           labels * counts->stride * sizeof *counts->by_label);
    memset(counts->live + label, true, labels);
}

void KERNEL_SYMBOL(counts_begin)(chunk_counts *counts, const chunk *chunk)
{
    counts->chunk = chunk;
    counts->by_label = chunk->counts;
    counts->stride = counts_stride(chunk->seats);
    counts->total = 0;
    memset(counts->live, false, (size_t)MAX_MEMBERS * (size_t)chunk->target_groups);
    for (unsigned rest = chunk->members; rest; rest &= rest - 1)
        clear_member(counts, half_start(rest));
}

/* Returns the sum of at most 2^15 products, each of 16 by 32 bits. If the piece is not weighted,
 * returns 0 unless a cell has reached 2^31. */
INLINE uint64_t empty_piece(const chunk_counts *counts, const chunk_piece *piece, int member,
                            bool weighted)
{
    const chunk *chunk = counts->chunk;
    const size_t stride = counts->stride;
    const int block = piece->first / BLOCK;
    cells inside[STRIP_VECTORS] = {0};
    mask_range(&(group_range){.first = piece->first, .end = piece->end}, block, inside);
    const uint16_t *from =
        counts->by_label + first_label(chunk, member) * stride + piece->seat - piece->first % BLOCK;
    cells *strip = (cells *)(piece->pass->planes[member] +
                             cell_index(block * BLOCK, chunk->first_target, chunk->target_groups));
    bits products = {0};
    for (int left = chunk->end_target - chunk->first_target; left > 0; left--, from += stride)
        for (size_t v = 0; v < STRIP_VECTORS; v++, strip++) {
            const cells found = cells_widen_counts(from + v * CELLS) & inside[v];
            if (weighted)
                products += cells_multiply_pairs(found, *strip);
            else
                products |= (bits)((*strip += found) >> 31);
        }
    uint64_t sum = 0;
    for (int word = 0; word < SLAB_WORDS; word++)
        sum += products[word];
    return sum;
}

_Static_assert(MAX_GROUPS <= (1 << 15) / BLOCK, "a piece's products fit 64 bits");

void KERNEL_SYMBOL(counts_empty)(chunk_counts *counts, bool more)
{
    const chunk *chunk = counts->chunk;
    for (unsigned rest = chunk->members; rest; rest &= rest - 1) {
        const int member = half_start(rest);
        for (const chunk_piece *each = chunk->pieces; each < chunk->pieces + chunk->piece_count;
             each++) {
            if (!(each->pass->members >> member & 1))
                continue;
            const uint64_t sum = chunk->weighted ? empty_piece(counts, each, member, true)
                                                 : empty_piece(counts, each, member, false);
            counts->total += (uint128)sum * each->pass->copies[member];
        }
        if (more)
            clear_member(counts, member);
    }
}
