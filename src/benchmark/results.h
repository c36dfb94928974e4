/* A results document (docs/benchmarking.md), and a checked view of it. Every report is made from
 * this view, whether the run was just made or was read back. */
#ifndef NQUEENS_BENCHMARK_RESULTS_H
#define NQUEENS_BENCHMARK_RESULTS_H

#include "benchmark/sweep.h"

#define RESULTS_FORMAT "nqueens-bench"
enum { RESULTS_FORMAT_VERSION = 1, MOST_REPEATS = 100 };

typedef enum bench_mode { MODE_SWEEP, MODE_SIZE, MODE_PER_CORE, MODE_STRESS, MODES } bench_mode;
extern const char *const results_mode_names[MODES];

/* Whether the mode sets thread counts against each other, and so has speed-ups. */
static inline bool results_mode_scales(bench_mode mode)
{
    return mode == MODE_SWEEP || mode == MODE_SIZE;
}

enum { WARNING_NOISY, WARNING_QUOTA, WARNING_STOLEN, WARNING_CROWDED, WARNING_MISPLACED, WARNINGS };

typedef struct warning {
    const char *key;            /* in files */
    const char *name, *meaning; /* for people */
} warning;
extern const warning results_warnings[WARNINGS];

/* A score whose spread is above this is marked as noisy. */
#define NOISY_SPREAD 0.02

/* The keys of a measurement's "uses". */
extern const char *const results_groupings[GROUPINGS];

/* The kernel of a workload that takes none. */
#define NO_KERNEL "none"

/* One measurement. What the file leaves out, or as null, is NULL or NAN here. */
typedef struct result_row {
    const json_t *json;
    const char *workload, *version, *kernel, *pin, *boundary;
    int n, threads, threads_asked, repeats;
    int uses[GROUPINGS];          /* 0 if the threads were not placed */
    double score, spread, margin; /* the margin is statistics_margin's */
    double speedup, seconds, at_seconds, cpu, kind;
    double mhz, watts, celsius, cpu_share;
    unsigned warnings; /* a bit for each */
} result_row;

typedef struct results {
    json_t *document; /* owns the strings below */
    const json_t *machine;
    bench_mode mode;
    bool partial;
    const char *fault; /* NULL if every check passed */

    const char *label, *hostname; /* either may be NULL */
    const char *version, *compiler, *model;
    int cores, cpus, threads;
    double quota; /* in CPUs; NAN if there is none */
    bool simulated;

    int count, room;
    result_row *rows;
} results;

/* JSON's null for NAN, and for NULL. */
json_t *results_real(double value);
json_t *results_text(const char *text);

/* These take over their JSON, which may be NULL, and return false without memory. */
bool results_begin(results *results, bench_mode mode, const char *label, json_t *host);
bool results_put(results *results, int index, json_t *measurement); /* up to `count` */
bool results_update(results *results, json_t *members);             /* of the document's root */

/* Fills in the view of `results->document`. Returns NQUEENS_SYSTEM without memory, and
 * NQUEENS_INVALID, with what is wrong in `problem->text`, for a damaged document. */
nqueens_status results_view(results *results, json_error_t *problem);

/* Frees the measurements' JSON, but for what the view points into and each row's "scores". On a
 * large server, that is most of the memory. The document can no longer be written out. */
void results_keep_only_view(results *results);

void results_free(results *results);

/* A number of a JSON object. NAN if it is missing, or is no figure that a machine can have. */
double results_number(const json_t *object, const char *key);

/* "", or what to put after the name of results that are not whole: " (partial)". */
const char *results_caveat(const results *results);

/* The bits of every row's warnings. */
unsigned results_all_warnings(const results *results);

/* A row's margin, for a remark that decides nothing. A single repeat is given a usual one. */
double results_noise(const result_row *row);

/* Whether two rows are of one workload, kernel and placement. */
bool results_same_series(const result_row *first, const result_row *second);

/* Just past the last row of the series that `first` begins. */
const result_row *results_series_end(const results *results, const result_row *first);

/* The highest score of a workload where that many threads were asked for, or NULL. */
const result_row *results_best(const results *results, const char *workload, int threads);

#endif
