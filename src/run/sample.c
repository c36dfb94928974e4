/* Neighbouring units share tables, and so their cost: only scattered ones are independent.
 * A plan holds one stage at a time, so each thread samples with a plan of its own, and builds
 * the tables of one unit after another by itself. */
#include "run/sample.h"

#include "base/clock.h"
#include "base/error.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* A machine's own noise is greater than this, so more draws would tell nothing. */
static const double AMPLE_MARGIN = 0.015;
enum { AMPLE_DRAWS = 1000, DRAWS_PER_UNIT = 4 };

static const team ALONE = {0};

typedef struct sampler {
    const sample_settings *settings;
    uint64_t units;
    int threads;
    pool **solos; /* by thread: a pool with that thread as its only worker */
    bool cancelled;

    pthread_mutex_t lock; /* guards the rest */
    uint64_t drawn;
    double timed, sum, sum_of_squares;
    bool cut_short;
    nqueens_status status;
    nqueens_error *error;
} sampler;

static double margin_of(const sampler *self)
{
    const double n = self->timed;
    if (n < 2 || self->sum <= 0)
        return 1;
    const double mean = self->sum / n;
    const double variance = fmax(self->sum_of_squares - n * mean * mean, 0) / (n - 1);
    const double student = 1.96 + 11 / (n - 1); /* Student's t, on the safe side */
    return student * sqrt(variance / n) / mean;
}

/* SplitMix64. */
static uint64_t scramble(uint64_t value)
{
    value *= UINT64_C(0x9e3779b97f4a7c15);
    value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
    return value ^ value >> 31;
}

static bool draw(sampler *self, uint64_t *unit)
{
    pthread_mutex_lock(&self->lock);
    const bool ample = self->drawn / DRAWS_PER_UNIT >= self->units ||
                       (self->timed >= AMPLE_DRAWS && margin_of(self) < AMPLE_MARGIN);
    const bool late = self->drawn > 0 && clock_seconds() > self->settings->last_draw;
    const bool more = self->status == NQUEENS_OK && !ample && !late;
    *unit = (uint64_t)((uint128)scramble(++self->drawn) * self->units >> 64);
    pthread_mutex_unlock(&self->lock);
    return more;
}

typedef struct trial {
    sampler *sampler;
    plan *plan;
    uint64_t unit;
    uint128 *values;
} trial;

static void time_unit(void *context, const worker *worker)
{
    const trial *trial = context;
    sampler *self = trial->sampler;
    memset(trial->values, 0, (size_t)trial->plan->values * sizeof *trial->values);
    const double began = clock_seconds();
    trial->plan->engine->count(trial->plan, trial->unit, worker, trial->values);
    const double seconds = clock_seconds() - began;
    pthread_mutex_lock(&self->lock);
    self->timed++;
    self->sum += seconds;
    self->sum_of_squares += seconds * seconds;
    self->cut_short |= worker_stopped(worker);
    pthread_mutex_unlock(&self->lock);
}

static void sample_alone(void *context, const worker *worker)
{
    sampler *self = context;
    const sample_settings *settings = self->settings;
    const engine *engine = settings->part->engine;
    pool *solo = self->solos[worker->index];
    trial trial = {.sampler = self, .values = worker->scratch};
    nqueens_error cause;
    nqueens_status status =
        engine->open(&settings->part->question, settings->kernel, &trial.plan, &cause);
    while (status == NQUEENS_OK && draw(self, &trial.unit)) {
        unit_range one = {trial.unit, trial.unit + 1};
        if (engine->prepare)
            status = engine->prepare(trial.plan, solo, &one, trial.plan->least_memory, &cause);
        if (status == NQUEENS_OK && !pool_run(solo, time_unit, &trial))
            status = NQUEENS_CANCELLED;
    }
    if (trial.plan)
        engine->close(trial.plan);
    pthread_mutex_lock(&self->lock);
    if (status != NQUEENS_OK && status != NQUEENS_CANCELLED)
        self->status = FAIL(self->error, status, "%s", cause.message);
    pthread_mutex_unlock(&self->lock);
}

static bool watch(void *context)
{
    sampler *self = context;
    self->cancelled = !self->settings->watch(self->settings->watch_context);
    if (!self->cancelled && clock_seconds() < self->settings->cut_off)
        return true;
    for (int i = 0; i < self->threads; i++)
        pool_stop(self->solos[i]);
    return false;
}

nqueens_status sample_units(const sample_settings *settings, const plan *plan, sample *sample,
                            nqueens_error *error)
{
    team team = *settings->team;
    if (plan->least_memory && (uint64_t)team.threads > settings->memory / plan->least_memory)
        team.threads = (int)(settings->memory / plan->least_memory);
    sampler self = {.settings = settings, .units = plan->units, .error = error};
    pool *all = NULL;
    const pool_settings together = {.team = &team,
                                    .scratch_bytes = (size_t)plan->values * sizeof(uint128),
                                    .watch = watch,
                                    .watch_context = &self};
    nqueens_status status = pool_open(&together, &all, error);
    if (status != NQUEENS_OK)
        return status;
    pthread_mutex_init(&self.lock, NULL);
    self.threads = pool_workers(all);
    self.solos = calloc((size_t)self.threads, sizeof(pool *));
    if (!self.solos)
        status = FAIL_NO_MEMORY(error);
    const pool_settings solo = {.team = &ALONE, .scratch_bytes = plan->scratch_bytes};
    for (int i = 0; status == NQUEENS_OK && i < self.threads; i++)
        status = pool_open(&solo, &self.solos[i], error);

    if (status == NQUEENS_OK) {
        pool_run(all, sample_alone, &self);
        status = self.status;
        if (self.cancelled)
            status = FAIL_CANCELLED(error);
        *sample = (struct sample){self.sum / fmax(self.timed, 1), margin_of(&self),
                                  self.cut_short || self.timed == 0};
    }
    for (int i = 0; self.solos && i < self.threads; i++)
        pool_close(self.solos[i]);
    free(self.solos);
    pthread_mutex_destroy(&self.lock);
    pool_close(all);
    return status;
}
