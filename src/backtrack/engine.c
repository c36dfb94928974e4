/* The backtrack engine: symmetry cases, cut into pieces of about even cost, and shuffled. */
#include "engine.h"

#include "backtrack/search.h"
#include "backtrack/split.h"
#include "backtrack/symmetry.h"
#include "error.h"

#include <stdlib.h>

enum {
    LEAST_UNIT_NODES = 1 << 18, /* below this, filling and draining the batches shows */
    MOST_UNIT_NODES = 1 << 26,  /* a fraction of a second on the slowest kernel */
    AMPLE_UNITS = 1 << 15,      /* 64 each for 512 threads */
    SURELY_QUICK_LEVELS = 10
};

typedef struct part {
    free_rows rows;
    unsigned weight;
    uint128 nodes;
    uint64_t pieces;
} part;

typedef struct backtrack_plan {
    plan plan;
    const backtrack_kernel *kernel;
    uint64_t stride; /* unit u is piece u * stride, modulo the units */
    int part_count;
    part parts[];
} backtrack_plan;

static uint64_t common_divisor(uint64_t first, uint64_t second)
{
    while (second) {
        const uint64_t rest = first % second;
        first = second;
        second = rest;
    }
    return first;
}

/* Steps of the golden ratio spread any run of units evenly over all the pieces. */
static uint64_t shuffling_stride(uint64_t units)
{
    uint64_t stride = (uint64_t)((uint128)units * 0x9e3779b97f4a7c15U >> 64);
    while (common_divisor(stride, units) != 1)
        stride++;
    return stride;
}

static uint128 nodes_per_unit(uint128 nodes)
{
    const uint128 even = nodes / AMPLE_UNITS;
    if (even < LEAST_UNIT_NODES)
        return LEAST_UNIT_NODES;
    /* No board is known to need the last term, which keeps the units below 2^63 for certain. */
    return (even < MOST_UNIT_NODES ? even : MOST_UNIT_NODES) + (nodes >> 62);
}

static void number_units(backtrack_plan *self)
{
    uint128 nodes = 0;
    bool surely_quick = true;
    for (int i = 0; i < self->part_count; i++) {
        nodes += self->parts[i].nodes;
        surely_quick &= self->parts[i].rows.levels <= SURELY_QUICK_LEVELS;
    }
    const uint128 unit_nodes = nodes_per_unit(nodes);
    uint64_t units = 0;
    for (int i = 0; i < self->part_count; i++) {
        self->parts[i].pieces = (uint64_t)(self->parts[i].nodes / unit_nodes) + 1;
        units += self->parts[i].pieces;
    }
    self->plan.units = units > 0 ? units : 1;
    self->stride = shuffling_stride(self->plan.units);

    /* A sample can miss a large subtree, and work that looks tiny cannot be cancelled. */
    self->plan.rough_seconds = (double)nodes / self->kernel->nodes_per_second;
    if (!surely_quick && self->plan.rough_seconds < 1e-3)
        self->plan.rough_seconds = 1e-3;
}

static nqueens_status open_plan(const question *question, const kernel *kernel, plan **opened,
                                nqueens_error *error)
{
    symmetry_case cases[MAX_SYMMETRY_CASES];
    const int case_count = symmetry_cases(question, cases);
    backtrack_plan *self = malloc(sizeof *self + (size_t)case_count * sizeof *self->parts);
    if (!self)
        return FAIL_NO_MEMORY(error);
    *self = (backtrack_plan){
        .plan.engine = &backtrack_engine,
        .plan.scratch_bytes = (size_t)question->n * kernel->backtrack->scratch_bytes_per_level,
        .kernel = kernel->backtrack,
    };
    for (int i = 0; i < case_count; i++) {
        part *next = &self->parts[self->part_count];
        if (free_rows_from(&cases[i].masked, &next->rows)) {
            next->weight = cases[i].weight;
            next->nodes = split_nodes(&next->rows);
            self->part_count++;
        }
    }
    number_units(self);
    *opened = &self->plan;
    return NQUEENS_OK;
}

static uint128 count_unit(const plan *plan, uint64_t unit, const worker *worker)
{
    const backtrack_plan *self = (const backtrack_plan *)plan;
    if (self->part_count == 0)
        return 0;
    uint64_t number = (uint64_t)((uint128)unit * self->stride % plan->units);
    const part *part = self->parts;
    for (; number >= part->pieces; part++)
        number -= part->pieces;
    if (part->rows.levels == 0)
        return part->weight;

    const search search = {
        .rows = &part->rows,
        .start = split_piece(&part->rows, number, part->pieces).board,
        .enough = UINT64_MAX,
        .scratch = worker->scratch,
        .stop = worker->stop,
    };
    return (uint128)part->weight * self->kernel->run(&search);
}

static void close_plan(plan *plan) { free(plan); }

const engine backtrack_engine = {
    .id = NQUEENS_ENGINE_BACKTRACK,
    .name = "backtrack",
    .numbering = 1,
    .open = open_plan,
    .count = count_unit,
    .close = close_plan,
};
