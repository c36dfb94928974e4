/* Tallying tests every pair, and counts the matches of each cell. Its cost does not depend on
 * how many there are, so it serves the colours that have many, in tables too small for a tree.
 *
 * A group of queries leaves a count in each byte of a slab. Sixteen groups' counts are then
 * transposed, which turns the sum over a target group's bytes into plain vector adds.
 */
#include "checkerboard/kernel/tally.h"

#include "checkerboard/kernel/masks.h"

#include <assert.h>

/* Counts are bytes, since they are nearly always small. One that sticks at FULL is made again.
 * Several blocks are finished at once, so that their chains of adds overlap. */
enum { FULL = 0xff, GROUPS_AT_ONCE = 4 * BLOCK };

typedef struct segment_list {
    const segment *first, *end;
} segment_list;

typedef struct tally_scratch {
    part_masks masks;
    bits counts[GROUPS_AT_ONCE]; /* by query group */
    bits continues[RUN_BYTES];   /* transposed: whether to add the byte before */
    uint32_t slab;
    segment_list segments;
    /* The queries that meet the slab, and by group, where they start. */
    const uint64_t *queries;
    const uint32_t *start;
    uint32_t sieved_start[MAX_QUERY_GROUPS + 1];
} tally_scratch;

_Static_assert(sizeof(tally_scratch) <= PASS_SCRATCH, "a pass has room for tallying");

static int first_group(const target_table *targets, uint32_t slab)
{
    return targets->segments[targets->lists[slab]].group;
}

static int last_group(const target_table *targets, uint32_t slab)
{
    return targets->segments[targets->lists[slab + 1] - 1].group;
}

/* Keeps the slab's segments of these groups, and returns whether there are any. */
INLINE bool keep_segments(segment_list *list, int first, int end)
{
    while (list->first < list->end && list->first->group < first)
        list->first++;
    while (list->first < list->end && list->end[-1].group >= end)
        list->end--;
    return list->first < list->end;
}

static void take_slab(const pass *pass, uint32_t slab, tally_scratch *work)
{
    const target_table *targets = pass->targets;
    work->slab = slab;
    work->segments = (segment_list){targets->segments + targets->lists[slab],
                                    targets->segments + targets->lists[slab + 1]};
    const bits continues = bits_load(targets->continues + (size_t)slab * SLAB_BYTES);
    bits rows[RUN_BYTES];
    UNROLLED
    for (int i = 0; i < RUN_BYTES; i++)
        rows[i] = continues;
    transpose_runs(rows);
    UNROLLED
    for (int i = 1; i < RUN_BYTES; i++)
        work->continues[i] = rows[i];
    KERNEL_SYMBOL(mask_parts)(pass, (int)slab, &work->masks);
}

/* The diagonals of a path, as the queries' table numbers them: see aim in pass.h. */
static uint64_t path_of_queries(const pass *pass, uint64_t path)
{
    const int each_way = diagonals_each_way(pass->n);
    uint64_t taken = 0;
    for (int falling = 0; falling < 2; falling++) {
        const int way = falling ^ (pass->aim.slope < 0);
        const uint64_t diagonals = path >> way * each_way & (((uint64_t)1 << each_way) - 1);
        const int shift = pass->aim.origin[way] - falling * MAX_HALF;
        taken |= (uint64_t)(uint32_t)(shift < 0 ? diagonals << -shift : diagonals >> shift)
                 << 32 * falling;
    }
    return taken;
}

/* Takes the queries that avoid a leaf's path, of the groups from `first` on, as far as there is
 * room. Returns the first group that is left. */
static int take_queries(const pass *pass, uint64_t path, int first, int end, tally_scratch *work)
{
    const query_table *table = pass->queries;
    work->queries = path ? pass->room : table->records;
    work->start = path ? work->sieved_start : table->start;
    if (!path)
        return end;
    const uint64_t taken = path_of_queries(pass, path);
    const uint64_t *records = table->records, *diagonals = table->diagonals;
    uint64_t *kept = pass->room;
    size_t count = work->sieved_start[first] = 0;
    for (int group = first; group < end; group++) {
        const size_t opening = count, stop = table->start[group + 1];
        if (count + stop - table->start[group] + 2 * SIEVE_SLACK > pass->room_records)
            return group;
        for (size_t i = table->start[group]; i < stop; i += SLAB_WORDS) {
            unsigned chosen = words_without(bits_load(diagonals + i), taken);
            if ((int)SLAB_WORDS > (int)QUERY_STEP && i + QUERY_STEP == stop)
                chosen &= (1U << QUERY_STEP) - 1;
            count += words_keep(kept + count, bits_load(records + i), chosen);
        }
        for (size_t i = 0; i < QUERY_STEP; i++)
            kept[count + i] = filler_query(group);
        kept[opening] &= ~((uint64_t)1 << CONTINUES_SHIFT);
        count = (count + (count == opening) + QUERY_STEP - 1) / QUERY_STEP * QUERY_STEP;
        work->sieved_start[group + 1] = (uint32_t)count;
    }
    return end;
}

/* The matches of one step of queries, by byte. Where they are `rare`, two queries seldom match the
 * same target, and one popcount then serves all four. */
INLINE bits count_step(const part_masks *masks, const uint64_t *query, bool rare, int parts)
{
    const bits a = matches(masks, &query[0], parts);
    const bits b = matches(masks, &query[1], parts);
    const bits c = matches(masks, &query[2], parts);
    const bits d = matches(masks, &query[3], parts);
    if (rare && __builtin_expect(!words_not_zero((a & b) | (c & d) | ((a | b) & (c | d))), true))
        return bytes_popcount((a | b) | (c | d));
    if (!SHUFFLES_BYTES) /* a popcount is then dearer than the carry-save adder that spares it */
        return bytes_popcount(a ^ b ^ c) + (bytes_popcount((a & b) | ((a ^ b) & c)) << 1) +
               bytes_popcount(d);
    return bytes_popcount(a) + bytes_popcount(b) + bytes_popcount(c) + bytes_popcount(d);
}

_Static_assert(QUERY_STEP == 4, "a step is written out");

/* No branch ends a group: groups are short, and would mispredict it. A step adds at most 32
 * to a byte, and counts stick at FULL. */
INLINE void count_bytes(tally_scratch *work, const uint64_t *query, const uint64_t *end, bool rare,
                        int parts)
{
    static const uint32_t keep[2] = {0, UINT32_MAX};
    bits counts = {0};
    for (; query < end; query += QUERY_STEP) {
        const bits step = count_step(&work->masks, query, rare, parts);
        counts &= bits_splat(keep[query[0] >> CONTINUES_SHIFT & 1]);
        counts = bytes_add_saturated(counts, step);
        work->counts[record_group(query[0]) % GROUPS_AT_ONCE] = counts;
    }
}

/* Sums each segment for the whole block. Returns whether any sum stuck at FULL. */
INLINE bool sum_segments(const tally_scratch *work, const bits counts[BLOCK], bits sums[RUN_BYTES])
{
    bits rows[RUN_BYTES];
    UNROLLED
    for (int i = 0; i < RUN_BYTES; i++)
        rows[i] = counts[i];
    transpose_runs(rows);
    bits sum = rows[0];
    bits full = bytes_join_full((bits){0}, sum);
    sums[0] = sum;
    UNROLLED
    for (int i = 1; i < RUN_BYTES; i++) {
        sums[i] = sum = bytes_add_saturated(sum & work->continues[i], rows[i]);
        full = bytes_join_full(full, sum);
    }
    return bytes_any_full(full);
}

/* What a sum that stuck at FULL has lost. */
static uint64_t recount(const pass *pass, const tally_scratch *work, segment segment, int group)
{
    const int run = segment.sums % SLAB_BYTES;
    const uint8_t *continues = pass->targets->continues + (size_t)work->slab * SLAB_BYTES;
    bits inside = {0};
    for (int byte = run + segment.sums / SLAB_BYTES, more = true; more; byte--) {
        ((uint8_t *)&inside)[byte] = FULL;
        more = byte > run && continues[byte];
    }
    uint64_t count = 0;
    for (uint32_t i = work->start[group]; i < work->start[group + 1]; i++) {
        const bits targets = matches(&work->masks, &work->queries[i], parts_of(pass)) & inside;
        for (int word = run / 8; word < (run + RUN_BYTES) / 8; word++)
            count += (uint64_t)__builtin_popcountll(targets[word]);
    }
    return count - FULL;
}

/* Where a pass's counts go: into `plane` if there is one, else times `weights` into `total`. */
typedef struct tally_output {
    uint32_t *plane;
    const uint32_t *weights;
    uint128 total;
} tally_output;

static __attribute__((noinline)) void mend_full_sums(const pass *pass, const tally_scratch *work,
                                                     segment_list list, const bits *sums, int block,
                                                     tally_output *output)
{
    for (const segment *segment = list.first; segment < list.end; segment++)
        for (int group = block; group < block + BLOCK; group++) {
            if (((const uint8_t *)sums)[segment->sums + group % BLOCK] != FULL)
                continue;
            const size_t cell = cell_index(group, segment->group, pass->target_groups);
            const uint64_t lost = recount(pass, work, *segment, group);
            if (output->plane)
                output->plane[cell] += (uint32_t)lost;
            else
                output->total += (uint128)lost * output->weights[cell];
        }
}

INLINE cells segment_sums(const bits *sums, segment segment, size_t vector)
{
    return cells_widen((const uint8_t *)sums + segment.sums + vector * CELLS);
}

INLINE void add_segments(segment_list list, const bits *sums, cells *strips)
{
    for (; list.first < list.end; list.first++) {
        const segment segment = *list.first;
        cells *strip = strips + (size_t)segment.group * STRIP_VECTORS;
        for (size_t v = 0; v < STRIP_VECTORS; v++)
            strip[v] += segment_sums(sums, segment, v);
    }
}

/* One call of count_groups adds at most 2^12 products of 8 by 32 bits: below 2^52. */
INLINE bits weigh_segments(segment_list list, const bits *sums, const cells *strips)
{
    bits products = {0};
    for (; list.first < list.end; list.first++) {
        const cells *strip = strips + (size_t)list.first->group * STRIP_VECTORS;
        for (size_t v = 0; v < STRIP_VECTORS; v++)
            products += cells_multiply_pairs(segment_sums(sums, *list.first, v), strip[v]);
    }
    return products;
}

/* Counts the query groups from `first` up to `end`, with no multiple of GROUPS_AT_ONCE between. */
static void count_groups(const pass *pass, tally_scratch *work, int first, int end,
                         tally_output *output)
{
    const int first_block = first / BLOCK * BLOCK;
    bits *const edges[2] = {&work->counts[first_block % GROUPS_AT_ONCE],
                            &work->counts[(end - 1) / BLOCK * BLOCK % GROUPS_AT_ONCE]};
    UNROLLED
    for (int i = 0; i < BLOCK; i++)
        edges[0][i] = edges[1][i] = (bits){0};
    const uint64_t *first_query = work->queries + work->start[first];
    const uint64_t *end_query = work->queries + work->start[end];
    if (pass->rare)
        WITH_PARTS(parts_of(pass), count_bytes, work, first_query, end_query, true);
    else
        WITH_PARTS(parts_of(pass), count_bytes, work, first_query, end_query, false);

    bits sums[GROUPS_AT_ONCE];
    bool stuck = false;
    for (int block = first_block; block < end; block += BLOCK)
        stuck |= sum_segments(work, &work->counts[block % GROUPS_AT_ONCE],
                              &sums[block % GROUPS_AT_ONCE]);
    bits products = {0};
    for (int block = first_block; block < end; block += BLOCK) {
        const bits *block_sums = &sums[block % GROUPS_AT_ONCE];
        const size_t strips = cell_index(block, 0, pass->target_groups);
        if (output->plane)
            add_segments(work->segments, block_sums, (cells *)(output->plane + strips));
        else
            products += weigh_segments(work->segments, block_sums,
                                       (const cells *)(output->weights + strips));
        if (stuck)
            mend_full_sums(pass, work, work->segments, block_sums, block, output);
    }
    for (int word = 0; word < SLAB_WORDS; word++)
        output->total += products[word];
}

static void count_range(const pass *pass, tally_scratch *work, int first, int end,
                        tally_output *output)
{
    for (int next = 0; first < end; first = next) {
        next = (first / GROUPS_AT_ONCE + 1) * GROUPS_AT_ONCE;
        count_groups(pass, work, first, least(end, next), output);
    }
}

/* Tier 1 of the query groups meets only the slab's targets of tier 1. */
static void count_slab(const pass *pass, tally_scratch *work, int first, int end,
                       tally_output *output)
{
    const group_range *targets = &pass->ranges[TARGETS];
    if (!keep_segments(&work->segments, targets->first, targets->end))
        return;
    const int split =
        work->segments.first->group < targets->split ? pass->ranges[QUERIES].split : end;
    count_range(pass, work, first, least(split, end), output);
    if (keep_segments(&work->segments, targets->split, targets->end))
        count_range(pass, work, most(first, split), end, output);
}

static void count_leaf(const pass *pass, slab_leaf leaf, tally_output *output)
{
    tally_scratch *work = pass->worker->scratch;
    const group_range *queries = &pass->ranges[QUERIES], *targets = &pass->ranges[TARGETS];
    while (leaf.first < leaf.end && last_group(pass->targets, leaf.first) < targets->first)
        leaf.first++;
    while (leaf.first < leaf.end && first_group(pass->targets, leaf.end - 1) >= targets->end)
        leaf.end--;
    if (leaf.first == leaf.end)
        return;
    const bool has_tier_1 =
        last_group(pass->targets, leaf.end - 1) >= targets->split && targets->split < targets->end;
    const int end = has_tier_1 ? queries->end : queries->split;
    for (int first = queries->first, next = 0; first < end; first = next) {
        next = take_queries(pass, leaf.path, first, end, work);
        assert(next > first);
        for (uint32_t slab = leaf.first; slab < leaf.end && !worker_stopped(pass->worker); slab++) {
            take_slab(pass, slab, work);
            count_slab(pass, work, first, next, output);
        }
    }
}

static void count_pass(const pass *pass, tally_output *output)
{
    for (const slab_leaf *leaf = pass->targets->leaves;
         leaf < pass->targets->leaves_end && !worker_stopped(pass->worker); leaf++)
        count_leaf(pass, *leaf, output);
}

/* No colour of more than 16 queens is tallied, so a cell is at most 8! * 8! < 2^31. */
void KERNEL_SYMBOL(tally)(const pass *pass, uint32_t *plane)
{
    count_pass(pass, &(tally_output){.plane = plane});
}

uint128 KERNEL_SYMBOL(tally_weighted)(const pass *pass, const uint32_t *weights)
{
    tally_output output = {.weights = weights};
    count_pass(pass, &output);
    return output.total;
}
