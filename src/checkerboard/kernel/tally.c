/* Tallying tests every pair, and counts the matches of each cell. Its cost does not depend on
 * how many there are, so it serves the colours that have many.
 *
 * A group of queries leaves a count in each byte of a slab. Sixteen groups' counts are then
 * transposed, which turns the sum over a lane group's bytes into plain vector adds.
 */
#include "checkerboard/kernel/common.h"

/* Counts are bytes, since they are nearly always small. One that sticks at FULL is made again.
 * Blocks are finished a span at a time, so that their chains of adds overlap. */
enum { FULL = 0xff, SPAN = 4 * BLOCK };

typedef struct segment_list {
    const segment *first, *end;
} segment_list;

typedef struct workspace {
    part_masks masks;
    bits counts[SPAN];   /* by query group */
    bits continues[RUN]; /* transposed: whether to add the byte before */
    int slab;
    segment_list opening, going_on;
} workspace;

_Static_assert(sizeof(workspace) <= PASS_SCRATCH, "a pass has room for its workspace");

INLINE void transpose_runs(bits rows[RUN])
{
    for (int step = 1; step < RUN; step *= 2) {
        bits zipped[RUN];
        for (int i = 0; i < RUN / 2; i++) {
            zipped[2 * i] = bytes_zip_low(rows[i], rows[i + RUN / 2]);
            zipped[2 * i + 1] = bytes_zip_high(rows[i], rows[i + RUN / 2]);
        }
        UNROLLED
        for (int i = 0; i < RUN; i++)
            rows[i] = zipped[i];
    }
}

static segment_list segments_within(const pass *pass, int list)
{
    const lane_table *lanes = pass->lanes;
    segment_list within = {lanes->segments + lanes->lists[list],
                           lanes->segments + lanes->lists[list + 1]};
    while (within.first < within.end && within.first->group < pass->windows[LANES].first)
        within.first++;
    while (within.first < within.end && within.end[-1].group >= pass->windows[LANES].end)
        within.end--;
    return within;
}

static void take_slab(const pass *pass, int slab, workspace *work)
{
    work->slab = slab;
    work->opening = segments_within(pass, 2 * slab);
    work->going_on = segments_within(pass, 2 * slab + 1);
    const bits continues = bits_load(pass->lanes->continues + (ptrdiff_t)slab * SLAB_BYTES);
    bits rows[RUN];
    UNROLLED
    for (int i = 0; i < RUN; i++)
        rows[i] = continues;
    transpose_runs(rows);
    UNROLLED
    for (int i = 1; i < RUN; i++)
        work->continues[i] = rows[i];
    const bits all = ~(bits){0};
    KERNEL_SYMBOL(mask_parts)(pass, slab, &all, &work->masks);
}

/* No branch ends a group: groups are short, and would mispredict it. A chunk adds at most 32
 * to a byte, and counts stick at FULL. */
INLINE void count_bytes(workspace *work, const uint64_t *query, const uint64_t *end, int parts)
{
    static const uint32_t keep[2] = {0, UINT32_MAX};
    bits counts = {0};
    for (; query < end; query += CHUNK) {
        bits chunk = bytes_popcount(matches(&work->masks, query[0], parts));
        for (int i = 1; i < CHUNK; i++)
            chunk += bytes_popcount(matches(&work->masks, query[i], parts));
        counts &= bits_splat(keep[query[0] >> CONTINUES_SHIFT & 1]);
        counts = bytes_add_saturated(counts, chunk);
        work->counts[record_group(query[0]) % SPAN] = counts;
    }
}

/* Sums each segment for the whole block. Returns whether any sum stuck at FULL. */
INLINE bool sum_segments(const workspace *work, const bits counts[BLOCK], bits sums[RUN])
{
    bits rows[RUN];
    UNROLLED
    for (int i = 0; i < RUN; i++)
        rows[i] = counts[i];
    transpose_runs(rows);
    bits sum = rows[0];
    bits full = bytes_join_full((bits){0}, sum);
    sums[0] = sum;
    UNROLLED
    for (int i = 1; i < RUN; i++) {
        sums[i] = sum = bytes_add_saturated(sum & work->continues[i], rows[i]);
        full = bytes_join_full(full, sum);
    }
    return bytes_any_full(full);
}

/* What a sum that stuck at FULL has lost. */
static uint64_t recount(const pass *pass, const workspace *work, segment segment, int group)
{
    const int run = segment.sums % SLAB_BYTES;
    const int first = (int)pass->lanes->start[segment.group] - work->slab * SLAB_BYTES;
    bits inside = {0};
    for (int byte = most(first, run); byte <= run + segment.sums / SLAB_BYTES; byte++)
        ((uint8_t *)&inside)[byte] = FULL;
    const query_table *queries = pass->queries;
    uint64_t count = 0;
    for (uint32_t i = queries->start[group]; i < queries->start[group + 1]; i++) {
        const bits lanes = matches(&work->masks, queries->records[i], parts_of(pass)) & inside;
        for (int word = run / 8; word < (run + RUN) / 8; word++)
            count += (uint64_t)__builtin_popcountll(lanes[word]);
    }
    return count - FULL;
}

/* Where a pass's counts go: into `plane` if there is one, else times `weights` into `total`. */
typedef struct sink {
    uint32_t *plane;
    const uint32_t *weights;
    uint128 total;
} sink;

static __attribute__((noinline)) void mend_full_sums(const pass *pass, const workspace *work,
                                                     segment_list list, const bits *sums, int block,
                                                     sink *sink)
{
    for (const segment *segment = list.first; segment < list.end; segment++)
        for (int group = block; group < block + BLOCK; group++) {
            if (((const uint8_t *)sums)[segment->sums + group % BLOCK] != FULL)
                continue;
            const size_t cell = cell_index(group, segment->group, pass->lane_groups);
            const uint64_t lost = recount(pass, work, *segment, group);
            if (sink->plane)
                sink->plane[cell] += (uint32_t)lost;
            else
                sink->total += (uint128)lost * sink->weights[cell];
        }
}

INLINE cells segment_sums(const bits *sums, segment segment, size_t vector)
{
    return cells_widen((const uint8_t *)sums + segment.sums + vector * CELLS);
}

INLINE void store_segments(segment_list list, const bits *sums, cells *strips, bool opening)
{
    for (; list.first < list.end; list.first++) {
        const segment segment = *list.first;
        cells *strip = strips + (size_t)segment.group * STRIP;
        for (size_t v = 0; v < STRIP; v++)
            strip[v] = segment_sums(sums, segment, v) + (opening ? (cells){0} : strip[v]);
    }
}

/* A span adds at most 2^12 products of 8 by 32 bits: below 2^52. */
INLINE bits weigh_segments(segment_list list, const bits *sums, const cells *strips)
{
    bits products = {0};
    for (; list.first < list.end; list.first++) {
        const cells *strip = strips + (size_t)list.first->group * STRIP;
        for (size_t v = 0; v < STRIP; v++)
            products += cells_multiply_pairs(segment_sums(sums, *list.first, v), strip[v]);
    }
    return products;
}

/* Counts the query groups from `first` up to `end`, which lie within one SPAN. */
static void count_span(const pass *pass, workspace *work, int first, int end, sink *sink)
{
    const query_table *queries = pass->queries;
    const int first_block = first / BLOCK * BLOCK;
    bits *const edges[2] = {&work->counts[first_block % SPAN],
                            &work->counts[(end - 1) / BLOCK * BLOCK % SPAN]};
    UNROLLED
    for (int i = 0; i < BLOCK; i++)
        edges[0][i] = edges[1][i] = (bits){0};
    WITH_PARTS(pass, count_bytes, work, queries->records + queries->start[first],
               queries->records + queries->start[end]);

    bits sums[SPAN];
    bool stuck = false;
    for (int block = first_block; block < end; block += BLOCK)
        stuck |= sum_segments(work, &work->counts[block % SPAN], &sums[block % SPAN]);
    bits products = {0};
    for (int block = first_block; block < end; block += BLOCK) {
        const bits *block_sums = &sums[block % SPAN];
        const size_t strips = cell_index(block, 0, pass->lane_groups);
        if (sink->plane) {
            store_segments(work->opening, block_sums, (cells *)(sink->plane + strips), true);
            store_segments(work->going_on, block_sums, (cells *)(sink->plane + strips), false);
        } else {
            const cells *weights = (const cells *)(sink->weights + strips);
            products += weigh_segments(work->opening, block_sums, weights) +
                        weigh_segments(work->going_on, block_sums, weights);
        }
        if (stuck) {
            mend_full_sums(pass, work, work->opening, block_sums, block, sink);
            mend_full_sums(pass, work, work->going_on, block_sums, block, sink);
        }
    }
    for (int word = 0; word < SLAB_WORDS; word++)
        sink->total += products[word];
}

static void count_pass(const pass *pass, sink *sink)
{
    workspace *work = pass->scratch;
    const window *queries = &pass->windows[QUERIES];
    const uint32_t *start = pass->lanes->start;
    const uint32_t end_byte = start[pass->windows[LANES].end];
    for (uint32_t slab = start[pass->windows[LANES].first] / SLAB_BYTES;
         slab * SLAB_BYTES < end_byte && !worker_stopped(pass->worker); slab++) {
        const int end = (int)slab < pass->lanes->split ? queries->split : queries->end;
        take_slab(pass, (int)slab, work);
        for (int first = queries->first; first < end; first = first / SPAN * SPAN + SPAN)
            count_span(pass, work, first, least(end, first / SPAN * SPAN + SPAN), sink);
    }
}

/* A light cell is below 2^24: see MAX_LIGHT_GROUP. */
void KERNEL_SYMBOL(tally)(const pass *pass, uint32_t *plane)
{
    count_pass(pass, &(sink){.plane = plane});
}

uint128 KERNEL_SYMBOL(dot)(const pass *pass, const uint32_t *weights)
{
    sink sink = {.weights = weights};
    count_pass(pass, &sink);
    return sink.total;
}
