#include "benchmark/results.h"

#include "base/document.h"
#include "benchmark/statistics.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Far past any machine either way, and near enough for a chart's axis. */
static const double LEAST_FIGURE = 1e-12, MOST_FIGURE = 1e18;

const char *const results_mode_names[MODES] = {"sweep", "size", "per-core", "stress"};

const warning results_warnings[WARNINGS] = {
    [WARNING_NOISY] = {"noisy", "noisy", "the repeats had a spread of over 2%"},
    [WARNING_QUOTA] = {"throttled", "quota", "a CPU quota held the threads back"},
    [WARNING_STOLEN] = {"stolen", "stolen", "a hypervisor gave over 1% of the CPU time to others"},
    [WARNING_CROWDED] = {"crowded", "crowded", "the threads had to share their CPUs"},
    [WARNING_MISPLACED] = {"misplaced", "misplaced", "the threads could not be pinned as asked"},
};

const char *const results_groupings[GROUPINGS] = {
    [LEVEL_PACKAGE] = "packages", [LEVEL_NODE] = "numa_nodes", [LEVEL_CACHE] = "cache_domains",
    [LEVEL_CORE] = "cores",       [BY_KIND] = "kinds",
};

json_t *results_real(double value) { return isfinite(value) ? json_real(value) : json_null(); }
json_t *results_text(const char *text) { return text ? document_string(text) : json_null(); }

static bool plausible(double figure) { return figure >= LEAST_FIGURE && figure <= MOST_FIGURE; }

double results_number(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    const double number = json_is_number(value) ? json_number_value(value) : NAN;
    return number == 0 || plausible(number) ? number : NAN;
}

/* A view takes no memory, so that a lack of it is never mistaken for damage. That rules out
 * json_unpack. */
typedef struct viewer {
    const char *bad_key; /* the first that is missing, or impossible */
} viewer;

static void require(viewer *viewer, const char *key, bool is_sound)
{
    if (!is_sound && !viewer->bad_key)
        viewer->bad_key = key;
}

static const char *text_or_null(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static const char *required_text(viewer *viewer, const json_t *object, const char *key)
{
    const char *text = text_or_null(object, key);
    require(viewer, key, text != NULL);
    return text ? text : "";
}

static int count_or_zero(const json_t *object, const char *key)
{
    enum { MOST_COUNT = 1 << 20 };
    const json_int_t count = json_integer_value(json_object_get(object, key));
    return count > 0 && count <= MOST_COUNT ? (int)count : 0;
}

static int required_count(viewer *viewer, const json_t *object, const char *key)
{
    const int count = count_or_zero(object, key);
    require(viewer, key, count > 0);
    return count;
}

static unsigned warning_bits(const json_t *names)
{
    unsigned bits = 0;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        for (int bit = 0; name && bit < WARNINGS; bit++)
            bits |= (unsigned)(strcmp(name, results_warnings[bit].key) == 0) << bit;
    }
    return bits;
}

static void view_row(viewer *viewer, bench_mode mode, const json_t *json, result_row *row)
{
    *row = (result_row){
        .json = json,
        .boundary = text_or_null(json, "boundary"),
        .threads_asked = count_or_zero(json, "threads_asked"),
        .repeats = (int)json_array_size(json_object_get(json, "scores")),
        .score = results_number(json, "score"),
        .spread = results_number(json, "spread"),
        .speedup = results_number(json, "speedup"),
        .seconds = results_number(json, "seconds"),
        .at_seconds = results_number(json, "at_seconds"),
        .cpu = results_number(json, "cpu"),
        .kind = results_number(json, "kind"),
        .mhz = results_number(json, "mhz"),
        .watts = results_number(json, "watts"),
        .celsius = results_number(json, "celsius"),
        .cpu_share = results_number(json, "cpu_share"),
        .warnings = warning_bits(json_object_get(json, "warnings")),
    };
    row->workload = required_text(viewer, json, "workload");
    row->version = required_text(viewer, json, "workload_version");
    row->kernel = required_text(viewer, json, "kernel");
    row->pin = required_text(viewer, json, "pin");
    row->n = required_count(viewer, json, "n");
    row->threads = required_count(viewer, json, "threads");
    row->threads_asked = row->threads_asked ? row->threads_asked : row->threads;
    row->margin = statistics_margin(row->spread, row->repeats);
    for (int i = 0; i < GROUPINGS; i++)
        row->uses[i] = count_or_zero(json_object_get(json, "uses"), results_groupings[i]);

    require(viewer, "threads", row->threads <= NQUEENS_MAX_THREADS);
    require(viewer, "score", row->score > 0);
    require(viewer, "seconds", row->seconds > 0);
    require(viewer, "scores", row->repeats <= MOST_REPEATS);
    require(viewer, "spread", json_number_value(json_object_get(json, "spread")) >= 0);
    require(viewer, "cpu", mode != MODE_PER_CORE || row->cpu + row->kind >= 0);
    require(viewer, "at_seconds", mode != MODE_STRESS || row->at_seconds > 0);
}

static json_t *measurements_of(const results *results)
{
    return json_object_get(results->document, "measurements");
}

static void view_heading(viewer *viewer, results *results)
{
    const json_t *root = results->document, *machine = json_object_get(root, "machine");
    const char *mode = required_text(viewer, root, "mode");
    results->mode = 0;
    while (results->mode < MODES && strcmp(mode, results_mode_names[results->mode]) != 0)
        results->mode++;
    require(viewer, "mode", results->mode < MODES);
    require(viewer, "partial", json_is_boolean(json_object_get(root, "partial")));
    require(viewer, "measurements", json_is_array(measurements_of(results)));

    results->machine = machine;
    results->partial = json_is_true(json_object_get(root, "partial"));
    results->fault = text_or_null(root, "fault");
    results->label = text_or_null(root, "label");
    results->version = required_text(viewer, root, "version");
    results->compiler = required_text(viewer, json_object_get(root, "build"), "compiler");
    results->hostname = text_or_null(machine, "hostname");
    results->model = required_text(viewer, machine, "model");
    results->cores = required_count(viewer, machine, "cores");
    results->cpus = required_count(viewer, machine, "cpus");
    results->threads = required_count(viewer, machine, "threads");
    results->quota = results_number(machine, "cpu_quota");
    results->simulated = json_is_true(json_object_get(machine, "simulated"));
}

static bool make_room(results *results, int rows)
{
    if (rows <= results->room)
        return true;
    result_row *larger = realloc(results->rows, 2 * (size_t)rows * sizeof *larger);
    if (larger) {
        results->rows = larger;
        results->room = 2 * rows;
    }
    return larger != NULL;
}

nqueens_status results_view(results *results, json_error_t *problem)
{
    const int count = (int)json_array_size(measurements_of(results));
    if (!make_room(results, count + 1))
        return NQUEENS_SYSTEM;
    viewer viewer = {0};
    view_heading(&viewer, results);
    for (results->count = 0; results->count < count; results->count++)
        view_row(&viewer, results->mode,
                 json_array_get(measurements_of(results), (size_t)results->count),
                 &results->rows[results->count]);
    if (!viewer.bad_key)
        return NQUEENS_OK;
    snprintf(problem->text, sizeof problem->text, "\"%s\" is missing, or has an impossible value",
             viewer.bad_key);
    return NQUEENS_INVALID;
}

static json_t *utc_now(void)
{
    const time_t now = time(NULL);
    struct tm fields;
    char text[32];
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &fields));
    return json_string(text);
}

bool results_begin(results *results, bench_mode mode, const char *label, json_t *host)
{
    /* What comes later has its place here, so that it stands ahead of the long measurements. */
    const document_field fields[] = {
        {"format", json_string(RESULTS_FORMAT)},
        {"format_version", json_integer(RESULTS_FORMAT_VERSION)},
        {"mode", json_string(results_mode_names[mode])},
        {"label", results_text(label)},
        {"started", utc_now()},
        {"partial", json_true()},
        {"fault", json_null()},
        {"faulty_cpu", json_null()},
        {"score", json_null()},
        {"summary", json_array()},
        {"slow_cpus", json_array()},
        {"held_pace", json_null()},
        {0},
    };
    *results = (struct results){.document = document_object(fields)};
    json_error_t problem;
    if (json_object_update_new(results->document, host) == 0 &&
        json_object_set_new(results->document, "measurements", json_array()) == 0 &&
        results_view(results, &problem) == NQUEENS_OK)
        return true;
    json_decref(results->document);
    results->document = NULL;
    return false;
}

bool results_put(results *results, int index, json_t *measurement)
{
    if (!make_room(results, index + 1)) {
        json_decref(measurement);
        return false;
    }
    json_t *all = measurements_of(results);
    const bool is_new = index == results->count;
    if ((is_new ? json_array_append_new(all, measurement)
                : json_array_set_new(all, (size_t)index, measurement)) != 0)
        return false;
    view_row(&(viewer){0}, results->mode, measurement, &results->rows[index]);
    results->count += is_new;
    return true;
}

bool results_update(results *results, json_t *members)
{
    const bool updated = json_object_update_new(results->document, members) == 0;
    view_heading(&(viewer){0}, results);
    return updated;
}

static bool view_needs(const char *key)
{
    static const char *const KEYS[] = {"workload", "workload_version", "kernel",
                                       "pin",      "boundary",         "scores"};
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++)
        if (strcmp(key, KEYS[i]) == 0)
            return true;
    return false;
}

void results_keep_only_view(results *results)
{
    const json_t *all = measurements_of(results);
    for (size_t i = 0; i < json_array_size(all); i++) {
        json_t *measurement = json_array_get(all, i);
        for (void *at = json_object_iter(measurement), *next; at; at = next) {
            next = json_object_iter_next(measurement, at);
            if (!view_needs(json_object_iter_key(at)))
                json_object_del(measurement, json_object_iter_key(at));
        }
    }
}

void results_free(results *results)
{
    json_decref(results->document);
    free(results->rows);
}

const char *results_caveat(const results *results)
{
    return results->fault       ? " (failed a check)"
           : results->partial   ? " (partial)"
           : results->simulated ? " (simulated)"
                                : "";
}

unsigned results_all_warnings(const results *results)
{
    unsigned warnings = 0;
    for (int i = 0; i < results->count; i++)
        warnings |= results->rows[i].warnings;
    return warnings;
}

double results_noise(const result_row *row)
{
    static const double USUAL_MARGIN = 0.03;
    return isfinite(row->margin) ? row->margin : USUAL_MARGIN;
}

bool results_same_series(const result_row *first, const result_row *second)
{
    return strcmp(first->workload, second->workload) == 0 &&
           strcmp(first->kernel, second->kernel) == 0 && strcmp(first->pin, second->pin) == 0;
}

const result_row *results_series_end(const results *results, const result_row *first)
{
    const result_row *end = first;
    while (end < results->rows + results->count && results_same_series(first, end))
        end++;
    return end;
}

const result_row *results_best(const results *results, const char *workload, int threads)
{
    const result_row *best = NULL;
    for (const result_row *row = results->rows; row < results->rows + results->count; row++)
        if (row->threads_asked == threads && strcmp(row->workload, workload) == 0 &&
            (!best || row->score > best->score))
            best = row;
    return best;
}
