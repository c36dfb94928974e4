#include "benchmark/scalar.h"

#include "base/error.h"

#include <math.h>
#include <stdlib.h>

/* A board with no more rows left than this is over in no time, and need not heed `stop`. */
enum { QUICK_ROWS = 10 };

/* The state of the next row: its vacant columns, and those that diagonals attack. */
typedef struct position {
    uint32_t vacant, rising, falling;
} position;

typedef struct prefix {
    position position;
    unsigned weight; /* 2 where it stands for its mirror image too */
} prefix;

typedef struct scalar_plan {
    plan plan;
    prefix prefixes[];
} scalar_plan;

typedef struct node_counts {
    uint64_t solutions, nodes;
} node_counts;

static uint32_t safe_columns(position at) { return at.vacant & ~(at.rising | at.falling); }

static position after(position at, uint32_t queen)
{
    return (position){at.vacant ^ queen, (at.rising | queen) << 1, (at.falling | queen) >> 1};
}

/* Kept apart and aligned, so that changes elsewhere do not move the loop across cache lines. */
__attribute__((noinline, aligned(64))) static node_counts search(position at)
{
    struct {
        position position;
        uint32_t untried;
    } stack[QUICK_ROWS], *top = stack;
    node_counts counts = {0};
    for (uint32_t untried = safe_columns(at);;)
        if (untried) {
            const uint32_t queen = untried & -untried;
            top->position = at;
            top->untried = untried ^ queen;
            top += top->untried != 0;
            at = after(at, queen);
            untried = safe_columns(at);
            counts.nodes++;
            counts.solutions += at.vacant == 0;
        } else if (top > stack) {
            top--;
            at = top->position;
            untried = top->untried;
        } else {
            return counts;
        }
}

static node_counts search_until_stopped(position at, const worker *self)
{
    if (__builtin_popcount(at.vacant) <= QUICK_ROWS)
        return search(at);
    node_counts sum = {0};
    for (uint32_t left = safe_columns(at); left && !worker_stopped(self); left &= left - 1) {
        const node_counts below = search_until_stopped(after(at, left & -left), self);
        sum.solutions += below.solutions;
        sum.nodes += below.nodes + 1;
    }
    return sum;
}

static void add_prefixes(scalar_plan *scalar, prefix so_far, int rows_left)
{
    if (rows_left == 0) {
        scalar->prefixes[scalar->plan.units++] = so_far;
        return;
    }
    for (uint32_t left = safe_columns(so_far.position); left; left &= left - 1)
        add_prefixes(scalar, (prefix){after(so_far.position, left & -left), so_far.weight},
                     rows_left - 1);
}

/* Fisher-Yates, on a generator of its own (Knuth's MMIX) so that the order stays frozen. */
static void shuffle_prefixes(scalar_plan *scalar)
{
    uint64_t state = 0;
    for (uint64_t left = scalar->plan.units; left > 1; left--) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        prefix *drawn = &scalar->prefixes[(state >> 32) % left];
        const prefix last = scalar->prefixes[left - 1];
        scalar->prefixes[left - 1] = *drawn;
        *drawn = last;
    }
}

static nqueens_status open_scalar(const question *question, const kernel *kernel, plan **plan,
                                  nqueens_error *error)
{
    (void)kernel;
    const int n = question->n;
    const size_t most_units = (size_t)pow(n, SCALAR_UNIT_ROWS);
    scalar_plan *scalar = malloc(sizeof *scalar + most_units * sizeof *scalar->prefixes);
    if (!scalar)
        return FAIL_NO_MEMORY(error);
    scalar->plan =
        (struct plan){.engine = &scalar_engine, .rough_seconds = 0.4 * pow(6, n - 15), .values = 1};

    const position empty = {.vacant = UINT32_MAX >> (32 - n)};
    for (int column = 0; 2 * column < n; column++)
        add_prefixes(scalar, (prefix){after(empty, 1u << column), 2 * column + 1 < n ? 2 : 1},
                     SCALAR_UNIT_ROWS - 1);
    shuffle_prefixes(scalar);
    *plan = &scalar->plan;
    return NQUEENS_OK;
}

static const prefix *prefix_of(const plan *plan, uint64_t unit)
{
    return &((const scalar_plan *)plan)->prefixes[unit];
}

static void count_scalar(const plan *plan, uint64_t unit, const worker *self, uint128 values[])
{
    const prefix *prefix = prefix_of(plan, unit);
    values[0] += (uint128)prefix->weight * search_until_stopped(prefix->position, self).solutions;
}

uint64_t scalar_nodes(const plan *plan, uint64_t unit, const worker *self)
{
    return search_until_stopped(prefix_of(plan, unit)->position, self).nodes;
}

static void close_scalar(plan *plan) { free(plan); }

const engine scalar_engine = {
    .numbering = 1,
    .open = open_scalar,
    .count = count_scalar,
    .close = close_scalar,
};
