/* nqueens_estimate. A count's time is that of its tables, found by building some, plus that of
 * its units, found by sampling them. */
#include "api/count.h"
#include "api/options.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/progress.h"
#include "run/budget.h"
#include "run/sample.h"
#include "tight/tight.h"

#include <math.h>

/* How long the sampling lasts, and how much longer it waits for the last units. Those of the
 * largest boards can take half a minute each. */
enum { BRIEF_UP_TO_N = 24, BRIEF_TRACKED_UP_TO_N = 22 };
enum { BRIEF_SECONDS = 9, LONG_SECONDS = 45, GRACE_SECONDS = 12 };
enum { LONG_GRACE_FROM_N = 28, LONG_GRACE_SECONDS = 70 };
static const double TABLES_SHARE = 0.1; /* of that time */

/* A count this short is timed whole. */
static const double SHORT_SECONDS = 0.05;

/* What no sample shows: how a machine's pace drifts, and how tables differ in cost per byte. */
static const double DRIFT_MARGIN = 0.1, TABLES_MARGIN = 0.3;

enum { TRIAL_STAGE_BYTES = 128 << 20 };

typedef struct estimator {
    const nqueens_options *options;
    double began, length;
    nqueens_forecast *forecast;
    double doubt; /* the parts' margins in seconds, squared and added */
    bool cancelled;
} estimator;

static bool watch(void *context)
{
    estimator *self = context;
    const double seconds = clock_seconds() - self->began;
    const nqueens_progress progress = {fmin(seconds / self->length, 1), seconds,
                                       fmax(self->length - seconds, 0)};
    self->cancelled = !progress_report(self->options, progress);
    return !self->cancelled;
}

typedef struct stage_walk {
    double seconds, stages, share; /* `share` is of all the units */
} stage_walk;

/* Prepares the first stages of a count, one at least. A stopped pool builds nothing, so it
 * shows at little cost where they end. */
static nqueens_status walk_stages(plan *plan, pool *pool, bool stopped, uint64_t memory,
                                  double seconds, stage_walk *walk, nqueens_error *error)
{
    const double began = clock_seconds();
    *walk = (stage_walk){0};
    for (unit_range stage = {0, 0}; stage.end < plan->units && walk->seconds <= seconds;) {
        stage = (unit_range){stage.end, plan->units};
        const nqueens_status status = plan->engine->prepare(plan, pool, &stage, memory, error);
        if (status != NQUEENS_OK && !(stopped && status == NQUEENS_CANCELLED))
            return status;
        if (stage.end == plan->units && stage.first > 0)
            break; /* the last stage is not a full one */
        *walk = (stage_walk){clock_seconds() - began, walk->stages + 1,
                             (double)stage.end / (double)plan->units};
    }
    return NQUEENS_OK;
}

/* The time that a count spends on tables, building some of them many times if memory is short. */
static nqueens_status time_tables(estimator *self, plan *plan, const team *team, uint64_t budget,
                                  double allowance, double *seconds, nqueens_error *error)
{
    /* Stages several times the least are nearly full, so their size is known. */
    const uint64_t trial =
        (uint64_t)fmin((double)budget, fmax(TRIAL_STAGE_BYTES, 4 * (double)plan->least_memory));
    pool *pool = NULL;
    const pool_settings settings = {
        .team = team, .scratch_bytes = plan->scratch_bytes, .watch = watch, .watch_context = self};
    stage_walk built = {0}, planned = {0};
    nqueens_status status = pool_open(&settings, &pool, error);
    if (status == NQUEENS_OK)
        status = walk_stages(plan, pool, false, trial, allowance, &built, error);
    if (status == NQUEENS_OK && (trial == budget || built.share == 1)) {
        *seconds = built.seconds / built.share;
    } else if (status == NQUEENS_OK) {
        double bytes = (double)plan->most_memory;
        if (plan->most_memory > budget) {
            pool_stop(pool);
            status = walk_stages(plan, pool, true, budget, allowance / 4, &planned, error);
            bytes = (double)budget * planned.stages / planned.share;
        }
        *seconds = built.seconds * bytes / (built.stages * (double)trial);
    }
    pool_close(pool);
    return status;
}

static void add_memory(nqueens_forecast *forecast, const plan *plan, uint64_t budget, int threads)
{
    const uint64_t tables = plan->most_memory < budget ? plan->most_memory : budget;
    const uint64_t memory = PROCESS_BYTES + tables + (uint64_t)threads * plan->scratch_bytes;
    if (forecast->memory < memory)
        forecast->memory = memory;
    if (forecast->least_memory < plan->least_memory)
        forecast->least_memory = plan->least_memory;
    if (forecast->threads < threads)
        forecast->threads = threads;
}

/* Adds one part to the forecast, working until about `deadline`. If that is 0, it times nothing,
 * and adds only the part's memory. */
static nqueens_status add_part(estimator *self, const part *part, const kernel *kernel,
                               double deadline, nqueens_error *error)
{
    plan *plan = NULL;
    const double began = clock_seconds();
    nqueens_status status = part->engine->open(&part->question, kernel, &plan, error);
    if (status != NQUEENS_OK)
        return status;
    const double opening = clock_seconds() - began;
    struct plan facts = *plan;
    uint64_t budget = 0;
    team team = {0};
    double tables = 0;
    status = budget_choose(plan, self->options, plan->units, &team, &budget, error);
    const int threads = team.threads > 0 ? team.threads : 1;
    /* Threads that outnumber the CPUs only take turns on them, so they sit out the sample. */
    const double cpus = fmin(threads, system_cpu_capacity());
    team.threads = (int)fmin(team.threads, ceil(cpus));
    if (status == NQUEENS_OK && deadline > 0 && part->engine->prepare)
        status = time_tables(self, plan, &team, budget, (deadline - began) * TABLES_SHARE, &tables,
                             error);
    part->engine->close(plan); /* the samplers need its memory */

    sample sample = {0};
    const int grace = part->question.n < LONG_GRACE_FROM_N ? GRACE_SECONDS : LONG_GRACE_SECONDS;
    const double cut_off = self->began + self->length + grace;
    const sample_settings settings = {part, kernel, &team, budget, deadline, cut_off, watch, self};
    if (status == NQUEENS_OK && deadline > 0)
        status = sample_units(&settings, &facts, &sample, error);
    const double counting = sample.mean_seconds * (double)facts.units / ceil(cpus);
    add_memory(self->forecast, &facts, budget, threads);
    self->forecast->seconds += opening + tables + counting;
    self->forecast->core_seconds += opening + (tables + counting) * cpus;
    self->forecast->at_least |= sample.cut_short;
    self->doubt += pow(counting * sample.margin, 2) + pow(tables * TABLES_MARGIN, 2);
    team_free(&team);
    return status;
}

static bool while_short(const nqueens_progress *progress, void *context)
{
    return progress->seconds < 20 * SHORT_SECONDS && watch(context);
}

/* Runs a count that looks short. It is no failure if that proves wrong, and it is given up. */
static nqueens_status time_whole(estimator *self, int n, nqueens_kind kind, nqueens_result *whole,
                                 bool *finished, nqueens_error *error)
{
    nqueens_options trial = *self->options;
    trial.progress = while_short;
    trial.context = self;
    trial.rescue = NULL;
    trial.thread_stats = NULL;
    const nqueens_status status =
        count_with_details(n, &trial, whole, &(count_details){.kind = kind}, error);
    *finished = status == NQUEENS_OK;
    return status == NQUEENS_CANCELLED && !self->cancelled ? NQUEENS_OK : status;
}

nqueens_status nqueens_estimate_kind(nqueens_kind kind, int n, const nqueens_options *options,
                                     nqueens_forecast *forecast, nqueens_error *error)
{
    options = options_or_defaults(options);
    kind = options_kind(kind, options);
    if (options->shards || options->checkpoint)
        return FAIL(error, NQUEENS_INVALID, "`nqueens_estimate` cannot go with %s",
                    options->shards
                        ? "`shards`; estimate the whole count, and divide by the number of shards"
                        : "`checkpoint`");
    agenda agenda;
    nqueens_status status = options_check_kind(n, kind, options, error);
    if (status == NQUEENS_OK)
        status = agenda_make(n, kind, options, &agenda, error);
    if (status == NQUEENS_OK)
        status = agenda_weigh(&agenda, budget_check, options->memory, error);
    if (status != NQUEENS_OK)
        return status;
    *forecast =
        (nqueens_forecast){.engine = agenda.part[0].engine->id, .kernel = agenda.kernel->id};
    /* Each tracked square has tables of its own, so a sample draws far fewer units a second. */
    const bool brief = n <= (agenda.tracking.rows ? BRIEF_TRACKED_UP_TO_N : BRIEF_UP_TO_N);
    estimator self = {options, clock_seconds(), brief ? BRIEF_SECONDS : LONG_SECONDS, forecast, 0,
                      false};

    nqueens_result whole;
    bool timed_whole = false;
    if (agenda.rough_seconds < SHORT_SECONDS ||
        tight_hopeless(&agenda.part[0].question, agenda.rough_seconds))
        status = time_whole(&self, n, kind, &whole, &timed_whole, error);
    for (int i = 0; status == NQUEENS_OK && i < agenda.parts; i++) {
        const double deadline = self.began + self.length * (i + 1) / agenda.parts;
        status = add_part(&self, &agenda.part[i], agenda.kernel, timed_whole ? 0 : deadline, error);
    }
    if (timed_whole) {
        forecast->seconds = whole.seconds;
        forecast->core_seconds = whole.seconds * fmin(whole.threads, system_cpu_capacity());
    }
    forecast->margin = hypot(sqrt(self.doubt) / forecast->seconds, DRIFT_MARGIN);
    return status;
}

nqueens_status nqueens_estimate(int n, const nqueens_options *options, nqueens_forecast *forecast,
                                nqueens_error *error)
{
    return nqueens_estimate_kind(NQUEENS_KIND_TOTAL, n, options, forecast, error);
}
