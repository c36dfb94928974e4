#include "store/checkpoint.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/file.h"
#include "store/record_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The gap between saves grows with the run: a short run loses little, and a thousand long
 * ones spare their shared disk. */
static const double FIRST_GAP_SECONDS = 1, LONGEST_GAP_SECONDS = 5;

static nqueens_status refuse(const char *path, const char *difference, nqueens_error *error)
{
    return FAIL(error, NQUEENS_INVALID, "%s belongs to another count: it has %s", path, difference);
}

static nqueens_status check_same_count(const char *path, const record *found, const work *work,
                                       int shard, int shards, nqueens_error *error)
{
    const char *difference = record_work_difference(&found->work, work);
    if (difference)
        return refuse(path, difference, error);
    if (found->shard != shard || found->shards != shards)
        return FAIL(error, NQUEENS_INVALID, "%s holds shard %d/%d, not %d/%d", path, found->shard,
                    found->shards, shard, shards);
    return NQUEENS_OK;
}

/* Another process may share the file, or have taken its name. Whoever is further on is kept, and
 * of two that have finished, the first. */
static nqueens_status save_over(checkpoint *self, const char *path, nqueens_error *error)
{
    const record *ours = &self->record;
    record *found = &self->found;
    nqueens_status status = record_file_read(path, found, error);
    if (status == NQUEENS_OK)
        status = check_same_count(path, found, &ours->work, ours->shard, ours->shards, error);
    if (status != NQUEENS_OK ||
        ledger_units_left(&found->ledger) < ledger_units_left(&ours->ledger))
        return status;
    return ledger_units_left(&found->ledger) == 0
               ? record_check_agreement(found, path, ours, "this process", error)
               : record_file_write(path, ours, error);
}

static nqueens_status save(checkpoint *self, const char *path, nqueens_error *error)
{
    if (ledger_units_left(&self->record.ledger) < self->units_at_start)
        origins_add(&self->record.origins, origin_here(self->kernel));
    self->record.seconds = self->earlier_seconds + clock_seconds() - self->began;
    const int lock = record_file_lock(path);
    const nqueens_status status = file_is_vacant(path)
                                      ? record_file_write(path, &self->record, error)
                                      : save_over(self, path, error);
    record_file_unlock(lock);
    return status;
}

/* Reads a file of this question, and takes its engine unless the caller has named another. */
static nqueens_status follow(const checkpoint *self, const char *path, const question *question,
                             record *record, const engine **engine, nqueens_error *error)
{
    const nqueens_status status = record_file_read(path, record, error);
    if (status != NQUEENS_OK)
        return status;
    const work *work = &record->work;
    const char *difference = record_question_difference(&work->question, question);
    if (difference)
        return refuse(path, difference, error);
    const nqueens_engine named = self->options->engine;
    if (named != NQUEENS_ENGINE_AUTO && named != work->engine->id)
        return FAIL(error, NQUEENS_INVALID, "%s was begun by the %s engine, not by %s", path,
                    nqueens_engine_name(work->engine->id), nqueens_engine_name(named));
    *engine = work->engine;
    return NQUEENS_OK;
}

nqueens_status checkpoint_open(checkpoint *self, const nqueens_options *options, const char *like,
                               const question *question, const engine **engine,
                               nqueens_error *error)
{
    const char *path = options->checkpoint;
    self->options = options;
    self->like = like;
    self->resumed = path && !file_is_vacant(path);
    self->failing = false;
    self->record.work.question = *question;
    self->record.seconds = 0;
    nqueens_status status =
        like ? follow(self, like, question, &self->found, engine, error) : NQUEENS_OK;
    if (status == NQUEENS_OK && self->resumed)
        status = follow(self, path, question, &self->record, engine, error);
    self->earlier_seconds = self->record.seconds;
    return status;
}

nqueens_status checkpoint_match(checkpoint *self, const plan *plan, nqueens_error *error)
{
    const nqueens_options *options = self->options;
    record *record = &self->record;
    const work work = {record->work.question, plan->engine, plan->engine->numbering, plan->units};
    const int shard = options->shards ? options->shard : 1;
    const int shards = options->shards ? options->shards : 1;
    const char *unlike = self->like ? record_work_difference(&self->found.work, &work) : NULL;
    if (unlike)
        return refuse(self->like, unlike, error);
    if (self->resumed)
        return check_same_count(options->checkpoint, record, &work, shard, shards, error);
    record->work = work;
    record->shard = shard;
    record->shards = shards;
    record->origins.count = 0;
    ledger_begin(&record->ledger, record_shard_units(work.units, shard, shards), plan->values);
    return NQUEENS_OK;
}

nqueens_status checkpoint_begin(checkpoint *self, const kernel *kernel, nqueens_error *error)
{
    self->kernel = kernel;
    self->units_at_start = ledger_units_left(&self->record.ledger);
    const char *path = self->options->checkpoint;
    self->began = clock_seconds();
    self->due = self->began + FIRST_GAP_SECONDS;
    const bool is_finished_file = self->resumed && self->units_at_start == 0;
    return path && !is_finished_file ? save(self, path, error) : NQUEENS_OK;
}

static void warn(const checkpoint *self, const nqueens_error *cause, const char *consequence)
{
    nqueens_error warning;
    error_set(&warning, "a save failed: %s; %s", cause->message, consequence);
    if (self->options->warning)
        self->options->warning(warning.message, self->options->context);
}

/* The last resort: gives the caller the text that the file should have held. */
static void hand_over(const checkpoint *self, const nqueens_error *cause)
{
    char *text = self->options->warning ? record_encode(&self->record, true) : NULL;
    if (!text)
        return;
    text[strcspn(text, "\n")] = '\0';
    warn(self, cause, "paste the next line into a file, to resume or merge it");
    self->options->warning(text, self->options->context);
    free(text);
}

void checkpoint_tick(checkpoint *self)
{
    const char *path = self->options->checkpoint;
    /* The save of a finished count is checkpoint_finish's, which may fail a check. */
    if (!path || clock_seconds() < self->due || ledger_units_left(&self->record.ledger) == 0)
        return;
    nqueens_error cause;
    const bool saved = save(self, path, &cause) == NQUEENS_OK;
    if (!saved && !self->failing) /* once for each spell of failures */
        warn(self, &cause, "the count continues, and any earlier save is intact");
    self->failing = !saved;
    const double now = clock_seconds();
    self->due = now + fmin(fmax(now - self->began, FIRST_GAP_SECONDS), LONGEST_GAP_SECONDS);
}

nqueens_status checkpoint_finish(checkpoint *self, nqueens_error *error)
{
    const nqueens_options *options = self->options;
    nqueens_error cause;
    const nqueens_status status =
        options->checkpoint ? save(self, options->checkpoint, &cause) : NQUEENS_OK;
    if (status == NQUEENS_OK)
        return status;
    if (status == NQUEENS_CHECK_FAILED)
        return FAIL(error, status, "%s", cause.message);
    hand_over(self, &cause);
    if (!options->shards)
        return NQUEENS_OK;
    return FAIL(error, NQUEENS_SYSTEM, "shard %d/%d is finished, but not saved: %s", options->shard,
                options->shards, cause.message);
}

nqueens_status checkpoint_abandon(checkpoint *self, nqueens_status status, const char **saved_in,
                                  nqueens_error *error)
{
    const nqueens_options *options = self->options;
    nqueens_error cause;
    bool failed = false;
    if (options->checkpoint) {
        failed = save(self, options->checkpoint, &cause) != NQUEENS_OK;
        *saved_in = failed ? NULL : options->checkpoint;
    }
    const char *refuge = !*saved_in && options->rescue ? options->rescue(options->context) : NULL;
    if (refuge) {
        *saved_in = save(self, refuge, failed ? NULL : &cause) == NQUEENS_OK ? refuge : NULL;
        failed |= !*saved_in;
    }
    if (!failed)
        return status;
    hand_over(self, &cause);
    /* A failure that came first stays the cause. */
    return status == NQUEENS_CANCELLED
               ? FAIL(error, NQUEENS_SYSTEM, "stopped, but %s", cause.message)
               : status;
}
