#include "backtrack/scout.h"

#include "backtrack/search.h"
#include "backtrack/split.h"

enum {
    SAMPLE = 16,
    WORTH_TURNING_NODES = 1 << 16,
    QUICK_NODES = 1 << 22,
    MOST_SWEEPS = 1 << 12, /* for so many nodes; the estimate may be far too low */
    STEPS_PER_TURNED_SEARCH = 1 << 18
};

static question question_of(const piece *piece)
{
    const free_rows *rows = piece->rows;
    question rest = {.n = rows->n, .masked = true};
    for (int row = 0; row < rows->n; row++)
        rest.allowed[row] = 1U << piece->columns[row];
    for (int level = piece->board.level; level < rows->levels; level++)
        rest.allowed[rows->row[level]] = rows->allowed[level];
    rest.allowed[rows->row[piece->board.level]] = piece->board.open;
    return rest;
}

static finding search_turned(const scout *self, const question *masked)
{
    free_rows rows;
    if (!free_rows_from(masked, &rows))
        return FINDING_IMPOSSIBLE;
    if (rows.levels == 0)
        return FINDING_SOLVED;
    uint128 nodes = split_nodes(&rows, partial_start(&rows), SAMPLE);
    if (!split_turn_cheapest(*masked, SAMPLE, WORTH_TURNING_NODES, &rows, &nodes) ||
        nodes > QUICK_NODES)
        return FINDING_NOTHING;
    const search search = {
        .rows = &rows,
        .start = partial_start(&rows),
        .enough = 1,
        .most_sweeps = MOST_SWEEPS,
        .scratch = self->worker.scratch,
        .stop = self->worker.stop,
    };
    const uint64_t found = self->kernel->run(&search);
    if (!effort_spend(self->effort, STEPS_PER_TURNED_SEARCH) || worker_stopped(&self->worker) ||
        found == SEARCH_CUT_SHORT)
        return FINDING_NOTHING;
    return found ? FINDING_SOLVED : FINDING_IMPOSSIBLE;
}

finding scout_piece(const scout *self, const piece *piece, uint64_t steps)
{
    const question masked = question_of(piece);
    const finding found = search_turned(self, &masked);
    return found == FINDING_NOTHING ? tight_decide(&masked, steps, self->effort) : found;
}
