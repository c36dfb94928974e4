#include "run/unique.h"

#include "backtrack/engine.h"
#include "base/error.h"
#include "base/progress.h"
#include "run/dispatcher.h"
#include "run/published.h"

#include <stdlib.h>

/* Too large for the stack. */
typedef struct turn_counter {
    const nqueens_options *options;
    double began;
    trace *trace;
    ledger ledger;
} turn_counter;

static bool watch(void *context, const ledger *ledger, double seconds_left)
{
    (void)ledger;
    const turn_counter *self = context;
    return progress_report(self->options,
                           (nqueens_progress){1, clock_seconds() - self->began, seconds_left});
}

static nqueens_status count_symmetric(turn_counter *self, int n, nqueens_kind kind, uint64_t *count,
                                      nqueens_error *error)
{
    const nqueens_options options = {.threads = self->options->threads, .pin = self->options->pin};
    dispatch dispatch = {.options = &options,
                         .watch = watch,
                         .watch_context = self,
                         .trace = self->trace,
                         .activity = ACTIVITY_SYMMETRIC};
    const nqueens_status status =
        dispatcher_run_whole(&dispatch, &backtrack_engine, &(question){.n = n, .kind = kind}, NULL,
                             &self->ledger, error);
    if (status != NQUEENS_OK)
        return status;
    *count = (uint64_t)self->ledger.sums[0];
    nqueens_result counted = {.n = n, .total = number_from(self->ledger.sums[0])};
    return published_check_symmetric(kind, &counted, error);
}

nqueens_status unique_count(const nqueens_options *options, double began, trace *trace,
                            nqueens_result *result, nqueens_error *error)
{
    const int n = result->n;
    if (n < 2) {
        result->unique = result->total;
        return NQUEENS_OK;
    }
    turn_counter *self = malloc(sizeof *self);
    if (!self)
        return FAIL_NO_MEMORY(error);
    self->options = options;
    self->began = began;
    self->trace = trace;
    turn_counts turns = {0};
    nqueens_status status =
        count_symmetric(self, n, NQUEENS_KIND_HALF_TURN, &turns.half_turn, error);
    if (status == NQUEENS_OK)
        status = count_symmetric(self, n, NQUEENS_KIND_QUARTER_TURN, &turns.quarter_turn, error);
    free(self);
    if (status != NQUEENS_OK)
        return status;
    const uint128 unique = turns_fixed_images(number_value(result->total), turns) / SYMMETRIES;
    result->unique = number_from(unique);
    return published_check_unique(n, unique, error);
}
