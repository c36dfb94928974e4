/* Gives each heavy cell of each heavy pass its weight: the light counts that it meets, over all
 * the positions of its rows and of its columns.
 *
 * Columns slide from cell to cell in no order that a vector could follow. But they slide alike
 * in every pass, so the planes are transposed into one vector for each cell, and back.
 */
#include "checkerboard/kernel/common.h"

_Static_assert((int)MAX_PASSES == (int)BLOCK, "cells and passes transpose into each other");

/* The first lane group that a block of queries meets. */
INLINE int first_lane_group(const window windows[2], int block)
{
    const bool has_tier_0 = most(block * BLOCK, windows[QUERIES].first) < windows[QUERIES].split;
    return has_tier_0 ? windows[LANES].first : windows[LANES].split;
}

/* Transposes a square of CELLS vectors. The strides are in vectors. */
INLINE void transpose_square(const cells *from, size_t from_stride, int rows, cells *to,
                             size_t to_stride)
{
    cells square[CELLS];
    for (int i = 0; i < CELLS; i++)
        square[i] = from[(size_t)(i < rows ? i : 0) * from_stride];
    cells_transpose(square);
    for (int i = 0; i < CELLS; i++)
        to[(size_t)i * to_stride] = square[i];
}

/* Leaves `width` vectors for each light cell in `spare`, with one count for each light pass. */
INLINE void gather_passes(const weighing *weighing, int width)
{
    const window *windows = weighing->windows[LIGHT];
    const size_t plane = weighing->plane_cells / CELLS;
    for (int w = 0; w < width; w++)
        ((cells *)weighing->spare)[w] = (cells){0};
    for (int block = windows[QUERIES].first / BLOCK; block < blocks_of(windows[QUERIES].end);
         block++)
        for (int lane = first_lane_group(windows, block); lane < windows[LANES].end; lane++)
            for (int v = 0; v < STRIP; v++) {
                const size_t cell =
                    cell_index(block * BLOCK + v * CELLS, lane, weighing->lane_groups);
                const cells *from = (const cells *)(weighing->planes + cell);
                cells *to = (cells *)weighing->spare + (cell + 1) * (size_t)width;
                for (int w = 0; w < width; w++)
                    transpose_square(from + (size_t)(w * CELLS) * plane, plane,
                                     weighing->passes[LIGHT] - w * CELLS, to + w, (size_t)width);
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

/* The light counts that each cell of a heavy strip meets, as one strip for each light pass. */
INLINE void follow_links(const weighing *weighing, const links *links, int lane, int width,
                         cells by_pass[MAX_PASSES * STRIP])
{
    cells by_cell[BLOCK * STRIP];
    const cells *light = (const cells *)weighing->spare;
    const uint32_t *first = links->list + links->start[lane];
    for (size_t place = 0; place < BLOCK; place++)
        for (size_t w = 0; w < (size_t)width; w++)
            by_cell[place * (size_t)width + w] = light[first[place] / BLOCK * (size_t)width + w];
    for (uint32_t i = links->start[lane] + BLOCK, end = links->start[lane + 1]; i < end; i++) {
        const size_t link = links->list[i];
        for (size_t w = 0; w < (size_t)width; w++)
            by_cell[link % BLOCK * (size_t)width + w] += light[link / BLOCK * (size_t)width + w];
    }
    for (int v = 0; v < STRIP; v++)
        for (int w = 0; w < width; w++)
            transpose_square(&by_cell[v * CELLS * width + w], (size_t)width, CELLS,
                             &by_pass[w * CELLS * STRIP + v], STRIP);
}

/* The terms in order of their heavy pass. */
typedef struct folding {
    size_t light[MAX_BUNDLE]; /* where the light pass's strip is, in bytes */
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
        uint32_t *strip = weighing->planes + cell_index(block * BLOCK, lane, weighing->lane_groups);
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
            for (int v = 0; v < STRIP; v++)
                ((cells *)strip)[v] = sum[v] + (sum[v] & again[v]);
            strip += weighing->plane_cells;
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
    if (STRIP > 1 && local.passes[LIGHT] <= MAX_PASSES / 2)
        weigh(&local, STRIP / 2);
    else
        weigh(&local, STRIP);
}
