#include "report/summary.h"

#include "base/document.h"
#include "benchmark/headline.h"
#include "report/cores.h"
#include "report/figure.h"
#include "report/machine.h"
#include "report/pace.h"
#include "report/scaling.h"

#include <math.h>

static void introduce(const results *results, json_t **sentences)
{
    const char *name = results->label ? results->label : results->hostname;
    const char *type = json_string_value(json_object_get(results->machine, "type"));
    phrase_list(sentences, "%s%s%s%s%s, %d core%s and %d hardware thread%s, %s by nqueens %s.",
                name ? name : "", name ? ": " : "", type ? type : "", type ? ", " : "",
                machine_cpu(results->machine).text, results->cores, phrase_plural(results->cores),
                results->cpus, phrase_plural(results->cpus),
                results->simulated ? "simulated" : "measured", results->version);
}

static void state_score(json_t **sentences, const char *load, headline_score score)
{
    if (score.spread >= 0)
        phrase_list(sentences, "The score on %s is %s, with a spread of %s.", load,
                    figure_whole(score.value).text, figure_percent(score.spread).text);
    else if (score.value > 0)
        phrase_list(sentences, "The score on %s is %s.", load, figure_whole(score.value).text);
}

static void state_headline(const results *results, json_t **sentences)
{
    const headline headline = headline_of(results);
    state_score(sentences, "one thread", headline.one_thread);
    state_score(sentences, "all threads", headline.all_threads);
    if (*headline.version)
        phrase_list(sentences, "A score of 1,000 is " HEADLINE_REFERENCE " (score version %s).",
                    headline.version);
    else if (!results->partial)
        phrase_list(sentences,
                    "This run has no score. A score needs every workload, on one thread or on all, "
                    "with the default instruction set and placement.");
}

static void state_best_time(const results *results, json_t **sentences)
{
    const result_row *best = results->rows;
    for (const result_row *row = results->rows; row < results->rows + results->count; row++)
        best = row->seconds < best->seconds ? row : best;
    if (results->count > 0)
        phrase_list(sentences, "The fastest count of N=%d took %s, with %s on %d thread%s.",
                    best->n, figure_seconds(best->seconds).text, best->workload, best->threads,
                    phrase_plural(best->threads));
}

static void state_sensors(const results *results, json_t **sentences)
{
    const result_row *hungriest = NULL;
    double celsius = NAN;
    for (const result_row *row = results->rows; row < results->rows + results->count; row++) {
        hungriest = row->watts > (hungriest ? hungriest->watts : 0) ? row : hungriest;
        celsius = fmax(celsius, row->celsius);
    }
    if (hungriest)
        phrase_list(sentences,
                    "The CPUs drew up to %s W, in %s on %d thread%s, for %s solutions a joule.",
                    figure_whole(hungriest->watts).text, hungriest->workload, hungriest->threads,
                    phrase_plural(hungriest->threads),
                    figure_rate(hungriest->score / hungriest->watts).text);
    if (celsius > 0)
        phrase_list(sentences, "The highest temperature was %.0f °C.", celsius);
}

static void state_warnings(const results *results, json_t **sentences)
{
    if (results->quota < results->cpus)
        phrase_list(sentences, "A CPU quota limits this process to %.4g of the %d CPUs.",
                    results->quota, results->cpus);
    for (int warning = 0; warning < WARNINGS; warning++) {
        int rows = 0;
        for (int i = 0; i < results->count; i++)
            rows += (results->rows[i].warnings >> warning & 1) != 0;
        if (rows > 0)
            phrase_list(sentences, "In %d of %d measurement%s, %s [%s].", rows, results->count,
                        phrase_plural(results->count), results_warnings[warning].meaning,
                        results_warnings[warning].name);
    }
}

static void state_outcome(const results *results, json_t **sentences)
{
    if (results->fault)
        phrase_list(sentences, "FAILED, and these results are partial: %s.", results->fault);
    else if (results->partial)
        phrase_list(sentences, "The run did not reach its end, so these results are partial.");
    else
        phrase_list(sentences, "Every count was checked, and was right.");
}

bool summary_update(results *results)
{
    json_t *sentences = json_array();
    introduce(results, &sentences);
    if (results->mode == MODE_SWEEP)
        state_headline(results, &sentences);
    if (results->mode == MODE_SIZE)
        state_best_time(results, &sentences);
    if (results_mode_scales(results->mode))
        scaling_explain(results, &sentences);
    json_t *held_pace =
        results->mode == MODE_STRESS ? pace_judge(results, &sentences) : json_null();
    json_t *slow_cpus = cores_judge(results, &sentences);
    state_sensors(results, &sentences);
    state_warnings(results, &sentences);
    state_outcome(results, &sentences);
    const document_field fields[] = {{"score", headline_json(results)},
                                     {"summary", sentences},
                                     {"slow_cpus", slow_cpus},
                                     {"held_pace", held_pace},
                                     {0}};
    return results_update(results, document_object(fields));
}
