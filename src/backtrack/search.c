/* Depth-first search mispredicts a branch at almost every node. This keeps a
 * batch of partial boards for each level instead, and advances a vector of them
 * at a time, with no branch that depends on any one board. */
#include "backtrack/search.h"

#include "lanes.h"

#include <string.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum {
    BATCH = 512,
    AHEAD = 6, /* rows to test: fewer lets doomed boards through, more finds few others */
    /* A sweep takes at most SWEEP boards, and only adds to a level that has less than a batch. */
    SWEEP = 2 * BATCH,
    ROOM = BATCH + SWEEP + 2 * LANES
};
_Static_assert(SWEEP + LANES <= PATH_SLACK, "the last sweep's paths must fit");

/* The partial boards that wait to place a queen on one free row. */
typedef struct batch {
    _Alignas(64) uint32_t vacant[ROOM];
    uint32_t left[ROOM], right[ROOM], open[ROOM], path[ROOM];
    size_t size;
    uint32_t later_columns; /* allowed on some row past the lookahead */
} batch;

typedef struct boards {
    lanes vacant, left, right, open, path;
} boards;

typedef struct state {
    const search *search;
    batch *levels;
    uint64_t found;
} state;

ALWAYS_INLINE lanes load(const uint32_t *from)
{
    lanes x;
    memcpy(&x, from, sizeof x);
    return x;
}

ALWAYS_INLINE boards load_boards(const batch *from, size_t at)
{
    return (boards){load(from->vacant + at), load(from->left + at), load(from->right + at),
                    load(from->open + at), load(from->path + at)};
}

/* Appends the boards that passed at `at`, and returns the new end. */
ALWAYS_INLINE size_t push(batch *to, size_t at, lane_test test, boards some, bool with_paths)
{
    const unsigned chosen = lanes_chosen(test);
    lanes_pack(to->vacant + at, chosen, some.vacant);
    lanes_pack(to->left + at, chosen, some.left);
    lanes_pack(to->right + at, chosen, some.right);
    lanes_pack(to->open + at, chosen, some.open);
    if (with_paths)
        lanes_pack(to->path + at, chosen, some.path);
    return at + lanes_count(chosen);
}

/* Places one more queen on the newest boards of a level. Those with squares left
 * to try stay. A child goes down a level if each of its next `ahead` rows has a safe
 * square, and each vacant column may yet get a queen. With one row to go, that is a solution. */
ALWAYS_INLINE void sweep_with(state *state, int index, int ahead, bool with_paths)
{
    const free_rows *rows = state->search->rows;
    batch *here = &state->levels[index];
    batch *next = here + 1;
    const uint32_t path_step = with_paths ? path_digit_value(rows->levels - index) : 0;
    const uint32_t due_columns = ~here->later_columns;
    uint32_t *paths = state->search->paths;
    uint32_t allowed[AHEAD];
    int distance[AHEAD];
    for (int i = 0; i < ahead; i++) {
        allowed[i] = rows->allowed[index + 1 + i];
        distance[i] = rows->row[index + 1 + i] - rows->row[index];
    }

    const size_t end = here->size;
    size_t kept = end > SWEEP ? end - SWEEP : 0;
    size_t children = ahead == 1 ? state->found : next->size;
    memset(here->open + end, 0, sizeof(lanes));
    for (size_t at = kept; at < end; at += LANES) {
        boards parent = load_boards(here, at);
        const lanes untried = parent.open & (parent.open - 1);
        const lanes queen = parent.open ^ untried;
        const lanes left = parent.left | queen;
        const lanes right = parent.right | queen;
        boards child = {parent.vacant ^ queen, left << distance[0], right >> distance[0], queen,
                        parent.path};
        parent.open = untried;
        parent.path += path_step;
        kept = push(here, kept, lanes_nonzero(untried), parent, with_paths);

        child.open = child.vacant & allowed[0] & ~(child.left | child.right);
        lane_test viable = lanes_and_nonzero(lanes_nonzero(queen), child.open);
        lanes reached = child.open;
#pragma GCC unroll 8
        for (int i = 1; i < ahead; i++) {
            const lanes attacked = left << distance[i] | right >> distance[i];
            const lanes safe = child.vacant & allowed[i] & ~attacked;
            viable = lanes_and_nonzero(viable, safe);
            reached |= safe;
        }
        if (ahead > 1) {
            viable = lanes_and_zero(viable, child.vacant & due_columns & ~reached);
            children = push(next, children, viable, child, with_paths);
        } else {
            if (with_paths)
                lanes_pack(paths + children, lanes_chosen(viable), child.path);
            children += lanes_count(lanes_chosen(viable));
        }
    }
    here->size = kept;
    if (ahead == 1)
        state->found = children;
    else
        next->size = children;
}

/* Gives the compiler each length of lookahead as a constant. */
ALWAYS_INLINE void sweep_unrolled(state *state, int index, bool with_paths)
{
    const int below = state->search->rows->levels - 1 - index;
#pragma GCC unroll 8
    for (int ahead = 1; ahead <= AHEAD; ahead++)
        if (ahead == (below < AHEAD ? below : AHEAD))
            sweep_with(state, index, ahead, with_paths);
}

static void sweep(state *state, int index)
{
    if (state->search->paths)
        sweep_unrolled(state, index, true);
    else
        sweep_unrolled(state, index, false);
}

static void begin(const state *state)
{
    const free_rows *rows = state->search->rows;
    const partial start = state->search->start;
    uint32_t later_columns = 0;
    for (int index = rows->levels - 1; index >= start.level; index--) {
        if (index + AHEAD + 1 < rows->levels)
            later_columns |= rows->allowed[index + AHEAD + 1];
        state->levels[index].later_columns = later_columns;
        state->levels[index].size = 0;
    }
    batch *top = &state->levels[start.level];
    top->vacant[0] = start.vacant;
    top->left[0] = start.left;
    top->right[0] = start.right;
    top->open[0] = start.open;
    top->path[0] = 0;
    top->size = 1;
}

/* Always sweeps the deepest level that holds a batch, or else the top one that holds anything. */
static uint64_t run(const search *search)
{
    state state = {.search = search, .levels = search->scratch};
    begin(&state);
    const batch *levels = state.levels;
    int top = search->start.level;
    int index = top;
    uint64_t sweeps = 0;
    while (top < search->rows->levels - 1) {
        if (levels[index + 1].size >= BATCH) {
            index++;
        } else if (levels[index].size >= (index == top ? 1 : BATCH)) {
            sweep(&state, index);
            if (state.found >= search->enough ||
                atomic_load_explicit(search->stop, memory_order_relaxed))
                break;
            if (++sweeps == search->most_sweeps)
                return SEARCH_CUT_SHORT;
        } else {
            index = index == top ? ++top : index - 1;
        }
    }
    return state.found;
}

extern const backtrack_kernel KERNEL_SYMBOL(backtrack);
const backtrack_kernel KERNEL_SYMBOL(backtrack) = {
    .run = run,
    .replay = KERNEL_SYMBOL(backtrack_replay),
    .scratch_bytes_per_level = sizeof(batch),
    .nodes_per_second = 1.5e8 * LANES,
};
