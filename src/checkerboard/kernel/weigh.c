/* Gives each heavy cell of each heavy pass its weight: the light counts that it meets, over all
 * the positions of its rows and of its columns.
 *
 * Columns slide from cell to cell in no order that a vector could follow. But they slide alike
 * in every pass, so the planes are transposed into one vector for each cell, and back.
 */
#include "checkerboard/kernel/weigh.h"

#include <string.h>

_Static_assert((int)MAX_PASSES == (int)BLOCK, "cells and passes transpose into each other");

/* A cell holds `per_cell` counts: MAX_PASSES, or half as many where that is enough. They are
 * transposed this many at a time. */
INLINE int passes_at_once(int per_cell) { return least(per_cell, CELLS); }

/* Leaves each light cell's counts side by side in `spare`, after one strip of empty cells. */
INLINE void gather_passes(const weighing *weighing, int per_cell)
{
    const group_range *ranges = weighing->ranges[LIGHT];
    const int step = passes_at_once(per_cell);
    memset(weighing->spare, 0, (size_t)per_cell * sizeof *weighing->spare);
    for (int block = ranges[QUERIES].first / BLOCK; block < blocks_of(ranges[QUERIES].end); block++)
        for (int target = first_target_group(ranges, block); target < ranges[TARGETS].end; target++)
            for (int piece = 0; piece < STRIP_VECTORS * per_cell / step; piece++) {
                const int first = piece / STRIP_VECTORS * step;
                const size_t cell = cell_index(block * BLOCK + piece % STRIP_VECTORS * CELLS,
                                               target, weighing->target_groups);
                cells counts[CELLS];
                UNROLLED
                for (int i = 0; i < step; i++) {
                    const int pass = first + i < weighing->passes[LIGHT] ? first + i : 0;
                    counts[i] = *(const cells *)&weighing->planes[LIGHT][pass][cell];
                }
                cells_transpose(counts, step, CELLS);
                cells *to =
                    (cells *)&weighing->spare[(cell + BLOCK) * (size_t)per_cell + (size_t)first];
                UNROLLED
                for (int i = 0; i < step; i++)
                    to[i * per_cell / step] = counts[i];
            }
}

INLINE void add_counts(uint32_t *restrict sums, const uint32_t *restrict light, uint32_t link,
                       int per_cell, bool is_first)
{
    light += (size_t)(link / BLOCK) * (size_t)per_cell;
#pragma GCC unroll 1
    for (int i = 0; i < per_cell; i++)
        sums[i] = light[i] + (is_first ? 0 : sums[i]);
}

/* The light counts that each cell of a heavy strip meets, as one strip for each light pass. */
INLINE void follow_links(const weighing *weighing, const links *links, int target, int per_cell,
                         cells by_pass[MAX_PASSES * STRIP_VECTORS])
{
    const int step = passes_at_once(per_cell);
    cells by_cell[BLOCK * STRIP_VECTORS];
    const uint32_t *link = links->list + links->start[target];
    const uint32_t *end = links->list + links->start[target + 1];
    for (int place = 0; place < BLOCK; place++)
        add_counts((uint32_t *)by_cell + place * per_cell, weighing->spare, *link++, per_cell,
                   true);
    for (; link < end; link++)
        add_counts((uint32_t *)by_cell + *link % BLOCK * (size_t)per_cell, weighing->spare, *link,
                   per_cell, false);
    for (int piece = 0; piece < STRIP_VECTORS * per_cell / step; piece++) {
        const int first = piece / STRIP_VECTORS * step;
        cells counts[CELLS];
        UNROLLED
        for (int i = 0; i < step; i++)
            counts[i] =
                by_cell[piece % STRIP_VECTORS * per_cell + first / CELLS + i * per_cell / step];
        cells_transpose(counts, CELLS, step);
        UNROLLED
        for (int i = 0; i < step; i++)
            by_pass[(first + i) * STRIP_VECTORS + piece % STRIP_VECTORS] = counts[i];
    }
}

/* The terms in order of their heavy pass. */
typedef struct terms_by_pass {
    size_t light[MAX_BATCH]; /* where the light pass's strip is, in bytes */
    size_t end[MAX_PASSES];
} terms_by_pass;

static terms_by_pass sort_terms(const weighing *weighing)
{
    terms_by_pass sorted;
    size_t count = 0;
    for (int pass = 0; pass < weighing->passes[HEAVY]; pass++) {
        for (int term = 0; term < weighing->terms; term++)
            if (weighing->pass_of[HEAVY][term] == pass)
                sorted.light[count++] = weighing->pass_of[LIGHT][term] * (BLOCK * sizeof(uint32_t));
        sorted.end[pass] = count;
    }
    return sorted;
}

/* Cells outside the ranges get stale weights, but no pass finds a match there. */
INLINE void weigh_block(const weighing *weighing, const terms_by_pass *sorted, int block,
                        int per_cell)
{
    const group_range *ranges = weighing->ranges[HEAVY];
    const group_range *doubled = weighing->doubled;
    cells twice[2][STRIP_VECTORS] = {0}; /* by whether the target group is doubled */
    mask_range(&doubled[QUERIES], block, twice[true]);
    for (int target = first_target_group(ranges, block); target < ranges[TARGETS].end; target++) {
        cells light[MAX_PASSES * STRIP_VECTORS];
        follow_links(weighing, weighing->links[block], target, per_cell, light);
        const cells *again =
            twice[target >= doubled[TARGETS].first && target < doubled[TARGETS].end];
        const size_t first_cell = cell_index(block * BLOCK, target, weighing->target_groups);
        size_t term = 0;
        for (int pass = 0; pass < weighing->passes[HEAVY]; pass++) {
            cells sum[STRIP_VECTORS];
            const cells *from = (const cells *)((const char *)light + sorted->light[term++]);
            for (int v = 0; v < STRIP_VECTORS; v++)
                sum[v] = from[v];
            while (term < sorted->end[pass]) {
                from = (const cells *)((const char *)light + sorted->light[term++]);
                for (int v = 0; v < STRIP_VECTORS; v++)
                    sum[v] += from[v];
            }
            cells *strip = (cells *)(weighing->planes[HEAVY][pass] + first_cell);
            for (int v = 0; v < STRIP_VECTORS; v++)
                sum[v] += sum[v] & again[v];
            for (int v = 0; v < STRIP_VECTORS && weighing->adds[pass]; v++)
                sum[v] += strip[v];
            for (int v = 0; v < STRIP_VECTORS; v++)
                strip[v] = sum[v];
        }
    }
}

INLINE void weigh(const weighing *weighing, int per_cell)
{
    const group_range *queries = &weighing->ranges[HEAVY][QUERIES];
    const terms_by_pass sorted = sort_terms(weighing);
    gather_passes(weighing, per_cell);
    for (int block = queries->first / BLOCK; block < blocks_of(queries->end); block++)
        weigh_block(weighing, &sorted, block, per_cell);
}

void KERNEL_SYMBOL(weigh)(const weighing *weighing)
{
    const struct weighing local = *weighing; /* which the stores cannot alias */
    if (local.passes[LIGHT] <= MAX_PASSES / 2)
        weigh(&local, MAX_PASSES / 2);
    else
        weigh(&local, MAX_PASSES);
}
