/* Each step from one thread count to the next changes the speed of a thread by some factor. The
 * parts of that factor which were measured go to their causes: waiting for a CPU, and the clock.
 * The rest goes to the part of the machine that the step enters. Losses are logarithms, so they add
 * up over the steps, and their mean over the workloads fits the headline's geometric mean. */
#include "report/scaling.h"

#include "benchmark/workload.h"
#include "report/figure.h"
#include "report/phrase.h"

#include <math.h>
#include <string.h>

/* A smaller loss is not worth a reader's time. */
static const double LEAST_LOSS = 0.02;

/* With this share of a loss, one workload is named as the one that suffers. */
static const double MOST_OF_IT = 0.7;

enum { MOST_NAMED = 3 };

typedef enum cause {
    /* Measured directly, so the noise of the scores does not blur them. */
    CAUSE_QUOTA,
    CAUSE_HYPERVISOR,
    CAUSE_NEIGHBOUR,
    CAUSE_CLOCK,
    /* What is left of a step. */
    CAUSE_TOO_MANY_THREADS,
    CAUSE_SECOND_THREADS,
    CAUSE_SLOWER_KIND,
    CAUSE_PACKAGES,
    CAUSE_NODES,
    CAUSE_CACHES,
    CAUSE_ONE_CACHE,
    CAUSE_UNKNOWN,
    CAUSES
} cause;

static const char *const WHERE[CAUSES] = {
    [CAUSE_QUOTA] = "to a CPU quota",
    [CAUSE_HYPERVISOR] = "to a hypervisor's other guests",
    [CAUSE_NEIGHBOUR] = "to other work on the same CPUs",
    [CAUSE_CLOCK] = "to a falling clock",
    [CAUSE_TOO_MANY_THREADS] = "to having more threads than CPUs",
    [CAUSE_SECOND_THREADS] = "to second hardware threads",
    [CAUSE_SLOWER_KIND] = "to a slower kind of core",
    [CAUSE_PACKAGES] = "past the first package",
    [CAUSE_NODES] = "past the first NUMA node",
    [CAUSE_CACHES] = "past the first cache domain",
    [CAUSE_ONE_CACHE] = "among the cores that share one cache",
    [CAUSE_UNKNOWN] = "for a reason that this run cannot tell",
};

/* One cause's toll on one workload. */
typedef struct toll {
    double loss;
    const result_row *from, *to; /* the ends of the steps that bear it */
} toll;

typedef struct diagnosis {
    int workloads, threads;
    const result_row *one[MOST_WORKLOADS], *most[MOST_WORKLOADS];
    toll tolls[CAUSES][MOST_WORKLOADS];
    double second_threads_gain; /* a logarithm, added over the workloads */
} diagnosis;

/* Unpinned threads are taken to get a core each while there are any. */
static int cores_used(const results *results, const result_row *row)
{
    return row->uses[LEVEL_CORE] ? row->uses[LEVEL_CORE] : (int)fmin(row->threads, results->cores);
}

static cause cause_of_waiting(const results *results, const result_row *row)
{
    return row->warnings >> WARNING_QUOTA & 1    ? CAUSE_QUOTA
           : row->threads > results->cpus        ? CAUSE_TOO_MANY_THREADS
           : row->warnings >> WARNING_STOLEN & 1 ? CAUSE_HYPERVISOR
                                                 : CAUSE_NEIGHBOUR;
}

static cause cause_of_the_rest(const results *results, const result_row *from, const result_row *to)
{
    if (to->threads > results->cpus)
        return CAUSE_TOO_MANY_THREADS;
    if (to->threads - cores_used(results, to) > from->threads - cores_used(results, from))
        return CAUSE_SECOND_THREADS;
    return to->uses[BY_KIND] > 1         ? CAUSE_SLOWER_KIND
           : to->uses[LEVEL_PACKAGE] > 1 ? CAUSE_PACKAGES
           : to->uses[LEVEL_NODE] > 1    ? CAUSE_NODES
           : to->uses[LEVEL_CACHE] > 1   ? CAUSE_CACHES
           : to->uses[LEVEL_CACHE] == 1  ? CAUSE_ONE_CACHE
                                         : CAUSE_UNKNOWN;
}

/* 0 if either figure is unknown. */
static double fall(double from, double to) { return from > 0 && to > 0 ? log(from / to) : 0; }

static void charge(diagnosis *diagnosis, cause cause, double loss, const result_row *from,
                   const result_row *to)
{
    toll *toll = &diagnosis->tolls[cause][diagnosis->workloads];
    toll->loss += loss;
    toll->from = toll->from ? toll->from : from;
    toll->to = to;
}

static void take_step(diagnosis *diagnosis, const results *results, const result_row *from,
                      const result_row *to)
{
    const cause rest = cause_of_the_rest(results, from, to);
    const bool adds_cores = cores_used(results, to) > cores_used(results, from);
    /* A core's other thread slows the clock's probe, and slower cores have clocks of their own. */
    const bool clocks_compare = adds_cores && rest != CAUSE_SLOWER_KIND;
    const double loss = fall(from->score / from->threads, to->score / to->threads);
    const double waiting = fall(from->cpu_share, to->cpu_share);
    const double clock = clocks_compare ? fall(from->mhz, to->mhz) : 0;
    charge(diagnosis, cause_of_waiting(results, waiting < 0 ? from : to), waiting, from, to);
    charge(diagnosis, rest, loss - waiting - clock, from, to);
    if (clocks_compare)
        charge(diagnosis, CAUSE_CLOCK, clock, from, to);
    if (rest == CAUSE_SECOND_THREADS && !adds_cores)
        diagnosis->second_threads_gain += waiting - fall(from->score, to->score);
}

/* Of each workload it takes the series that is fastest on the most threads. */
static void diagnose(diagnosis *diagnosis, const results *results)
{
    const result_row *const end = results->rows + results->count;
    int most_asked = 0;
    for (const result_row *row = results->rows; row < end; row++)
        most_asked = (int)fmax(most_asked, row->threads_asked);
    for (const result_row *one = results->rows, *next; one < end; one = next) {
        next = results_series_end(results, one);
        const result_row *most = next - 1;
        if (one->threads_asked != 1 || most->threads == 1 ||
            most != results_best(results, one->workload, most_asked) ||
            (diagnosis->workloads > 0 && most->threads != diagnosis->threads) ||
            diagnosis->workloads == MOST_WORKLOADS)
            continue;
        for (const result_row *row = one; row < most; row++)
            take_step(diagnosis, results, row, row + 1);
        diagnosis->threads = most->threads;
        diagnosis->one[diagnosis->workloads] = one;
        diagnosis->most[diagnosis->workloads++] = most;
    }
}

/* The mean over the workloads, or 0 if it is small or within the noise. */
static double clear_loss(const diagnosis *diagnosis, cause cause)
{
    double loss = 0, noise = 0;
    for (int i = 0; i < diagnosis->workloads; i++) {
        const toll *toll = &diagnosis->tolls[cause][i];
        loss += toll->loss;
        if (toll->from && cause > CAUSE_CLOCK)
            noise = hypot(noise, hypot(results_noise(toll->from), results_noise(toll->to)));
    }
    return loss > fmax(noise, LEAST_LOSS * diagnosis->workloads) ? loss / diagnosis->workloads : 0;
}

static void add_cause(phrase *sentence, const diagnosis *diagnosis, cause cause, double loss)
{
    const toll *tolls = diagnosis->tolls[cause], *worst = tolls;
    for (int i = 1; i < diagnosis->workloads; i++)
        worst = tolls[i].loss > worst->loss ? &tolls[i] : worst;
    phrase_add(sentence, "%s (%.0f%%", WHERE[cause], 100 * (1 - exp(-loss)));
    if (diagnosis->workloads > 1 && worst->loss > MOST_OF_IT * loss * diagnosis->workloads)
        phrase_add(sentence, ", mostly in %s", worst->from->workload);
    if (cause == CAUSE_CLOCK)
        phrase_add(sentence, "; %s runs at %s MHz on %d thread%s and at %s on %d",
                   worst->from->workload, figure_whole(worst->from->mhz).text, worst->from->threads,
                   phrase_plural(worst->from->threads), figure_whole(worst->to->mhz).text,
                   worst->to->threads);
    if (cause == CAUSE_SECOND_THREADS && diagnosis->second_threads_gain != 0) {
        const double gain = exp(diagnosis->second_threads_gain / diagnosis->workloads) - 1;
        phrase_add(sentence,
                   gain >= 0 ? "; they add %.0f%% to the speed"
                             : "; they lower the speed by %.0f%%",
                   100 * fabs(gain));
    }
    phrase_add(sentence, ")");
}

static void name_causes(const diagnosis *diagnosis, json_t **sentences)
{
    double losses[CAUSES];
    size_t named = 0;
    for (cause cause = 0; cause < CAUSES; cause++) {
        losses[cause] = clear_loss(diagnosis, cause);
        named += losses[cause] > 0 && named < MOST_NAMED;
    }
    phrase sentence = phrase_of("%s", named ? "Scaling is lost "
                                            : "No loss of scaling stands out from the noise");
    for (size_t i = 0; i < named; i++) {
        cause largest = 0;
        for (cause cause = 0; cause < CAUSES; cause++)
            largest = losses[cause] > losses[largest] ? cause : largest;
        phrase_add(&sentence, "%s", phrase_joint(i, named));
        add_cause(&sentence, diagnosis, largest, losses[largest]);
        losses[largest] = 0;
    }
    phrase_list(sentences, "%s.", sentence.text);
}

/* Every speed-up rests on the single thread, so a neighbour on its CPU flatters them all. */
static void warn_of_a_crowded_base(const diagnosis *diagnosis, json_t **sentences)
{
    double excess = 0;
    for (int i = 0; i < diagnosis->workloads; i++)
        excess += fall(diagnosis->most[i]->cpu_share, diagnosis->one[i]->cpu_share);
    if (excess > LEAST_LOSS * diagnosis->workloads)
        phrase_list(sentences,
                    "That figure is too high, because the single thread had to wait for its CPU.");
}

void scaling_explain(const results *results, json_t **sentences)
{
    diagnosis diagnosis = {0};
    diagnose(&diagnosis, results);
    if (diagnosis.workloads == 0)
        return;
    double speedup = 1;
    for (int i = 0; i < diagnosis.workloads; i++)
        speedup *=
            pow(diagnosis.most[i]->score / diagnosis.one[i]->score, 1.0 / diagnosis.workloads);
    phrase_list(sentences,
                "%d threads are %s times as fast as one, which is %.0f%% of perfect scaling.",
                diagnosis.threads, figure_ratio(speedup).text, 100 * speedup / diagnosis.threads);
    warn_of_a_crowded_base(&diagnosis, sentences);
    /* A whole count also loses to its own serial part, which is no fault of the machine. */
    if (results->mode == MODE_SWEEP)
        name_causes(&diagnosis, sentences);
}
