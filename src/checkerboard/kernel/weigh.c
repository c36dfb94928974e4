/* Gives each heavy cell of each heavy pass its weight: the light counts that it meets, over all
 * the positions of its rows and of its columns.
 *
 * Columns slide from cell to cell in no order that a vector could follow. But they slide alike
 * in every pass, so the planes are transposed into one vector for each cell, and back.
 */
#include "checkerboard/kernel/common.h"

#include <string.h>

_Static_assert((int)MAX_PASSES == (int)BLOCK, "cells and passes transpose into each other");

/* The first lane group that a block of queries meets. */
INLINE int first_lane_group(const window windows[2], int block)
{
    const bool has_tier_0 = most(block * BLOCK, windows[QUERIES].first) < windows[QUERIES].split;
    return has_tier_0 ? windows[LANES].first : windows[LANES].split;
}

/* A cell holds `width` counts: MAX_PASSES, or half as many where that is enough. They are
 * transposed this many at a time. */
INLINE int passes_at_once(int width) { return least(width, CELLS); }

/* Leaves each light cell's counts side by side in `spare`, after one strip of empty cells. */
INLINE void gather_passes(const weighing *weighing, int width)
{
    const window *windows = weighing->windows[LIGHT];
    const int step = passes_at_once(width);
    memset(weighing->spare, 0, (size_t)width * sizeof *weighing->spare);
    for (int block = windows[QUERIES].first / BLOCK; block < blocks_of(windows[QUERIES].end);
         block++)
        for (int lane = first_lane_group(windows, block); lane < windows[LANES].end; lane++)
            for (int piece = 0; piece < STRIP * width / step; piece++) {
                const int first = piece / STRIP * step;
                const size_t cell =
                    cell_index(block * BLOCK + piece % STRIP * CELLS, lane, weighing->lane_groups);
                cells counts[CELLS];
                UNROLLED
                for (int i = 0; i < step; i++) {
                    const int pass = first + i < weighing->passes[LIGHT] ? first + i : 0;
                    counts[i] = *(const cells *)&weighing
                                     ->planes[(size_t)pass * weighing->plane_cells + cell];
                }
                cells_transpose(counts, step, CELLS);
                cells *to =
                    (cells *)&weighing->spare[(cell + BLOCK) * (size_t)width + (size_t)first];
                UNROLLED
                for (int i = 0; i < step; i++)
                    to[i * width / step] = counts[i];
            }
}

/* All ones for the groups of a block that are in a window. */
INLINE void mask_window(const window *window, int block, cells mask[STRIP])
{
    for (int i = 0; i < BLOCK; i++) {
        const int group = block * BLOCK + i;
        mask[i / CELLS][i % CELLS] = group >= window->first && group < window->end ? UINT32_MAX : 0;
    }
}

INLINE void add_counts(uint32_t *restrict sums, const uint32_t *restrict light, uint32_t link,
                       int width, bool is_first)
{
    light += (size_t)(link / BLOCK) * (size_t)width;
#pragma GCC unroll 1
    for (int i = 0; i < width; i++)
        sums[i] = light[i] + (is_first ? 0 : sums[i]);
}

/* The light counts that each cell of a heavy strip meets, as one strip for each light pass. */
INLINE void follow_links(const weighing *weighing, const links *links, int lane, int width,
                         cells by_pass[MAX_PASSES * STRIP])
{
    const int step = passes_at_once(width);
    cells by_cell[BLOCK * STRIP];
    const uint32_t *link = links->list + links->start[lane];
    const uint32_t *end = links->list + links->start[lane + 1];
    for (int place = 0; place < BLOCK; place++)
        add_counts((uint32_t *)by_cell + place * width, weighing->spare, *link++, width, true);
    for (; link < end; link++)
        add_counts((uint32_t *)by_cell + *link % BLOCK * (size_t)width, weighing->spare, *link,
                   width, false);
    for (int piece = 0; piece < STRIP * width / step; piece++) {
        const int first = piece / STRIP * step;
        cells counts[CELLS];
        UNROLLED
        for (int i = 0; i < step; i++)
            counts[i] = by_cell[piece % STRIP * width + first / CELLS + i * width / step];
        cells_transpose(counts, CELLS, step);
        UNROLLED
        for (int i = 0; i < step; i++)
            by_pass[(first + i) * STRIP + piece % STRIP] = counts[i];
    }
}

/* The terms in order of their heavy pass. */
typedef struct folding {
    size_t light[MAX_BATCH]; /* where the light pass's strip is, in bytes */
    size_t end[MAX_PASSES];
} folding;

static folding folding_of(const weighing *weighing)
{
    folding folding;
    size_t count = 0;
    for (int pass = 0; pass < weighing->passes[HEAVY]; pass++) {
        for (int term = 0; term < weighing->terms; term++)
            if (weighing->pass_of[HEAVY][term] == pass)
                folding.light[count++] =
                    weighing->pass_of[LIGHT][term] * (BLOCK * sizeof(uint32_t));
        folding.end[pass] = count;
    }
    return folding;
}

/* Cells outside the windows get stale weights, but no pass finds a match there. */
INLINE void weigh_block(const weighing *weighing, const folding *folding, int block, int width)
{
    const window *windows = weighing->windows[HEAVY];
    const window *doubled = weighing->doubled;
    cells twice[2][STRIP] = {0}; /* by whether the lane group is doubled */
    mask_window(&doubled[QUERIES], block, twice[true]);
    for (int lane = first_lane_group(windows, block); lane < windows[LANES].end; lane++) {
        cells light[MAX_PASSES * STRIP];
        follow_links(weighing, weighing->links[block], lane, width, light);
        const cells *again = twice[lane >= doubled[LANES].first && lane < doubled[LANES].end];
        const size_t first_cell = cell_index(block * BLOCK, lane, weighing->lane_groups);
        size_t term = 0;
        for (int pass = 0; pass < weighing->passes[HEAVY]; pass++) {
            cells sum[STRIP];
            const cells *from = (const cells *)((const char *)light + folding->light[term++]);
            for (int v = 0; v < STRIP; v++)
                sum[v] = from[v];
            while (term < folding->end[pass]) {
                from = (const cells *)((const char *)light + folding->light[term++]);
                for (int v = 0; v < STRIP; v++)
                    sum[v] += from[v];
            }
            cells *strip = (cells *)(weighing->heavy[pass] + first_cell);
            for (int v = 0; v < STRIP; v++)
                sum[v] += sum[v] & again[v];
            for (int v = 0; v < STRIP && weighing->adds[pass]; v++)
                sum[v] += strip[v];
            for (int v = 0; v < STRIP; v++)
                strip[v] = sum[v];
        }
    }
}

INLINE void weigh(const weighing *weighing, int width)
{
    const window *queries = &weighing->windows[HEAVY][QUERIES];
    const folding folding = folding_of(weighing);
    gather_passes(weighing, width);
    for (int block = queries->first / BLOCK; block < blocks_of(queries->end); block++)
        weigh_block(weighing, &folding, block, width);
}

void KERNEL_SYMBOL(weigh)(const weighing *weighing)
{
    const struct weighing local = *weighing; /* which the stores cannot alias */
    if (local.passes[LIGHT] <= MAX_PASSES / 2)
        weigh(&local, MAX_PASSES / 2);
    else
        weigh(&local, MAX_PASSES);
}
