/* nqueens_count: runs an agenda's parts, reports progress, and checks the answer. */
#include "api/count.h"

#include "api/count_small.h"
#include "api/options.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/progress.h"
#include "run/agenda.h"
#include "run/dispatcher.h"
#include "run/unique.h"
#include "store/checkpoint.h"
#include "tight/tight.h"

#include <stdlib.h>
#include <string.h>

/* Too large for the stack, or to clear for every small board. */
typedef struct counter {
    const nqueens_options *options;
    count_details *details;
    double began;
    agenda agenda;
    const part *current;
    bool savable; /* `checkpoint` holds work that a failure would lose */
    checkpoint checkpoint;
} counter;

static bool watch(void *context, const ledger *ledger, double seconds_left)
{
    counter *self = context;
    if (self->savable)
        checkpoint_tick(&self->checkpoint);
    const double from = self->current->from, to = self->current->to;
    const double left = (double)ledger_units_left(ledger) / (double)ledger_units(ledger);
    nqueens_progress progress = {to - (to - from) * left, clock_seconds() - self->began,
                                 seconds_left};
    /* The later parts will go at the pace of those up to the end of this one. */
    if (seconds_left >= 0)
        progress.seconds_left += (progress.seconds + seconds_left) * (1 - to) / to;
    return progress_report(self->options, progress);
}

static dispatch dispatch_for(counter *self, const nqueens_options *options)
{
    return (dispatch){.options = options,
                      .watch = watch,
                      .watch_context = self,
                      .trace = self->details->trace,
                      .tracking = &self->agenda.tracking};
}

static void describe_run(const dispatch *dispatch, double began, engine_run *run)
{
    run->seconds = clock_seconds() - began;
    run->threads = dispatch->threads;
    run->why_no_more = dispatch->why_no_more;
    run->thread_stats = dispatch->options->thread_stats;
}

/* Opens the plan of the first part, with the checkpoint's engine if there is one. Whatever the
 * status, a plan that is not NULL must be closed. */
static nqueens_status open_first(counter *self, const char *like, budget_check_fn *check,
                                 plan **plan, nqueens_error *error)
{
    const question *question = &self->agenda.part[0].question;
    const engine *engine = self->agenda.part[0].engine;
    nqueens_status status =
        checkpoint_open(&self->checkpoint, self->options, like, question, &engine, error);
    if (status == NQUEENS_OK)
        status = engine->open(question, self->agenda.kernel, plan, error);
    if (status == NQUEENS_OK)
        status = checkpoint_match(&self->checkpoint, *plan, error);
    if (status == NQUEENS_OK && ledger_units_left(&self->checkpoint.record.ledger) > 0)
        status = check(*plan, self->options->memory, error);
    return status;
}

static nqueens_status keep_work(counter *self, nqueens_status status, nqueens_error *error)
{
    if (!self->savable || (status != NQUEENS_CANCELLED && status != NQUEENS_SYSTEM))
        return status;
    self->savable = false;
    return checkpoint_abandon(&self->checkpoint, status, &self->details->saved_in, error);
}

/* The first part is the one that can be saved and sharded. */
static nqueens_status count_first(counter *self, dispatch *dispatch, nqueens_result *result,
                                  nqueens_error *error)
{
    count_details *details = self->details;
    ledger *ledger = &self->checkpoint.record.ledger;
    plan *plan = NULL;
    nqueens_status status = open_first(self, details->like, budget_check, &plan, error);
    if (status == NQUEENS_OK)
        status = checkpoint_begin(&self->checkpoint, self->agenda.kernel, error);
    self->savable = status == NQUEENS_OK;
    const bool has_work = self->savable && ledger_units_left(ledger) > 0;
    if (self->savable) {
        details->first = (engine_run){.engine = plan->engine->id, .units = ledger_units(ledger)};
        details->earlier_units = ledger_units(ledger) - ledger_units_left(ledger);
        details->earlier_sum = tracking_total(&self->agenda.tracking, ledger->sums);
        if (has_work && tight_hopeless(&self->agenda.part[0].question, plan->rough_seconds))
            ledger_finish_with_zeros(ledger);
        status = dispatcher_run(dispatch, plan, ledger, error);
        answer_fill(&self->agenda.part[0].question, &self->agenda.tracking, ledger->sums, result,
                    details->by_square);
    }
    /* After a signal, saving comes first: large tables take a while to give back, and SIGKILL may
     * follow. After a failure it comes last, since it may need their memory. */
    if (status == NQUEENS_CANCELLED)
        status = keep_work(self, status, error);
    if (status == NQUEENS_OK && has_work) {
        status = checkpoint_finish(&self->checkpoint, error);
        self->savable = status == NQUEENS_OK;
    }
    if (plan)
        plan->engine->close(plan);
    return status;
}

static nqueens_status compare_parts(const counter *self, const ledger *second, nqueens_error *error)
{
    const ledger *first = &self->checkpoint.record.ledger;
    const int value = sums_difference(first->sums, second->sums, first->values);
    if (value < 0)
        return NQUEENS_OK;
    const part *parts = self->agenda.part;
    char place[VALUE_PLACE], sums[2][NQUEENS_NUMBER_TEXT];
    record_value_place(&parts[0].question, value, place);
    return FAIL(error, NQUEENS_CHECK_FAILED, "check failed: for N=%d%s %s counted %s, but %s %s",
                parts[0].question.n, *place ? place : ",", nqueens_engine_name(parts[0].engine->id),
                nqueens_number_text(number_from(first->sums[value]), sums[0]),
                parts[0].engine == parts[1].engine ? "on the reflected board"
                                                   : nqueens_engine_name(parts[1].engine->id),
                nqueens_number_text(number_from(second->sums[value]), sums[1]));
}

/* Counts the second part, and compares each of its sums. */
static nqueens_status verify(counter *self, nqueens_error *error)
{
    ledger *ledger = malloc(sizeof *ledger);
    if (!ledger)
        return FAIL_NO_MEMORY(error);
    engine_run *run = &self->details->second;
    nqueens_options options = *self->options;
    options.thread_stats = run->thread_stats;
    dispatch dispatch = dispatch_for(self, &options);
    const double began = clock_seconds();
    const part *part = self->current = &self->agenda.part[1];
    nqueens_status status = dispatcher_run_whole(&dispatch, part->engine, &part->question,
                                                 self->agenda.kernel, ledger, error);
    describe_run(&dispatch, began, run);
    run->engine = part->engine->id;
    if (status == NQUEENS_OK) {
        run->units = ledger_units(ledger);
        status = compare_parts(self, ledger, error);
    }
    free(ledger);
    return status;
}

static nqueens_status count_and_check(counter *self, nqueens_result *result, nqueens_error *error)
{
    const nqueens_options *options = self->options;
    count_details *details = self->details;
    dispatch dispatch = dispatch_for(self, options);
    nqueens_status status = count_first(self, &dispatch, result, error);
    describe_run(&dispatch, self->began, &details->first);
    result->engine = details->first.engine;
    result->units = details->first.units;
    result->threads = dispatch.threads;
    result->kernel = dispatch.threads ? self->agenda.kernel->id : NQUEENS_KERNEL_AUTO;

    if (status == NQUEENS_OK && options->shards <= 1)
        status = answer_check(&self->agenda.part[0].question, &self->agenda.tracking,
                              self->checkpoint.record.ledger.sums, result,
                              &details->divisibility_checked, error);
    details->has_total = status == NQUEENS_OK;
    if (status == NQUEENS_OK && options->verify)
        status = verify(self, error);
    if (status == NQUEENS_OK && options->unique)
        status = unique_count(options, self->began, details->trace, result, error);
    return keep_work(self, status, error);
}

/* Whatever the status, `*opened` is for free(). */
static nqueens_status open_counter(int n, nqueens_kind kind, const nqueens_options *options,
                                   budget_check_fn *check, counter **opened, nqueens_error *error)
{
    counter *self = *opened = malloc(sizeof *self);
    if (!self)
        return FAIL_NO_MEMORY(error);
    self->options = options;
    self->began = clock_seconds();
    self->current = self->agenda.part;
    self->savable = false;
    nqueens_status status = options_check_kind(n, kind, options, error);
    if (status == NQUEENS_OK)
        status = agenda_make(n, kind, options, &self->agenda, error);
    if (status == NQUEENS_OK && self->agenda.parts > 1)
        status = agenda_weigh(&self->agenda, check, options->memory, error);
    return status;
}

nqueens_status count_with_details(int n, const nqueens_options *options, nqueens_result *result,
                                  count_details *details, nqueens_error *error)
{
    *result = (nqueens_result){.n = n};
    options = options_or_defaults(options);
    details->kind = options_kind(details->kind, options);
    if (count_is_small(n, options, details))
        return count_small(n, options, result, details, error);
    counter *self = NULL;
    nqueens_status status = open_counter(n, details->kind, options, budget_check, &self, error);
    if (status == NQUEENS_OK) {
        self->details = details;
        status = count_and_check(self, result, error);
        result->seconds = clock_seconds() - self->began;
    }
    free(self);
    return status;
}

nqueens_status nqueens_count(int n, const nqueens_options *options, nqueens_result *result,
                             nqueens_error *error)
{
    return count_with_details(n, options, result, &(count_details){0}, error);
}

nqueens_status nqueens_count_like(const char *like, int n, const nqueens_options *options,
                                  nqueens_result *result, nqueens_error *error)
{
    return count_with_details(n, options, result, &(count_details){.like = like}, error);
}

nqueens_status nqueens_count_kind(nqueens_kind kind, const char *like, int n,
                                  const nqueens_options *options, nqueens_answer *answer,
                                  nqueens_error *error)
{
    memset(answer, 0, sizeof *answer);
    count_details details = {.kind = kind, .by_square = answer->by_square, .like = like};
    const nqueens_status status = count_with_details(n, options, &answer->result, &details, error);
    answer->kind = details.kind;
    return status;
}

nqueens_status count_rehearse(int n, nqueens_kind kind, const nqueens_options *options,
                              const char *like, bool here, nqueens_error *error)
{
    nqueens_options rehearsed = *options;
    rehearsed.kernel = here ? options->kernel : NQUEENS_KERNEL_PORTABLE;
    budget_check_fn *check = here ? budget_check : budget_check_option;
    counter *self = NULL;
    plan *plan = NULL;
    nqueens_status status =
        open_counter(n, options_kind(kind, options), &rehearsed, check, &self, error);
    if (status == NQUEENS_OK)
        status = open_first(self, like, check, &plan, error);
    if (plan)
        plan->engine->close(plan);
    free(self);
    return status;
}
