#include "checkerboard/targets.h"

#include "checkerboard/forks.h"

#include <stdlib.h>
#include <string.h>

enum {
    ALIGNMENT = 64, /* of the widest vector */
    /* Smaller leaves would rule out more pairs, but would not repay sieving the queries. */
    LEAF_SLABS = 10
};

static size_t rounded_up(size_t count, size_t step) { return (count + step - 1) / step * step; }

/* The targets while they are cut into leaves. They move only in whole bytes of one group. */
typedef struct slab_builder {
    uint32_t slab_bytes, least; /* `least` is the targets of a leaf, or 0 for no forks */
    uint32_t bytes;             /* without the padding of the last slab */
    uint64_t *records;
    uint16_t *groups; /* by byte */
    slab_leaf *leaves;
    uint32_t leaf_count;
    /* Room for what a fork leaves behind, and by a group's first byte, for the bytes that it takes.
     */
    uint64_t *spare;
    uint16_t *spare_groups, *taken;
} slab_builder;

/* Makes one allocation, which begins with the records. Returns false if memory runs out. */
static bool lay_out(slab_builder *builder, const table_spec *spec, const placements *found)
{
    uint32_t *next = found->spare;
    for (int group = 0; group < spec->groups->count; group++) {
        next[group] = 8 * builder->bytes;
        builder->bytes += (found->sizes[group] + 7) / 8;
    }
    const size_t bytes = rounded_up(builder->bytes, builder->slab_bytes);
    const size_t slabs = bytes / builder->slab_bytes, spare = builder->least ? 8 * bytes : 0;
    builder->records = malloc((8 * bytes + spare + 1) * sizeof(uint64_t) +
                              (slabs + 1) * sizeof(slab_leaf) + 3 * bytes * sizeof(uint16_t));
    if (!builder->records)
        return false;
    builder->spare = builder->records + 8 * bytes;
    builder->leaves = (slab_leaf *)(builder->spare + spare + 1);
    builder->groups = (uint16_t *)(builder->leaves + slabs + 1);
    builder->spare_groups = builder->groups + bytes;
    builder->taken = builder->spare_groups + bytes;
    for (uint32_t i = 0; i < found->count; i++)
        builder->records[next[found->labels[i]]++] = found->records[i];
    const uint64_t padding = ((uint64_t)2 << 2 * diagonals_each_way(spec->n)) - 1;
    for (int group = 0; group < spec->groups->count; group++) {
        for (uint32_t byte = (next[group] - found->sizes[group]) / 8; 8 * byte < next[group];
             byte++)
            builder->groups[byte] = (uint16_t)group;
        while (next[group] % 8)
            builder->records[next[group]++] = padding;
    }
    for (size_t i = 8 * (size_t)builder->bytes; i < 8 * bytes; i++)
        builder->records[i] = padding;
    return true;
}

static uint32_t group_end(const uint16_t *groups, uint32_t byte, uint32_t end)
{
    const uint16_t group = groups[byte];
    while (++byte < end && groups[byte] == group)
        continue;
    return byte;
}

/* How many bytes the takers of a diagonal fill, in all the groups of a branch. */
static uint32_t count_takers(const slab_builder *builder, const branch *at, int diagonal)
{
    const uint32_t end = (at->first + at->count) / 8;
    uint32_t sum = 0;
    for (uint32_t byte = at->first / 8, next = 0; byte < end; byte = next) {
        next = group_end(builder->groups, byte, end);
        uint64_t takers = 0;
        for (const uint64_t *eight = builder->records + 8 * (size_t)byte;
             eight < builder->records + 8 * (size_t)next; eight += 8)
            for (int i = 0; i < 8; i++)
                takers += eight[i] >> diagonal & 1;
        sum += builder->taken[byte] = (uint16_t)(takers / 8);
    }
    return sum;
}

/* Moves so many of those bytes to the front. The other takers stay with the rest, as they may. */
static void move_takers(const slab_builder *builder, const branch *at, int diagonal, uint32_t bytes)
{
    const uint32_t end = (at->first + at->count) / 8;
    uint64_t *front = builder->records + at->first, *behind = builder->spare;
    uint16_t *front_group = builder->groups + at->first / 8, *behind_group = builder->spare_groups;
    for (uint32_t byte = at->first / 8, next = 0; byte < end; byte = next) {
        next = group_end(builder->groups, byte, end);
        const uint16_t group = builder->groups[byte];
        const uint32_t moved = builder->taken[byte] < bytes ? builder->taken[byte] : bytes;
        const uint64_t *record = builder->records + 8 * (size_t)byte;
        for (const uint64_t *full = front + 8 * (size_t)moved; front < full; record++) {
            const uint64_t each = *record, takes = each >> diagonal & 1;
            *front = *behind = each;
            front += takes;
            behind += 1 - takes;
        }
        while (record < builder->records + 8 * (size_t)next)
            *behind++ = *record++;
        for (uint32_t i = 0; i < next - byte; i++)
            *(i < moved ? front_group++ : behind_group++) = group;
        bytes -= moved;
    }
    memcpy(front, builder->spare, (size_t)(behind - builder->spare) * sizeof *front);
    memcpy(front_group, builder->spare_groups,
           (size_t)(behind_group - builder->spare_groups) * sizeof *front_group);
}

static void grow(slab_builder *builder, branch at)
{
    for (uint64_t fork = 0;
         builder->least && (fork = branch_best_fork(&at, builder->records, builder->least));) {
        const int diagonal = __builtin_ctzll(fork);
        const uint32_t bytes =
            count_takers(builder, &at, diagonal) / builder->slab_bytes * builder->slab_bytes;
        if (2 * 8 * bytes < builder->least)
            break;
        move_takers(builder, &at, diagonal, bytes);
        grow(builder, branch_fork(&at, fork, 8 * bytes));
    }
    const uint32_t slab = 8 * builder->slab_bytes;
    if (at.count > 0)
        builder->leaves[builder->leaf_count++] =
            (slab_leaf){at.path, at.first / slab, (at.first + at.count - 1) / slab + 1};
}

/* Returns how many there are. If `segments` is NULL, that is all. */
static uint32_t list_segments(const slab_builder *builder, segment *segments, uint32_t *lists)
{
    const uint32_t slab_bytes = builder->slab_bytes;
    uint32_t count = 0;
    for (uint32_t byte = 0; byte < builder->bytes; byte++) {
        const uint32_t next = byte + 1;
        if (next < builder->bytes && next % RUN_BYTES &&
            builder->groups[next] == builder->groups[byte])
            continue;
        if (segments) {
            segments[count] =
                (segment){builder->groups[byte], (uint16_t)(byte % RUN_BYTES * slab_bytes +
                                                            (byte & (slab_bytes - RUN_BYTES)))};
            lists[byte / slab_bytes + 1] = count + 1;
        }
        count++;
    }
    return count;
}

static target_table *arrange(const slab_builder *builder, const checkerboard_kernel *kernel, int n)
{
    const size_t bytes = rounded_up(builder->bytes, builder->slab_bytes);
    const size_t slabs = bytes / builder->slab_bytes;
    const size_t sliced = rounded_up(sizeof(target_table), ALIGNMENT);
    const size_t continues = sliced + bytes * (size_t)(2 * diagonals_each_way(n) + 1);
    const size_t leaves = continues + bytes;
    const size_t lists = leaves + builder->leaf_count * sizeof(slab_leaf);
    const size_t segments = lists + (slabs + 1) * sizeof(uint32_t);
    const size_t end = segments + list_segments(builder, NULL, NULL) * sizeof(segment);
    uint8_t *memory = aligned_alloc(ALIGNMENT, rounded_up(end, ALIGNMENT));
    if (!memory)
        return NULL;
    kernel->slice(builder->records, (int)slabs, diagonals_each_way(n), memory + sliced);
    for (size_t byte = 0; byte < bytes; byte++)
        memory[continues + byte] =
            byte > 0 && byte < builder->bytes && builder->groups[byte] == builder->groups[byte - 1]
                ? 0xff
                : 0;
    memcpy(memory + leaves, builder->leaves, lists - leaves);
    *(uint32_t *)(memory + lists) = 0;
    list_segments(builder, (segment *)(memory + segments), (uint32_t *)(memory + lists));
    target_table *table = (target_table *)memory;
    *table = (target_table){.slabs = memory + sliced,
                            .leaves = (const slab_leaf *)(memory + leaves),
                            .leaves_end = (const slab_leaf *)(memory + lists),
                            .continues = memory + continues,
                            .segments = (const segment *)(memory + segments),
                            .lists = (const uint32_t *)(memory + lists)};
    return table;
}

target_table *targets_build(const table_spec *spec, const checkerboard_kernel *kernel,
                            const worker *self, placements *found)
{
    slab_builder builder = {.slab_bytes = (uint32_t)kernel->slab_bytes,
                            .least =
                                spec->forked ? 8 * LEAF_SLABS * (uint32_t)kernel->slab_bytes : 0};
    const bool listed =
        placements_list(spec, target_bits, self, found) && lay_out(&builder, spec, found);
    placements_free(found);
    branch root = {.count = 8 * builder.bytes};
    if (listed && builder.least)
        root = branch_root(builder.records, root.count);
    target_table *table = NULL;
    if (listed && (root.stand_ins || !builder.least)) {
        grow(&builder, root);
        table = arrange(&builder, kernel, spec->n);
    }
    free(root.stand_ins);
    free(builder.records);
    return table;
}

uint64_t targets_bytes(const table_spec *spec, const checkerboard_kernel *kernel)
{
    const double share_of_index = spec->forked ? 0.7 : 0.3;
    /* In targets: a group's padding and index, and the last slab's. */
    const double for_a_group = 10;
    const double for_the_last = 8 * kernel->slab_bytes;
    const double each = 2 * spec->n / 8.0 + share_of_index;
    return (uint64_t)(each * (placements_in_table(spec) + for_a_group * (spec->groups->count + 1) +
                              for_the_last));
}
