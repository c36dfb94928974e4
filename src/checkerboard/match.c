#include "checkerboard/match.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)PLACEMENTS_SCRATCH <= (int)PASS_SCRATCH, "building tables fits the scratch");

/* Tables that are large, or that hold few matches, repay a tree. */
method match_method(method asked, const checkerboard_kernel *kernel, int n, int queens)
{
    enum {
        JOINS_FROM_N = 17,
        /* On a board this wide, groups are as large as with one queen more on a smaller one. */
        WIDE_FROM_N = 26,
        /* A larger tree leaves more matches in each test, so the sparse join starts later. */
        SPARSE_FROM_TWICE_N_LESS = 9
    };
    if (asked != FASTEST_METHOD)
        return asked;
    const int sparseness = sparseness_of(n, queens);
    const bool large = queens + (n >= WIDE_FROM_N) >= kernel->joins_from_queens;
    if (n < JOINS_FROM_N || (!large && sparseness < kernel->joins_from_sparseness))
        return sparseness < kernel->rare_from_sparseness ? TALLY : RARE_TALLY;
    const bool sparse = sparseness >= 2 * n - SPARSE_FROM_TWICE_N_LESS;
    return sparse || !kernel->shuffles_bytes ? SPARSE_JOIN : DENSE_JOIN;
}

/* The join's room:
 *
 *     | pieces | counts | the chunk's queries | twice as much, to sieve them | slack |
 */
enum {
    PIECE_BYTES = MAX_SEATS * sizeof(chunk_piece) / CACHE_LINE * CACHE_LINE + CACHE_LINE,
    SLACK_QUERIES = 512,
    /* No colour of more than 16 queens is tallied, so a group has at most 8! queries. */
    SIEVE_ROOM = 1 << 16,
    /* A dense join touches all its counts, so fewer seats keep them in a nearer cache. */
    DENSE_SEATS = 144,
    /* With this many, even the deepest leaves of N=30 get a few slabs. */
    MOST_QUERIES = 1 << 18
};

static int most_seats(int n, method method)
{
    const int spare_bits = 64 - 2 * diagonals_each_way(n);
    const int wanted = method == DENSE_JOIN ? DENSE_SEATS : MAX_SEATS;
    return spare_bits < 8 ? 1 << spare_bits : wanted;
}

static size_t counts_bytes(int n, method method, int labels)
{
    return (size_t)labels * counts_stride(most_seats(n, method)) * sizeof(uint16_t);
}

size_t match_room(const table_spec *like, int labels)
{
    const int n = like->n;
    const method method = like->method;
    if (!is_join(method))
        return like->forked ? SIEVE_ROOM * sizeof(uint64_t) : 0;
    const double group_size = placements_in_table(like) / fmax(like->groups->count, 1);
    const double wanted = fmin(most_seats(n, method) * group_size, MOST_QUERIES);
    const size_t queries = (size_t)fmax(wanted, LEAST_SIEVE_ROOM);
    return PIECE_BYTES + counts_bytes(n, method, labels) +
           (3 * queries + SLACK_QUERIES) * sizeof(uint64_t);
}

/* Slides queries' diagonals onto the targets', and drops those that no target can reach. */
static void add_queries(chunk *chunk, const aim *aim, const uint64_t *records, size_t count,
                        int seat)
{
    const int each_way = chunk->seat_shift / 2;
    const uint64_t reached = ((uint64_t)1 << each_way) - 1;
    /* Where the slope is negative, the queries' rising diagonals are the targets' falling ones. */
    const int turned = aim->slope < 0;
    const int rising = 32 - aim->origin[turned];
    const int falling = 32 - aim->origin[!turned] + MAX_HALF;
    const uint64_t top = (uint64_t)seat << chunk->seat_shift;
    uint64_t *restrict queries = chunk->queries + chunk->query_count;
    for (size_t i = 0; i < count; i++)
        queries[i] = top | (records[i] << 32 >> rising & reached) << (turned ? each_way : 0) |
                     (records[i] >> 32 << 32 >> falling & reached) << (turned ? 0 : each_way);
    chunk->query_count += count;
}

static uint128 finish_chunk(const match_task *task, chunk *chunk)
{
    const bool has_work = chunk->query_count > 0 && !worker_stopped(task->worker);
    const uint128 total = has_work ? task->kernel->join(chunk) : 0;
    chunk->query_count = chunk->members = 0;
    chunk->seats = chunk->piece_count = 0;
    return total;
}

static int take_seat(chunk *chunk, const fan_pass *pass, int group)
{
    chunk_piece *last = &chunk->pieces[chunk->piece_count ? chunk->piece_count - 1 : 0];
    if (chunk->piece_count && last->pass == pass && last->end == group && group % BLOCK)
        last->end++;
    else
        chunk->pieces[chunk->piece_count++] = (chunk_piece){pass, group, group + 1, chunk->seats};
    chunk->members |= pass->members;
    return chunk->seats++;
}

/* Joins one tier of the queries of some passes, in chunks of about equal size. */
static uint128 join_tier(const match_task *task, chunk *chunk, const fan_pass *passes, int count,
                         int tier)
{
    const group_range *queries = &task->ranges[QUERIES];
    const group_range *targets = &task->ranges[TARGETS];
    const int first = tier ? queries->split : queries->first;
    const int end = tier ? queries->end : queries->split;
    chunk->first_target = tier ? targets->split : targets->first;
    chunk->end_target = targets->end;
    if (first >= end || chunk->first_target >= chunk->end_target)
        return 0;
    const int groups = (end - first) * count;
    const int chunks = (groups - 1) / most_seats(task->n, task->method) + 1;
    const int seats = (groups - 1) / chunks + 1;
    const size_t most_queries = (size_t)(chunk->room_end - chunk->queries) / 3;
    uint128 total = 0;
    for (const fan_pass *pass = passes; pass < passes + count; pass++)
        for (int group = first; group < end; group++) {
            const uint32_t *start = &pass->queries->start[group];
            for (size_t at = start[0], taken = 0; at < start[1]; at += taken) {
                if (chunk->seats == seats || chunk->query_count == most_queries)
                    total += finish_chunk(task, chunk);
                const size_t room = most_queries - chunk->query_count;
                taken = start[1] - at < room ? start[1] - at : room;
                add_queries(chunk, &pass->aim, pass->queries->records + at, taken,
                            take_seat(chunk, pass, group));
            }
        }
    return total + finish_chunk(task, chunk);
}

static int members_in(const fan_pass *pass) { return __builtin_popcount(pass->members); }

/* By tree, and then with the most members first. */
static int compare_passes(const void *one, const void *other)
{
    const fan_pass *left = one;
    const fan_pass *right = other;
    if (left->targets != right->targets)
        return (uintptr_t)left->targets < (uintptr_t)right->targets ? -1 : 1;
    const int fewer = members_in(right) - members_in(left);
    return fewer ? fewer : (int)left->members - (int)right->members;
}

/* A chunk meets every member that any of its passes does, so theirs should be much the same. */
static bool go_together(const fan_pass *leader, const fan_pass *pass)
{
    return pass->targets == leader->targets && 5 * members_in(pass) >= 4 * members_in(leader);
}

static uint128 join_passes(const match_task *task, fan_pass *passes, int count)
{
    qsort(passes, (size_t)count, sizeof *passes, compare_passes);
    char *counts = (char *)task->room + PIECE_BYTES;
    chunk chunk = {.method = task->method,
                   .weighted = task->weighted,
                   .seat_shift = 2 * diagonals_each_way(task->n),
                   .pieces = task->room,
                   .target_groups = task->target_groups,
                   .queries =
                       (uint64_t *)(counts + counts_bytes(task->n, task->method,
                                                          task->members * task->target_groups)),
                   .room_end = (uint64_t *)((char *)task->room + task->room_bytes) - SLACK_QUERIES,
                   .counts = (uint16_t *)counts,
                   .worker = task->worker};
    assert(chunk.room_end - chunk.queries >= (ptrdiff_t)3 * LEAST_SIEVE_ROOM);
    uint128 total = 0;
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && go_together(&passes[first], &passes[end]))
            end++;
        chunk.tree = passes[first].targets;
        for (int tier = 0; tier < 2; tier++)
            total += join_tier(task, &chunk, passes + first, end - first, tier);
    }
    return total;
}

static uint128 tally_pass(const match_task *task, const fan_pass *only)
{
    const pass pass = {.queries = only->queries,
                       .targets = only->targets,
                       .aim = only->aim,
                       .ranges = {task->ranges[QUERIES], task->ranges[TARGETS]},
                       .target_groups = task->target_groups,
                       .n = task->n,
                       .rare = task->method == RARE_TALLY,
                       .room = task->room,
                       .room_records = SIEVE_ROOM,
                       .worker = task->worker};
    if (task->weighted)
        return task->kernel->tally_weighted(&pass, only->planes[0]) * only->copies[0];
    task->kernel->tally(&pass, only->planes[0]);
    return 0;
}

/* The kernels add to the planes. */
static void clear_plane(const match_task *task, uint32_t *plane)
{
    const group_range *ranges = task->ranges;
    for (int block = ranges[QUERIES].first / BLOCK; block < blocks_of(ranges[QUERIES].end);
         block++) {
        const int first = first_target_group(ranges, block);
        memset(plane + cell_index(block * BLOCK, first, task->target_groups), 0,
               (size_t)(ranges[TARGETS].end - first) * BLOCK * sizeof *plane);
    }
}

uint128 match_passes(const match_task *task, fan_pass *passes, int count)
{
    uint128 total = 0;
    for (int i = 0; i < count; i++) {
        for (unsigned rest = task->weighted ? 0 : passes[i].members; rest; rest &= rest - 1)
            clear_plane(task, passes[i].planes[half_start(rest)]);
        if (!is_join(task->method))
            total += tally_pass(task, &passes[i]);
    }
    return is_join(task->method) ? join_passes(task, passes, count) : total;
}
