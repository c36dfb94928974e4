#include "report/pace.h"

#include "benchmark/statistics.h"
#include "report/figure.h"
#include "report/phrase.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* The start is this many intervals at most, since a machine heats within minutes. The end is the
 * last third. */
enum { START_INTERVALS = 3, FEWEST_INTERVALS = 3 };

/* A rate that ends this much lower has fallen, and one interval this much lower is a dip. */
static const double FALL = 0.03, DIP = 0.1;

/* The intervals of one load. */
typedef struct steady_load {
    const result_row *rows;
    int count;
    double *scratch; /* room for `count` */
} steady_load;

/* `field` is the offset of a double in a row. */
static double median_of(steady_load load, int first, int end, size_t field)
{
    for (int i = first; i < end; i++)
        memcpy(&load.scratch[i - first], (const char *)&load.rows[i] + field, sizeof(double));
    return statistics_median(load.scratch, end - first);
}

static double at_start(steady_load load, size_t field)
{
    return median_of(load, 0, (int)fmin(load.count / 3.0, START_INTERVALS), field);
}

static double at_end(steady_load load, size_t field)
{
    return median_of(load, load.count - load.count / 3, load.count, field);
}

/* The usual change of rate from one interval to the next, as a share. */
static double jitter(steady_load load)
{
    for (int i = 1; i < load.count; i++)
        load.scratch[i - 1] = fabs(log(load.rows[i].score / load.rows[i - 1].score));
    return statistics_median(load.scratch, load.count - 1);
}

static void add_course(phrase *sentence, steady_load load, size_t field, const char *what,
                       const char *unit)
{
    const double start = at_start(load, field), end = at_end(load, field);
    if (start > 0 && end > 0)
        phrase_add(sentence, " The %s went from %s to %s %s.", what, figure_whole(start).text,
                   figure_whole(end).text, unit);
}

static bool judge_load(steady_load load, json_t **sentences)
{
    const size_t score = offsetof(result_row, score);
    const double start = at_start(load, score), end = at_end(load, score);
    /* With few intervals, the jitter would be the very fall that it is to judge. */
    const double noise = load.count > 2 * START_INTERVALS ? jitter(load) : 0;
    const bool fell = statistics_is_below(end / start, noise, 1 - FALL);
    const double usual = median_of(load, 0, load.count, score);
    const result_row *lowest = load.rows;
    int dips = 0;
    for (const result_row *row = load.rows; row < load.rows + load.count; row++) {
        dips += statistics_is_below(row->score / usual, noise, 1 - DIP);
        lowest = row->score < lowest->score ? row : lowest;
    }

    phrase sentence = phrase_of(
        "The machine %s its speed in %s on %d thread%s: ", fell || dips ? "did not keep" : "kept",
        load.rows->workload, load.rows->threads, phrase_plural(load.rows->threads));
    if (fell)
        phrase_add(&sentence, "the rate fell by %s, from %s to %s solutions a second.",
                   figure_percent(1 - end / start).text, figure_rate(start).text,
                   figure_rate(end).text);
    else if (dips)
        phrase_add(&sentence, "the rate dipped in %d of %d intervals, by as much as %s at %s.",
                   dips, load.count, figure_percent(1 - lowest->score / usual).text,
                   figure_seconds(lowest->at_seconds).text);
    else
        phrase_add(&sentence, "it began at %s solutions a second, and ended at %s.",
                   figure_rate(start).text, figure_rate(end).text);
    add_course(&sentence, load, offsetof(result_row, mhz), "clock", "MHz");
    add_course(&sentence, load, offsetof(result_row, celsius), "temperature", "°C");
    phrase_list(sentences, "%s", sentence.text);
    return !fell && !dips;
}

const result_row *pace_load_end(const results *results, const result_row *first)
{
    const result_row *end = first;
    while (end < results->rows + results->count && end->threads == first->threads &&
           results_same_series(first, end))
        end++;
    return end;
}

json_t *pace_judge(const results *results, json_t **sentences)
{
    double *scratch = calloc((size_t)results->count + 1, sizeof *scratch);
    if (!scratch)
        return NULL;
    bool judged = false, held = true;
    const result_row *const end = results->rows + results->count;
    for (const result_row *first = results->rows, *next; first < end; first = next) {
        next = pace_load_end(results, first);
        if (next - first >= FEWEST_INTERVALS) {
            held &= judge_load((steady_load){first, (int)(next - first), scratch}, sentences);
            judged = true;
        }
    }
    free(scratch);
    if (!judged)
        phrase_list(sentences,
                    "The run was too short to tell whether the machine keeps its speed.");
    return judged ? json_boolean(held) : json_null();
}
