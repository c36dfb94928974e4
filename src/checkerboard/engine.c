#include "checkerboard/engine.h"

#include "base/error.h"
#include "checkerboard/board/planner.h"
#include "checkerboard/empty/numbering.h"
#include "checkerboard/empty/planner.h"

nqueens_status checkerboard_open(const question *question, int numbering, const kernel *kernel,
                                 const method methods[2], plan **opened, nqueens_error *error)
{
    const int most = numbering == 1 ? FIRST_NUMBERING_MAX_N : CHECKERBOARD_MAX_N;
    const bool empty = !question->masked && !question_tracked(question);
    if (question->n > most)
        return FAIL(error, NQUEENS_INVALID, "the checkerboard engine counts only up to N=%d", most);
    if (numbering == 1 && !empty)
        return FAIL(error, NQUEENS_INVALID,
                    "the checkerboard engine's first numbering has only totals of empty boards");
    planner *planner =
        empty ? empty_planner_open(question->n, numbering, kernel->checkerboard, methods)
              : board_planner_open(question, kernel->checkerboard, methods);
    if (!planner)
        return FAIL_NO_MEMORY(error);
    planner->base.engine = numbering == 1 ? checkerboard_engine.earlier : &checkerboard_engine;
    planner->base.values = question_values(question);
    *opened = &planner->base;
    return NQUEENS_OK;
}

static const method FASTEST[2] = {FASTEST_METHOD, FASTEST_METHOD};

static nqueens_status open_first(const question *question, const kernel *kernel, plan **opened,
                                 nqueens_error *error)
{
    return checkerboard_open(question, 1, kernel, FASTEST, opened, error);
}

static nqueens_status open_latest(const question *question, const kernel *kernel, plan **opened,
                                  nqueens_error *error)
{
    return checkerboard_open(question, checkerboard_engine.numbering, kernel, FASTEST, opened,
                             error);
}

static nqueens_status prepare_units(plan *base, pool *pool, unit_range *units, uint64_t memory,
                                    nqueens_error *error)
{
    return stage_prepare((planner *)base, pool, units, memory, error);
}

static void count_unit(const plan *base, uint64_t unit, const worker *worker, uint128 values[])
{
    const planner *self = (const planner *)base;
    self->count(self, unit, worker, values);
}

static void close_count(plan *base)
{
    planner *self = (planner *)base;
    stage_clear(&self->stage);
    self->close(self);
}

static const engine FIRST_NUMBERING = {
    .id = NQUEENS_ENGINE_CHECKERBOARD,
    .numbering = 1,
    .open = open_first,
    .prepare = prepare_units,
    .count = count_unit,
    .close = close_count,
};

const engine checkerboard_engine = {
    .id = NQUEENS_ENGINE_CHECKERBOARD,
    .numbering = 2,
    .earlier = &FIRST_NUMBERING,
    .open = open_latest,
    .prepare = prepare_units,
    .count = count_unit,
    .close = close_count,
};
