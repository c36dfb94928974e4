#include "run/unique.h"

#include "backtrack/engine.h"
#include "backtrack/small.h"
#include "base/error.h"
#include "base/progress.h"
#include "run/dispatcher.h"
#include "run/published.h"

#include <stdlib.h>

typedef struct turn_counter {
    int n;
    const nqueens_options *options;
    double began;
    trace *trace;
} turn_counter;

static bool watch(void *context, const ledger *ledger, double seconds_left)
{
    (void)ledger;
    const turn_counter *self = context;
    return progress_report(self->options,
                           (nqueens_progress){1, clock_seconds() - self->began, seconds_left});
}

static nqueens_status count_in_units(turn_counter *self, const question *asked, uint64_t *count,
                                     nqueens_error *error)
{
    ledger *ledger = malloc(sizeof *ledger);
    if (!ledger)
        return FAIL_NO_MEMORY(error);
    const nqueens_options options = {.threads = self->options->threads, .pin = self->options->pin};
    dispatch dispatch = {.options = &options,
                         .watch = watch,
                         .watch_context = self,
                         .trace = self->trace,
                         .activity = ACTIVITY_SYMMETRIC};
    const nqueens_status status =
        dispatcher_run_whole(&dispatch, &backtrack_engine, asked, NULL, ledger, error);
    if (status == NQUEENS_OK)
        *count = (uint64_t)ledger->sums[0];
    free(ledger);
    return status;
}

static nqueens_status count_symmetric(turn_counter *self, nqueens_kind kind, uint64_t *count,
                                      nqueens_error *error)
{
    const question asked = {.n = self->n, .kind = kind};
    const nqueens_status status = self->n <= SMALL_MAX_N && !self->trace
                                      ? small_count(&asked, NULL, count, error)
                                      : count_in_units(self, &asked, count, error);
    return status == NQUEENS_OK ? published_check_symmetric(self->n, kind, *count, error) : status;
}

nqueens_status unique_count(const nqueens_options *options, double began, trace *trace,
                            nqueens_result *result, nqueens_error *error)
{
    const int n = result->n;
    if (n < 2) {
        result->unique = result->total;
        return NQUEENS_OK;
    }
    turn_counter self = {n, options, began, trace};
    turn_counts turns = {0};
    nqueens_status status = count_symmetric(&self, NQUEENS_KIND_HALF_TURN, &turns.half_turn, error);
    if (status == NQUEENS_OK)
        status = count_symmetric(&self, NQUEENS_KIND_QUARTER_TURN, &turns.quarter_turn, error);
    if (status != NQUEENS_OK)
        return status;
    const uint128 unique = turns_fixed_images(number_value(result->total), turns) / SYMMETRIES;
    result->unique = number_from(unique);
    return published_check_unique(n, unique, error);
}
