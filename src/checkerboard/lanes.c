#include "checkerboard/kernel.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

static size_t rounded_up(size_t count, size_t step) { return (count + step - 1) / step * step; }

static uint64_t mark_lane(const void *context, int member, int depth, int i, int j)
{
    const int n = ((const section *)context)->n;
    const int directed = directed_diagonals(n);
    return (uint64_t)1 << (i + j) | (uint64_t)1 << (directed + falling_origin(n) + j - i) |
           (uint64_t)(depth ? 0 : member) << (2 * directed + 1);
}

/* Gives each group its first lane, so that tier 1 opens a slab. Tier 0 is padded in front, where
 * the highest classes are, which passes most often leave out. */
static void lay_out(const table_recipe *recipe, const placements *found, uint32_t slab_lanes,
                    uint32_t first_lane[])
{
    const groups *groups = recipe->groups;
    for (int group = 0; group < groups->count; group++) {
        const uint32_t size = found->sizes[group];
        const uint32_t whole_bytes = size ? (size + 7) / 8 * 8 : 8;
        first_lane[group + 1] = first_lane[group] + (recipe->sifted ? size : whole_bytes);
    }
    const uint32_t padding = -first_lane[groups->split] % slab_lanes;
    for (int group = 0; group <= groups->count; group++)
        first_lane[group] += padding;
}

static size_t tallied_index_bytes(int groups, size_t slabs, size_t bytes)
{
    return ((size_t)groups + 1 + 2 * slabs + 1) * sizeof(uint32_t) +
           ((size_t)groups + bytes / RUN) * sizeof(segment) + bytes;
}

static segment segment_from(const uint32_t *start, uint32_t group, uint32_t byte,
                            uint32_t slab_bytes)
{
    const uint32_t run_end = byte / RUN * RUN + RUN;
    const uint32_t last = (start[group + 1] < run_end ? start[group + 1] : run_end) - 1;
    return (segment){(uint16_t)group,
                     (uint16_t)(last % RUN * slab_bytes + (byte & (slab_bytes - RUN)))};
}

static void index_tallied(lane_table *table, void *index, const uint32_t first_lane[],
                          uint32_t groups, uint32_t slab_bytes)
{
    const uint32_t bytes = (uint32_t)table->end * slab_bytes;
    uint32_t *start = index;
    uint32_t *list = start + groups + 1;
    segment *segments = (segment *)(list + (size_t)2 * (size_t)table->end + 1);
    uint8_t *continues = memset(segments + groups + bytes / RUN, 0xff, bytes);
    table->start = start;
    table->lists = list;
    table->segments = segments;
    table->continues = continues;
    for (uint32_t group = 0; group <= groups; group++)
        start[group] = first_lane[group] / 8;

    uint32_t count = *list++ = 0;
    for (uint32_t base = 0, opening = 0, going_on = 0; base < bytes; base += slab_bytes) {
        for (; opening < groups && start[opening] < base + slab_bytes; opening++) {
            segments[count++] = segment_from(start, opening, start[opening], slab_bytes);
            continues[start[opening]] = 0;
        }
        *list++ = count;
        for (uint32_t run = base; run < base + slab_bytes && run < start[groups]; run += RUN) {
            while (start[going_on + 1] <= run)
                going_on++;
            if (start[going_on] < run)
                segments[count++] = segment_from(start, going_on, run, slab_bytes);
        }
        *list++ = count;
    }
}

/* Returns false if memory runs out. */
static bool index_sifted(lane_table *table, void *index, uint64_t *records, int directed,
                         const checkerboard_kernel *kernel)
{
    const size_t slab_lanes = (size_t)kernel->slab_bytes * 8;
    const size_t count = (size_t)table->end * slab_lanes;
    uint64_t *spare = malloc((count + CLUSTER_SLACK) * sizeof *spare);
    if (!spare)
        return false;
    uint16_t *tags = index;
    slab_path *paths = (slab_path *)(tags + count);
    kernel->cluster(records, spare, table->split, directed, paths);
    kernel->cluster(records + (size_t)table->split * slab_lanes, spare, table->end - table->split,
                    directed, paths + table->split);
    free(spare);
    const uint64_t members = half_full(table->vectors - (2 * directed + 1));
    for (size_t lane = 0; lane < count; lane++)
        tags[lane] = (uint16_t)((uint64_t)record_group(records[lane]) << MEMBER_BITS |
                                (records[lane] >> (2 * directed + 1) & members));
    table->tags = tags;
    table->paths = paths;
    return true;
}

/* One record for each of `count` lanes, padding included, or NULL if memory runs out. */
static uint64_t *in_group_order(const table_recipe *recipe, const placements *found,
                                const uint32_t first_lane[], size_t count)
{
    const int groups = recipe->groups->count;
    uint64_t *records = calloc(count + 1, sizeof *records); /* never 0 bytes */
    if (!records)
        return NULL;
    const uint64_t in_use = (uint64_t)1 << 2 * directed_diagonals(recipe->section->n);
    uint32_t next[1 << GROUP_BITS];
    memcpy(next, first_lane, (size_t)groups * sizeof *next);
    for (uint32_t i = 0; i < found->count; i++)
        records[next[record_group(found->records[i])]++] = found->records[i] | in_use;
    /* Padding after the last group counts as a later one, which keeps a slab in group order. */
    for (size_t lane = first_lane[groups]; lane < count; lane++)
        records[lane] = UINT64_MAX << GROUP_SHIFT;
    return records;
}

static lane_table *arrange(const table_recipe *recipe, const checkerboard_kernel *kernel,
                           uint64_t *records, const uint32_t first_lane[], size_t count)
{
    const int groups = recipe->groups->count;
    const int directed = directed_diagonals(recipe->section->n);
    const uint32_t slab_lanes = (uint32_t)kernel->slab_bytes * 8;
    const size_t slabs = count / slab_lanes;
    const int vectors = 2 * directed + 1 + (recipe->members > 1 ? MEMBER_BITS : 0);
    const size_t sliced_bytes = count / 8 * (size_t)vectors;
    const size_t index_bytes = recipe->sifted ? count * sizeof(uint16_t) + slabs * sizeof(slab_path)
                                              : tallied_index_bytes(groups, slabs, count / 8);

    const size_t header = rounded_up(sizeof(lane_table), ALIGNMENT);
    lane_table *table =
        aligned_alloc(ALIGNMENT, rounded_up(header + sliced_bytes + index_bytes, ALIGNMENT));
    if (!table)
        return NULL;
    uint8_t *sliced = (uint8_t *)table + header;
    *table = (lane_table){.slabs = sliced,
                          .vectors = vectors,
                          .split = (int)(first_lane[recipe->groups->split] / slab_lanes),
                          .end = (int)slabs};
    if (!recipe->sifted) {
        index_tallied(table, sliced + sliced_bytes, first_lane, (uint32_t)groups, slab_lanes / 8);
    } else if (!index_sifted(table, sliced + sliced_bytes, records, directed, kernel)) {
        free(table);
        return NULL;
    }
    kernel->slice(records, table->end, directed, vectors, sliced);
    return table;
}

/* At its peak, building takes about three times the table's size. */
lane_table *lanes_build(const table_recipe *recipe, const checkerboard_kernel *kernel,
                        const worker *self, placements *found)
{
    const uint32_t slab_lanes = (uint32_t)kernel->slab_bytes * 8;
    uint32_t first_lane[(1 << GROUP_BITS) + 1] = {0};
    uint64_t *records = NULL;
    size_t count = 0;
    if (placements_list(recipe, mark_lane, recipe->section, self, found)) {
        lay_out(recipe, found, slab_lanes, first_lane);
        count = rounded_up(first_lane[recipe->groups->count], slab_lanes);
        records = in_group_order(recipe, found, first_lane, count);
    }
    free(found->records);
    lane_table *table = records ? arrange(recipe, kernel, records, first_lane, count) : NULL;
    free(records);
    return table;
}
