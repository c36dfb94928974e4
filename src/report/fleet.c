#include "report/fleet.h"

#include "benchmark/statistics.h"
#include "report/figure.h"
#include "report/phrase.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Sound machines of one model differ by a few percent. */
static const double HOST_TOLERANCE = 0.05;

/* Of two hosts, nobody can say which is the odd one. */
enum { FEWEST_HOSTS = 3 };

static bool same_fact(const results *one, const results *other, const char *key)
{
    const json_t *first = json_object_get(one->machine, key);
    const json_t *second = json_object_get(other->machine, key);
    return first == second || json_equal(first, second);
}

static bool same_model(const results *one, const results *other)
{
    return one->cores == other->cores && one->threads == other->threads &&
           strcmp(one->model, other->model) == 0 && same_fact(one, other, "cpu_family") &&
           same_fact(one, other, "cpu_model");
}

/* Returns how many models there are. Each takes one pass over the files. */
static int number_models(comparison *comparison)
{
    enum { NO_MODEL = -1 };
    compared_file *const end = comparison->files + comparison->count;
    for (compared_file *file = comparison->files; file < end; file++) {
        file->model = NO_MODEL;
        file->share_of_model = NAN;
    }
    int models = 0;
    for (compared_file *first = comparison->files; first < end; first++) {
        if (first->model != NO_MODEL)
            continue;
        for (compared_file *file = first; file < end; file++)
            if (same_model(&first->results, &file->results))
                file->model = models;
        models++;
    }
    return models;
}

/* What makes a host slow: the lowest of its scores that are clearly too low. */
typedef struct shortfall {
    const result_row *row;
    double share;
} shortfall;

typedef struct fleet {
    comparison *comparison;
    double *scores;        /* room for every file */
    shortfall *shortfalls; /* by file */
} fleet;

static void judge_score(fleet fleet, int model, int workload, load load)
{
    compared_file *files = fleet.comparison->files;
    int count = 0;
    for (int i = 0; i < fleet.comparison->count; i++)
        if (files[i].model == model && files[i].best[workload][load])
            fleet.scores[count++] = files[i].best[workload][load]->score;
    const double median = statistics_median(fleet.scores, count);
    for (int i = 0; count >= FEWEST_HOSTS && i < fleet.comparison->count; i++) {
        const result_row *row = files[i].best[workload][load];
        if (files[i].model != model || !row)
            continue;
        const double share = row->score / median;
        files[i].share_of_model = fmin(files[i].share_of_model, share);
        if (statistics_is_below(share, results_noise(row), 1 - HOST_TOLERANCE) &&
            (!files[i].slow || share < fleet.shortfalls[i].share)) {
            files[i].slow = true;
            fleet.shortfalls[i] = (shortfall){row, share};
        }
    }
}

static void name_slow_hosts(fleet fleet, json_t **sentences)
{
    int judged = 0, slow = 0;
    for (int i = 0; i < fleet.comparison->count; i++) {
        const compared_file *file = &fleet.comparison->files[i];
        const result_row *row = fleet.shortfalls[i].row;
        const char *host = comparison_host(file);
        judged += !isnan(file->share_of_model);
        slow += row != NULL;
        if (row)
            phrase_list(
                sentences,
                "%s%s is slow: %s on %d thread%s reaches %s of the median for hosts of its model.",
                file->path, *host ? phrase_of(" (%s)", host).text : "", row->workload, row->threads,
                phrase_plural(row->threads), figure_percent(fleet.shortfalls[i].share).text);
    }
    if (judged > 0 && slow == 0)
        phrase_list(sentences, "No host is slow compared with the other hosts of its model.");
}

bool fleet_judge(comparison *comparison, json_t **sentences)
{
    const int models = number_models(comparison);
    const fleet fleet = {comparison, calloc((size_t)comparison->count, sizeof *fleet.scores),
                         calloc((size_t)comparison->count, sizeof *fleet.shortfalls)};
    const bool has_room = fleet.scores && fleet.shortfalls;
    for (int model = 0; has_room && model < models; model++)
        for (int workload = 0; workload < comparison->workload_count; workload++)
            for (load load = 0; load < LOADS; load++)
                judge_score(fleet, model, workload, load);
    if (has_room)
        name_slow_hosts(fleet, sentences);
    free(fleet.shortfalls);
    free(fleet.scores);
    return has_room;
}
