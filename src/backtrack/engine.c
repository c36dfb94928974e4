/* The backtrack engine: symmetry cases, cut into pieces of about even cost, and shuffled. */
#include "backtrack/engine.h"

#include "backtrack/search.h"
#include "backtrack/split.h"
#include "backtrack/symmetry.h"
#include "backtrack/turns.h"
#include "base/error.h"
#include "base/kind.h"
#include "engine/shuffle.h"

#include <stdlib.h>

enum {
    LEAST_UNIT_NODES = 1 << 18, /* below this, filling and draining the batches shows */
    MOST_UNIT_NODES = 1 << 26,  /* a fraction of a second on the slowest kernel */
    AMPLE_UNITS = 1 << 15,      /* 64 each for 512 threads */
    WORTH_TURNING_NODES = 1 << 20,
    SURELY_QUICK_LEVELS = 10
};

/* A masked board, whose solutions each count `weight` times towards one of a unit's values. */
typedef struct weighted_board {
    free_rows rows;
    unsigned weight;
    int value;
    uint128 nodes;
    uint64_t pieces;
} weighted_board;

typedef struct backtrack_plan {
    plan plan;
    const backtrack_kernel *kernel;
    shuffle order;      /* of the pieces, as units */
    turn_search *turns; /* for symmetric solutions, in place of any parts */
    int part_count;
    weighted_board parts[];
} backtrack_plan;

static uint64_t nodes_per_unit(uint128 nodes)
{
    const uint128 even = nodes / AMPLE_UNITS;
    if (even < LEAST_UNIT_NODES)
        return LEAST_UNIT_NODES;
    return even < MOST_UNIT_NODES ? (uint64_t)even : MOST_UNIT_NODES;
}

static void add_board(backtrack_plan *self, const question *masked, unsigned weight, int value)
{
    weighted_board *next = &self->parts[self->part_count];
    if (!free_rows_from(masked, &next->rows))
        return;
    next->weight = weight;
    next->value = value;
    next->nodes = split_nodes(&next->rows, partial_start(&next->rows), SPLIT_MAX_SAMPLE);
    split_turn_cheapest(*masked, SPLIT_MAX_SAMPLE, WORTH_TURNING_NODES, &next->rows, &next->nodes);
    self->part_count++;
}

/* One part for each tracked square, with a queen fixed there. In the middle column of an empty
 * board, its solutions come in mirrored pairs, so the right half of another row is blocked. */
static void add_tracked_squares(backtrack_plan *self, const question *asked)
{
    const int n = asked->n;
    int value = 0;
    for (int row = 0; row < n; row++)
        for (uint32_t squares = asked->tracked[row]; squares; squares &= squares - 1) {
            const int column = __builtin_ctz(squares);
            const bool mirrored = !asked->masked && n > 1 && 2 * column + 1 == n;
            question masked = asked->masked ? *asked : question_all_squares(n);
            question_fix_queen(&masked, row, column);
            if (mirrored)
                masked.allowed[row == 0 ? 1 : 0] &= all_columns(column);
            add_board(self, &masked, mirrored ? 2 : 1, value++);
        }
}

static void add_symmetry_cases(backtrack_plan *self, int n)
{
    /* Sampling is serial, and a large server counts N=19 in a tenth of a second. */
    const uint32_t sample = n < 20 ? 16 : 64;
    for (int i = 0; i < symmetry_cases(n); i++) {
        const symmetry_case each = symmetry_case_of(n, i);
        const question cheapest_way_up = question_turned_back(&each.masked);
        weighted_board *next = &self->parts[self->part_count];
        if (free_rows_from(&cheapest_way_up, &next->rows)) {
            next->weight = each.weight;
            next->value = 0;
            next->nodes = split_nodes(&next->rows, partial_start(&next->rows), sample);
            self->part_count++;
        }
    }
}

/* Returns the nodes of all parts. */
static uint128 number_units(backtrack_plan *self)
{
    uint128 nodes = 0;
    for (int i = 0; i < self->part_count; i++)
        nodes += self->parts[i].nodes;
    const uint64_t unit_nodes = nodes_per_unit(nodes);
    /* There are at most 2^10 parts, and the units must stay below 2^63. */
    const uint64_t most_pieces = (UINT64_C(1) << (self->part_count < 1 << 7 ? 56 : 53)) - 1;
    uint64_t units = 0;
    for (int i = 0; i < self->part_count; i++) {
        const uint128 pieces = self->parts[i].nodes / unit_nodes + 1;
        self->parts[i].pieces = pieces < most_pieces ? (uint64_t)pieces : most_pieces;
        units += self->parts[i].pieces;
    }
    self->plan.units = units > 0 ? units : 1;
    self->order = shuffle_of(self->plan.units);
    return nodes;
}

static nqueens_status open_turns(const question *question, plan **opened, nqueens_error *error)
{
    backtrack_plan *self = malloc(sizeof *self);
    turn_search *turns = self ? turns_open(question) : NULL;
    if (!turns) {
        free(self);
        return FAIL_NO_MEMORY(error);
    }
    *self = (backtrack_plan){
        .plan.engine = &backtrack_engine,
        .plan.units = turns_pieces(turns),
        .plan.rough_seconds = turns_rough_seconds(question),
        .plan.values = 1,
        .order = shuffle_of(turns_pieces(turns)),
        .turns = turns,
    };
    *opened = &self->plan;
    return NQUEENS_OK;
}

static nqueens_status open_plan(const question *question, const kernel *kernel, plan **opened,
                                nqueens_error *error)
{
    if (kind_is_symmetric(question->kind))
        return open_turns(question, opened, error);
    const int tracked = question_tracked(question), values = question_values(question);
    const bool plain = !question->masked && !tracked;
    const int most_parts = plain ? symmetry_cases(question->n) : values;
    backtrack_plan *self = malloc(sizeof *self + (size_t)most_parts * sizeof *self->parts);
    if (!self)
        return FAIL_NO_MEMORY(error);
    *self = (backtrack_plan){
        .plan.engine = &backtrack_engine,
        .plan.scratch_bytes = (size_t)question->n * kernel->backtrack->scratch_bytes_per_level,
        .plan.values = values,
        .kernel = kernel->backtrack,
    };
    if (plain)
        add_symmetry_cases(self, question->n);
    else if (tracked)
        add_tracked_squares(self, question);
    else
        add_board(self, question, 1, 0);
    self->plan.rough_seconds = (double)number_units(self) / self->kernel->nodes_per_second;

    /* A sample can miss a large subtree, and work that looks tiny gets no thread to cancel. */
    bool deep = false;
    for (int i = 0; question->masked && i < self->part_count; i++)
        deep |= self->parts[i].rows.levels > SURELY_QUICK_LEVELS;
    self->plan.rough_seconds += deep ? 1e-3 : 0;
    *opened = &self->plan;
    return NQUEENS_OK;
}

static void count_unit(const plan *plan, uint64_t unit, const worker *worker, uint128 values[])
{
    const backtrack_plan *self = (const backtrack_plan *)plan;
    uint64_t number = shuffled(self->order, unit);
    if (self->turns)
        values[0] += turns_count_piece(self->turns, number, worker);
    if (self->part_count == 0)
        return;
    const weighted_board *part = self->parts;
    for (; number >= part->pieces; part++)
        number -= part->pieces;
    if (part->rows.levels == 0) {
        values[part->value] += part->weight;
        return;
    }

    const search search = {
        .rows = &part->rows,
        .start = split_piece(&part->rows, number, part->pieces),
        .enough = UINT64_MAX,
        .scratch = worker->scratch,
        .stop = worker->stop,
    };
    values[part->value] += (uint128)part->weight * self->kernel->run(&search);
}

static void close_plan(plan *plan)
{
    free(((backtrack_plan *)plan)->turns);
    free(plan);
}

const engine backtrack_engine = {
    .id = NQUEENS_ENGINE_BACKTRACK,
    .numbering = 1,
    .open = open_plan,
    .count = count_unit,
    .close = close_plan,
};
