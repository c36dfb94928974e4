#include "report/cores.h"

#include "base/document.h"
#include "benchmark/statistics.h"
#include "report/figure.h"
#include "report/phrase.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_CPUS = 16384, MOST_NAMED = 8 };

/* Among hundreds of sound cores some always lie past the noise by chance, but not this far. */
static const double CORE_TOLERANCE = 0.03;

/* With fewer repeats, chance alone can make one thread the slowest in all of them. */
enum { FEWEST_REPEATS = 5 };

/* The CPUs whose votes are over `bar`, in order. */
static json_t *elected(const int *votes, int bar)
{
    json_t *cpus = json_array();
    for (int cpu = 0; cpu < MOST_CPUS; cpu++)
        if (votes[cpu] > bar)
            cpus = document_append(cpus, json_integer(cpu));
    return cpus;
}

static void vote(int *votes, double cpu)
{
    if (cpu >= 0 && cpu < MOST_CPUS)
        votes[(int)cpu]++;
}

static void vote_for_list(int *votes, const result_row *row, const char *key)
{
    const json_t *cpus = json_object_get(row->json, key);
    for (size_t i = 0; i < json_array_size(cpus); i++)
        vote(votes, json_number_value(json_array_get(cpus, i)));
}

/* "CPU 1", or "CPUs 1, 2 and 5". */
static phrase names_of(const json_t *cpus)
{
    const size_t count = json_array_size(cpus), items = count > MOST_NAMED ? MOST_NAMED + 1 : count;
    phrase names = phrase_of("CPU%s ", phrase_plural((double)count));
    for (size_t i = 0; i < count && i < MOST_NAMED; i++)
        phrase_add(&names, "%s%.0f", phrase_joint(i, items),
                   json_number_value(json_array_get(cpus, i)));
    if (count > MOST_NAMED)
        phrase_add(&names, " and %zu more", count - MOST_NAMED);
    return names;
}

/* False without memory. */
static bool name_crowded(const results *results, int *votes, json_t **sentences)
{
    for (int i = 0; i < results->count; i++)
        vote_for_list(votes, &results->rows[i], "crowded_cpus");
    /* Under stress, saving the results may itself crowd a CPU in one interval of twenty. */
    json_t *cpus = elected(votes, results->mode == MODE_STRESS ? results->count / 10 : 0);
    if (json_array_size(cpus) > 0)
        phrase_list(sentences, "Other work was running on %s, which lowered the rates.",
                    names_of(cpus).text);
    const bool whole = cpus != NULL;
    json_decref(cpus);
    return whole;
}

/* A CPU is slow if it was so in most of the rows that load the whole machine. */
static json_t *judge_under_load(const results *results, int *votes, json_t **sentences)
{
    int rows = 0, repeats = 0;
    for (const result_row *row = results->rows; row < results->rows + results->count; row++)
        if (row->threads == results->threads && row->uses[LEVEL_CORE]) {
            vote_for_list(votes, row, "slow_cpus");
            rows++;
            repeats += row->repeats;
        }
    json_t *cpus = elected(votes, repeats >= FEWEST_REPEATS ? rows / 2 : rows);
    if (json_array_size(cpus) > 0)
        phrase_list(sentences,
                    "Under full load, %s ran over 10%% slower than others of the same kind; "
                    "--per-core measures each core alone.",
                    names_of(cpus).text);
    return cpus;
}

typedef struct core_survey {
    int *votes;
    double *scores, *noises; /* room for every row */
    int compared;
    double noise;            /* the most that any kind has */
    const result_row *worst; /* of the slow cores */
    double worst_share;
} core_survey;

/* The typical core is the upper of two middle ones, so that one of a pair can be slow. */
static void survey_kind(core_survey *survey, const result_row *first, const result_row *end)
{
    int count = 0;
    for (const result_row *row = first; row < end; row++)
        if (row->kind == first->kind) {
            survey->scores[count] = row->score;
            survey->noises[count++] = row->margin;
        }
    statistics_median(survey->scores, count);
    const double typical = survey->scores[count / 2];
    const double noise = statistics_median(survey->noises, count);
    if (count < 2)
        return;
    survey->compared += count;
    survey->noise = fmax(survey->noise, hypot(noise, noise));
    for (const result_row *row = first; row < end; row++) {
        const double share = row->score / typical;
        if (row->kind != first->kind ||
            !statistics_is_below(share, hypot(row->margin, noise), 1 - CORE_TOLERANCE))
            continue;
        vote(survey->votes, row->cpu);
        if (!survey->worst || share < survey->worst_share) {
            survey->worst = row;
            survey->worst_share = share;
        }
    }
}

static void survey_series(core_survey *survey, const result_row *first, const result_row *end)
{
    for (const result_row *row = first; row < end; row++) {
        const result_row *earliest = first;
        while (earliest->kind != row->kind)
            earliest++;
        if (earliest == row)
            survey_kind(survey, row, end);
    }
}

static void give_verdict(const core_survey *survey, const json_t *cpus, json_t **sentences)
{
    if (survey->worst && json_array_size(cpus) == 1)
        phrase_list(sentences,
                    "%s is %s slower than a typical core of its kind, which is more than noise "
                    "can explain.",
                    names_of(cpus).text, figure_percent(1 - survey->worst_share).text);
    else if (survey->worst)
        phrase_list(
            sentences,
            "%s are slower than a typical core of their kind, by more than noise can explain. "
            "The slowest is CPU %.0f, by %s.",
            names_of(cpus).text, survey->worst->cpu, figure_percent(1 - survey->worst_share).text);
    else if (survey->compared == 0)
        phrase_list(sentences, "No core has another of its kind to be compared with.");
    else if (isfinite(survey->noise))
        phrase_list(
            sentences,
            "No core is slower than the others of its kind. This run would have found one that "
            "was about %.0f%% slower.",
            100 * (1 - (1 - CORE_TOLERANCE) * exp(-survey->noise)));
    else
        phrase_list(sentences,
                    "One repeat cannot tell a slow core from noise; use a higher --repeat.");
}

static json_t *judge_alone(const results *results, core_survey survey, json_t **sentences)
{
    survey.scores = calloc(2 * (size_t)results->count + 1, sizeof *survey.scores);
    if (!survey.scores)
        return NULL;
    survey.noises = survey.scores + results->count;
    const result_row *const end = results->rows + results->count;
    for (const result_row *first = results->rows, *next; first < end; first = next) {
        next = results_series_end(results, first);
        survey_series(&survey, first, next);
    }
    free(survey.scores);
    json_t *cpus = elected(survey.votes, 0);
    if (results->count > 0)
        give_verdict(&survey, cpus, sentences);
    return cpus;
}

json_t *cores_judge(const results *results, json_t **sentences)
{
    int *votes = calloc(2 * (size_t)MOST_CPUS, sizeof *votes); /* for slow, and then for crowded */
    if (!votes)
        return NULL;
    json_t *slow = results->mode == MODE_PER_CORE
                       ? judge_alone(results, (core_survey){.votes = votes}, sentences)
                       : judge_under_load(results, votes, sentences);
    if (!name_crowded(results, votes + MOST_CPUS, sentences)) {
        json_decref(slow);
        slow = NULL;
    }
    free(votes);
    return slow;
}
