/* Tallying tests every pair, and counts the matches of each cell. Its cost does not depend on
 * how many there are, so it serves the colours that have many.
 *
 * A group of queries leaves a count in each byte of a slab. Sixteen groups' counts are then
 * transposed, which turns the sum over a lane group's bytes into plain vector adds.
 */
#include "checkerboard/kernel/common.h"

/* Bytes are transposed within runs of 16. */
enum { RUN = 16, FULL = 0xff };

/* The bytes of one lane group within one run. */
typedef struct segment {
    uint16_t sums; /* where the transposed sums of its last byte are, in bytes */
    uint16_t group;
    uint8_t first, end;
} segment;

typedef struct workspace {
    part_masks masks;
    bits counts[BLOCK];  /* by query group */
    bits continues[RUN]; /* transposed: whether to add the byte before */
    /* Those that open their groups come first, and those that go on from the back. */
    segment segments[SLAB_BYTES];
    int opening, going_on;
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
        for (int i = 0; i < RUN; i++)
            rows[i] = zipped[i];
    }
}

/* Lists the segments of a slab. `group` is the first with a byte in it; returns the next one's. */
static int cut_segments(const pass *pass, int slab, int group, workspace *work)
{
    const uint32_t *start = pass->lanes->start;
    const int base = slab * SLAB_BYTES;
    int opening = 0;
    int going_on = SLAB_BYTES;
    for (int byte = most((int)start[group] - base, 0);
         byte < SLAB_BYTES && group < pass->windows[LANES].end;) {
        const int group_end = (int)start[group + 1] - base;
        const int end = least(group_end, byte / RUN * RUN + RUN);
        const bool opens = base + byte == (int)start[group];
        going_on -= !opens;
        work->segments[opens ? opening : going_on] =
            (segment){.sums = (uint16_t)((end - 1) % RUN * SLAB_BYTES + byte / RUN * RUN),
                      .group = (uint16_t)group,
                      .first = (uint8_t)byte,
                      .end = (uint8_t)end};
        opening += opens;
        group += end == group_end;
        byte = end;
    }
    work->opening = opening;
    work->going_on = going_on;

    const bits continues = bits_load(pass->lanes->continues + base);
    bits rows[RUN];
    for (int i = 0; i < RUN; i++)
        rows[i] = continues;
    transpose_runs(rows);
    for (int i = 0; i < RUN; i++)
        work->continues[i] = rows[i];
    return group;
}

/* No branch ends a group: groups are short, and would mispredict it. Counts stick at FULL. */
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
        work->counts[record_group(query[0]) % BLOCK] = counts;
    }
}

/* Sums each segment for the whole block. Returns whether any sum stuck at FULL. */
INLINE bool sum_segments(const workspace *work, bits sums[RUN])
{
    bits rows[RUN];
    for (int i = 0; i < RUN; i++)
        rows[i] = work->counts[i];
    transpose_runs(rows);
    bits sum = rows[0];
    bits full = bytes_join_full((bits){0}, sum);
    sums[0] = sum;
    for (int i = 1; i < RUN; i++) {
        sums[i] = sum = bytes_add_saturated(sum & work->continues[i], rows[i]);
        full = bytes_join_full(full, sum);
    }
    return bytes_any_full(full);
}

/* What a sum that stuck at FULL has lost. */
static uint32_t recount(const pass *pass, const workspace *work, const segment *segment, int group)
{
    const queries *queries = pass->queries;
    bits inside = {0};
    for (int byte = segment->first; byte < segment->end; byte++)
        ((uint8_t *)&inside)[byte] = FULL;
    uint32_t count = 0;
    for (uint32_t i = queries->start[group]; i < queries->start[group + 1]; i++) {
        const bits lanes = matches(&work->masks, queries->records[i], parts_of(pass)) & inside;
        for (int word = segment->first / 8; word <= (segment->end - 1) / 8; word++)
            count += (uint32_t)__builtin_popcountll(lanes[word]);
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
                                                     const bits *sums, window groups, sink *sink)
{
    for (int i = 0; i < SLAB_BYTES; i++) {
        const segment *segment = &work->segments[i];
        if (i >= work->opening && i < work->going_on)
            continue;
        for (int group = groups.first; group < groups.end; group++) {
            if (((const uint8_t *)sums)[segment->sums + group % BLOCK] != FULL)
                continue;
            const size_t cell = cell_index(group, segment->group, pass->lane_groups);
            const uint32_t lost = recount(pass, work, segment, group);
            if (sink->plane)
                sink->plane[cell] += lost;
            else
                sink->total += (uint64_t)lost * sink->weights[cell];
        }
    }
}

INLINE cells segment_sums(const bits *sums, const segment *segment, int vector)
{
    return cells_widen((const uint8_t *)sums + segment->sums + vector * CELLS);
}

INLINE void store_segments(const workspace *work, const bits *sums, cells *strips)
{
    for (int i = 0, end = work->opening; i < end; i++) {
        const segment segment = work->segments[i];
        for (int v = 0; v < STRIP_VECTORS; v++)
            strips[segment.group * STRIP_VECTORS + v] = segment_sums(sums, &segment, v);
    }
    for (int i = work->going_on; i < SLAB_BYTES; i++) {
        const segment segment = work->segments[i];
        for (int v = 0; v < STRIP_VECTORS; v++)
            strips[segment.group * STRIP_VECTORS + v] += segment_sums(sums, &segment, v);
    }
}

/* A block adds under 2^10 products of 8 by 32 bits, and a slab has at most 32 blocks. */
INLINE bits weigh_segments(const workspace *work, const bits *sums, const cells *strips, int first,
                           int end)
{
    bits products = {0};
    for (int i = first; i < end; i++) {
        const segment *segment = &work->segments[i];
        for (int v = 0; v < STRIP_VECTORS; v++)
            products += cells_multiply_pairs(segment_sums(sums, segment, v),
                                             strips[segment->group * STRIP_VECTORS + v]);
    }
    return products;
}

static void count_slab(const pass *pass, workspace *work, int end_group, sink *sink)
{
    const queries *queries = pass->queries;
    bits products = {0};
    for (window block = {.first = pass->windows[QUERIES].first}; block.first < end_group;
         block.first = block.end) {
        block.end = least(end_group, block.first / BLOCK * BLOCK + BLOCK);
        if (block.end - block.first < BLOCK)
            for (int i = 0; i < BLOCK; i++)
                work->counts[i] = (bits){0};
        WITH_PARTS(pass, count_bytes, work, queries->records + queries->start[block.first],
                   queries->records + queries->start[block.end]);
        bits sums[RUN];
        const bool stuck = sum_segments(work, sums);
        const size_t strips = cell_index(block.first / BLOCK * BLOCK, 0, pass->lane_groups);
        if (sink->plane) {
            store_segments(work, sums, (cells *)(sink->plane + strips));
        } else {
            const cells *weights = (const cells *)(sink->weights + strips);
            products += weigh_segments(work, sums, weights, 0, work->opening) +
                        weigh_segments(work, sums, weights, work->going_on, SLAB_BYTES);
        }
        if (stuck)
            mend_full_sums(pass, work, sums, block, sink);
    }
    for (int word = 0; word < SLAB_WORDS; word++)
        sink->total += products[word];
}

static void count_pass(const pass *pass, sink *sink)
{
    workspace *work = pass->scratch;
    const window *queries = &pass->windows[QUERIES];
    const window *lanes = &pass->windows[LANES];
    const bits all = ~(bits){0};
    int group = queries->first < queries->split ? lanes->first : lanes->split;
    for (int slab = (int)pass->lanes->start[group] / SLAB_BYTES;
         group < lanes->end && !worker_stopped(pass->worker); slab++) {
        group = cut_segments(pass, slab, group, work);
        KERNEL_SYMBOL(mask_parts)(pass, slab, &all, &work->masks);
        count_slab(pass, work, slab < pass->lanes->split ? queries->split : queries->end, sink);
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
