#include "checkerboard/targets.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 }; /* of the widest vector */

static size_t rounded_up(size_t count, size_t step) { return (count + step - 1) / step * step; }

/* Gives each group its first target, so that tier 1 opens a slab. Tier 0 is padded in front, where
 * the highest classes are, which passes most often leave out. */
static void lay_out(const table_spec *spec, const placements *found, uint32_t slab_targets,
                    uint32_t first_target[])
{
    const groups *groups = spec->groups;
    first_target[0] = 0;
    for (int group = 0; group < groups->count; group++) {
        const uint32_t size = found->sizes[group];
        first_target[group + 1] = first_target[group] + (size ? (size + 7) / 8 * 8 : 8);
    }
    const uint32_t padding = -first_target[groups->split] % slab_targets;
    for (int group = 0; group <= groups->count; group++)
        first_target[group] += padding;
}

static size_t index_bytes(int groups, size_t slabs, size_t bytes)
{
    return ((size_t)groups + 1 + 2 * slabs + 1) * sizeof(uint32_t) +
           ((size_t)groups + bytes / RUN_BYTES) * sizeof(segment) + bytes;
}

static segment segment_from(const uint32_t *start, uint32_t group, uint32_t byte,
                            uint32_t slab_bytes)
{
    const uint32_t run_end = byte / RUN_BYTES * RUN_BYTES + RUN_BYTES;
    const uint32_t last = (start[group + 1] < run_end ? start[group + 1] : run_end) - 1;
    return (segment){(uint16_t)group,
                     (uint16_t)(last % RUN_BYTES * slab_bytes + (byte & (slab_bytes - RUN_BYTES)))};
}

static void index_groups(target_table *table, void *index, const uint32_t first_target[],
                         uint32_t groups, uint32_t slab_bytes)
{
    const uint32_t bytes = (uint32_t)table->end * slab_bytes;
    uint32_t *start = index;
    uint32_t *list = start + groups + 1;
    segment *segments = (segment *)(list + (size_t)2 * (size_t)table->end + 1);
    uint8_t *continues = memset(segments + groups + bytes / RUN_BYTES, 0xff, bytes);
    table->start = start;
    table->lists = list;
    table->segments = segments;
    table->continues = continues;
    for (uint32_t group = 0; group <= groups; group++)
        start[group] = first_target[group] / 8;

    uint32_t count = *list++ = 0;
    for (uint32_t base = 0, opening = 0, going_on = 0; base < bytes; base += slab_bytes) {
        for (; opening < groups && start[opening] < base + slab_bytes; opening++) {
            segments[count++] = segment_from(start, opening, start[opening], slab_bytes);
            continues[start[opening]] = 0;
        }
        *list++ = count;
        for (uint32_t run = base; run < base + slab_bytes && run < start[groups];
             run += RUN_BYTES) {
            while (start[going_on + 1] <= run)
                going_on++;
            if (start[going_on] < run)
                segments[count++] = segment_from(start, going_on, run, slab_bytes);
        }
        *list++ = count;
    }
    assert(count <= groups + bytes / RUN_BYTES);
}

/* One record for each of `count` targets, padding included, or NULL if memory runs out. */
static uint64_t *in_group_order(const table_spec *spec, const placements *found,
                                uint32_t first_target[], size_t count)
{
    uint64_t *records = calloc(count + 1, sizeof *records); /* never 0 bytes */
    if (!records)
        return NULL;
    const uint64_t in_use = (uint64_t)1 << 2 * diagonals_each_way(spec->n);
    for (int group = 0; group < spec->groups->count; group++)
        first_target[group] += found->sizes[group];
    for (uint32_t i = 0; i < found->count; i++)
        records[--first_target[found->labels[i]]] = found->records[i] | in_use;
    return records;
}

static target_table *arrange(const table_spec *spec, const checkerboard_kernel *kernel,
                             const uint64_t *records, const uint32_t first_target[], size_t count)
{
    const int groups = spec->groups->count;
    const int each_way = diagonals_each_way(spec->n);
    const uint32_t slab_targets = (uint32_t)kernel->slab_bytes * 8;
    const size_t slabs = count / slab_targets;
    const size_t sliced_bytes = count / 8 * (size_t)(2 * each_way + 1);

    assert(count % slab_targets == 0 && first_target[spec->groups->split] % slab_targets == 0);
    const size_t header = rounded_up(sizeof(target_table), ALIGNMENT);
    target_table *table = aligned_alloc(
        ALIGNMENT,
        rounded_up(header + sliced_bytes + index_bytes(groups, slabs, count / 8), ALIGNMENT));
    if (!table)
        return NULL;
    uint8_t *sliced = (uint8_t *)table + header;
    *table = (target_table){.slabs = sliced,
                            .split = (int)(first_target[spec->groups->split] / slab_targets),
                            .end = (int)slabs};
    index_groups(table, sliced + sliced_bytes, first_target, (uint32_t)groups, slab_targets / 8);
    kernel->slice(records, table->end, each_way, sliced);
    return table;
}

/* At its peak, building takes about three times the table's size. */
target_table *targets_build(const table_spec *spec, const checkerboard_kernel *kernel,
                            const worker *self, placements *found)
{
    const uint32_t slab_targets = (uint32_t)kernel->slab_bytes * 8;
    uint64_t *records = NULL;
    size_t count = 0;
    if (placements_list(spec, target_bits, self, found)) {
        lay_out(spec, found, slab_targets, found->spare);
        count = rounded_up(found->spare[spec->groups->count], slab_targets);
        records = in_group_order(spec, found, found->spare, count);
    }
    placements_free(found);
    target_table *table = records ? arrange(spec, kernel, records, found->spare, count) : NULL;
    free(records);
    return table;
}

uint64_t targets_bytes(const table_spec *spec, const checkerboard_kernel *kernel)
{
    const double share_of_index = 0.3;
    /* In targets: a group's padding and index, and a slab of padding for each tier. */
    const double for_a_group = 10;
    const double for_the_tiers = 2 * 8 * kernel->slab_bytes;
    const double each = 2 * spec->n / 8.0 + share_of_index;
    return (uint64_t)(each * (placements_in_table(spec) + for_a_group * (spec->groups->count + 1) +
                              for_the_tiers));
}
