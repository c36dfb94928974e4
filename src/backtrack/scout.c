#include "backtrack/scout.h"

#include "backtrack/search.h"
#include "backtrack/split.h"

enum {
    SAMPLE = 16,
    WORTH_TURNING_NODES = 1 << 16,
    QUICK_NODES = 1 << 22,
    LEAST_SWEEPS = 1 << 8,
    NODES_PER_SWEEP = 1 << 9, /* half of a full one, since the estimate may be low */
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

static finding search_for_any(const scout *self, const free_rows *rows, uint64_t nodes)
{
    const search search = {
        .rows = rows,
        .start = partial_start(rows),
        .enough = 1,
        .most_sweeps = LEAST_SWEEPS + nodes / NODES_PER_SWEEP,
        .scratch = self->worker.scratch,
        .stop = self->worker.stop,
    };
    const uint64_t found = self->kernel->run(&search);
    if (!effort_spend(self->effort, STEPS_PER_TURNED_SEARCH) || worker_stopped(&self->worker) ||
        found == SEARCH_CUT_SHORT)
        return FINDING_NOTHING;
    return found ? FINDING_SOLVED : FINDING_IMPOSSIBLE;
}

finding scout_piece(const scout *self, const piece *piece, bool insist)
{
    const question masked = question_of(piece);
    free_rows rows;
    if (!free_rows_from(&masked, &rows))
        return FINDING_IMPOSSIBLE;
    if (rows.levels == 0)
        return FINDING_SOLVED;
    uint128 nodes = split_nodes(&rows, partial_start(&rows), SAMPLE);
    const uint64_t steps = effort_steps_in((double)nodes / self->kernel->nodes_per_second);
    split_turn_cheapest(masked, SAMPLE, WORTH_TURNING_NODES, &rows, &nodes);
    const finding found =
        nodes <= QUICK_NODES ? search_for_any(self, &rows, (uint64_t)nodes) : FINDING_NOTHING;
    if (found != FINDING_NOTHING)
        return found;
    return tight_decide(&masked, insist ? 0 : 1 + steps, self->effort);
}
