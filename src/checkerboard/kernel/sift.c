/* Sifting skips most pairs, and visits each match. It serves the colours that have few.
 *
 * The lanes of a slab all take the diagonals on its path, so a query that takes one of those
 * matches none of them. Slabs come in the order of a tree, whose every branch sieves the
 * queries that its parent left.
 */
#include "checkerboard/kernel/common.h"

#include <string.h>

enum { HITS = 128 };

/* A query that has matches left in the slab. */
typedef struct hit {
    uint8_t words; /* a bit for each word that has one */
    uint8_t index; /* of its vector in `lanes` */
    uint16_t group;
} hit;

typedef struct workspace {
    part_masks masks;
    bits lanes[HITS];
    hit hits[2 * HITS];
    uint32_t strip_of[1 << GROUP_BITS]; /* by query group: its cell against lane group 0 */
} workspace;

_Static_assert(sizeof(workspace) <= PASS_SCRATCH, "a pass has room for its workspace");

typedef struct query_list {
    const uint64_t *records;
    size_t count;
    uint64_t *spare; /* the first record of the pass's spare room that it leaves free */
} query_list;

/* Takes one match from each hit in turn, and queues it again if it has more, so that no branch
 * depends on how many it has. HITS * SLAB_LANES weights of 32 bits stay below 2^48. */
static uint64_t weigh_hits(workspace *work, size_t end, const uint16_t *lane_group,
                           const uint32_t *weights)
{
    uint64_t total = 0;
    for (size_t next = 0; next != end; next++) {
        hit hit = work->hits[next % (2 * HITS)];
        const unsigned word = (unsigned)__builtin_ctz(hit.words);
        uint64_t *lanes = (uint64_t *)&work->lanes[hit.index] + word;
        const unsigned lane = 64 * word + (unsigned)__builtin_ctzll(*lanes);
        total += weights[work->strip_of[hit.group] + (size_t)BLOCK * lane_group[lane]];
        *lanes &= *lanes - 1;
        hit.words &= (uint8_t)(hit.words - !*lanes);
        work->hits[end % (2 * HITS)] = hit;
        end += hit.words != 0;
    }
    return total;
}

INLINE size_t find_hits(workspace *work, const uint64_t *query, size_t count, size_t hits,
                        uint64_t columns, int parts)
{
    for (const uint64_t *end = query + count; query < end; query++) {
        const bits lanes = matches(&work->masks, *query & columns, parts);
        const unsigned words = words_not_zero(lanes);
        work->lanes[hits] = lanes;
        work->hits[hits] = (hit){(uint8_t)words, (uint8_t)hits, (uint16_t)record_group(*query)};
        hits += words != 0;
    }
    return hits;
}

/* The first lane of a slab whose group is not below `group`. */
static int lane_bound(const uint16_t *lane_group, int group)
{
    int lane = 0;
    for (int step = SLAB_LANES / 2; step > 0; step /= 2)
        lane += lane_group[lane + step - 1] < group ? step : 0;
    return lane + (lane_group[lane] < group);
}

static bits lanes_below(int lane)
{
    bits below;
    for (int word = 0; word < SLAB_WORDS; word++) {
        const int count = most(lane - 64 * word, 0);
        below[word] = count < 64 ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
    }
    return below;
}

static uint128 match_slab(const pass *pass, int slab, query_list list, const uint32_t *weights)
{
    workspace *work = pass->scratch;
    const uint16_t *lane_group = pass->lanes->group + (size_t)slab * SLAB_LANES;
    const window *window = &pass->windows[LANES];
    const bits wanted = slab < pass->lanes->split
                            ? ~lanes_below(lane_bound(lane_group, window->first))
                            : lanes_below(lane_bound(lane_group, window->end));
    if (list.count == 0 || !words_not_zero(wanted))
        return 0;
    KERNEL_SYMBOL(mask_parts)(pass, slab, &wanted, &work->masks);
    const uint64_t columns = ((uint64_t)1 << pass->queries->signature.shift) - 1;
    uint128 total = 0;
    for (size_t done = 0, hits = 0; done < list.count;) {
        const size_t step = list.count - done < HITS - hits ? list.count - done : HITS - hits;
        hits = WITH_PARTS(pass, find_hits, work, list.records + done, step, hits, columns);
        done += step;
        if (hits > HITS / 2 || done == list.count) {
            total += weigh_hits(work, hits, lane_group, weights);
            hits = 0;
        }
    }
    return total;
}

/* The queries of `list` that do not take one of the lanes' diagonals. Sieving only saves time,
 * so it is left out where the records do not show that diagonal, or there is no room. */
static query_list sieved(const pass *pass, query_list list, int diagonal)
{
    const int falling = diagonal >= pass->directed;
    const uint64_t bit = signature_bit(&pass->queries->signature, falling ^ (pass->slope < 0),
                                       diagonal - falling * pass->directed - pass->origin[falling]);
    const size_t room = (size_t)(pass->spare + pass->spare_records - list.spare);
    if (!bit || room < list.count + SLAB_WORDS)
        return list;
    uint64_t *kept = list.spare;
    size_t i = 0;
    for (; i + SLAB_WORDS <= list.count; i += SLAB_WORDS) {
        const bits records = bits_load(list.records + i);
        kept += words_keep(kept, records, words_without(records, bit));
    }
    for (; i < list.count; i++) {
        *kept = list.records[i];
        kept += !(list.records[i] & bit);
    }
    return (query_list){list.spare, (size_t)(kept - list.spare), kept};
}

static uint128 sift_tier(const pass *pass, window slabs, int end_group, const uint32_t *weights)
{
    const uint32_t *start = pass->queries->start;
    const uint32_t first = start[pass->windows[QUERIES].first];
    query_list lists[MAX_PATH + 1];
    lists[0] = (query_list){pass->queries->records + first, start[end_group] - first, pass->spare};
    uint128 total = 0;
    for (int slab = slabs.first; slab < slabs.end && !worker_stopped(pass->worker); slab++) {
        const slab_path *path = &pass->lanes->paths[slab];
        for (int depth = path->shared; depth < path->length; depth++)
            lists[depth + 1] = sieved(pass, lists[depth], path->diagonals[depth]);
        total += match_slab(pass, slab, lists[path->length], weights);
    }
    return total;
}

uint128 KERNEL_SYMBOL(sift)(const pass *pass, const uint32_t *weights)
{
    workspace *work = pass->scratch;
    const window *queries = &pass->windows[QUERIES];
    const lanes *lanes = pass->lanes;
    for (int group = queries->first; group < queries->end; group++)
        work->strip_of[group] = (uint32_t)cell_index(group, 0, pass->lane_groups);
    return sift_tier(pass, (window){.end = lanes->split}, queries->split, weights) +
           sift_tier(pass, (window){.first = lanes->split, .end = lanes->end}, queries->end,
                     weights);
}
