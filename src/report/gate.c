#include "report/gate.h"

#include "base/document.h"
#include "benchmark/statistics.h"
#include "report/figure.h"
#include "report/phrase.h"

#include <math.h>
#include <string.h>

const char *const gate_outcome_names[GATE_OUTCOMES] = {"passed", "too noisy", "fell short",
                                                       "incomplete", "faulty"};

/* One of the base's rows, and the new row that answers to it. */
typedef struct matched_rows {
    const result_row *base, *row; /* `row` is NULL if the new file lacks it */
    double ratio, margin;
    gate_outcome outcome;
} matched_rows;

/* The row like `base` on that many threads. Machines have different instruction sets, so the best
 * may stand in for it, unless the base set several series against each other. */
static const result_row *row_like(const results *results, const result_row *base, bool has_rivals,
                                  int threads)
{
    for (const result_row *row = results->rows; row < results->rows + results->count; row++)
        if (row->threads_asked == threads && results_same_series(row, base))
            return row;
    return has_rivals ? NULL : results_best(results, base->workload, threads);
}

/* LOADS if the row is at none. Where loads coincide, one thread counts first, then all threads. */
static load load_of(const results *results, const result_row *row)
{
    static const load ORDER[] = {LOAD_ONE_THREAD, LOAD_ALL_THREADS, LOAD_ALL_CORES};
    for (int i = 0; i < LOADS; i++)
        if (row->threads_asked == comparison_threads(results, ORDER[i]))
            return ORDER[i];
    return LOADS;
}

static bool has_rivals(const results *results, const result_row *row)
{
    for (const result_row *other = results->rows; other < results->rows + results->count; other++)
        if (other->threads_asked == row->threads_asked && other != row &&
            strcmp(other->workload, row->workload) == 0)
            return true;
    return false;
}

/* False if the row has no meaning on the new machine: sweeps stop at other counts there. */
static bool match(const results *base, const results *later, double bar, matched_rows *pair)
{
    const bool rivals = has_rivals(base, pair->base);
    const load load = load_of(base, pair->base);
    if (load < LOADS)
        pair->row = row_like(later, pair->base, rivals, comparison_threads(later, load));
    const bool same_size = base->cores == later->cores && base->threads == later->threads;
    if (!pair->row)
        pair->row = row_like(later, pair->base, rivals, pair->base->threads_asked);
    if (!pair->row) {
        pair->outcome = GATE_INCOMPLETE;
        return load < LOADS || same_size;
    }
    pair->ratio = pair->row->score / pair->base->score;
    pair->margin = hypot(pair->row->margin, pair->base->margin);
    pair->outcome = statistics_is_below(pair->ratio, pair->margin, bar)    ? GATE_FELL_SHORT
                    : statistics_is_below(pair->ratio, -pair->margin, bar) ? GATE_TOO_NOISY
                                                                           : GATE_PASSED;
    return true;
}

static json_t *pair_json(const matched_rows *pair, bool is_gated)
{
    const result_row *row = pair->row ? pair->row : pair->base;
    const document_field fields[] = {
        {"workload", json_string(row->workload)},
        {"workload_version", json_string(row->version)},
        {"n", json_integer(row->n)},
        {"kernel", json_string(row->kernel)},
        {"pin", json_string(row->pin)},
        {"threads", json_integer(row->threads)},
        {"score", results_real(pair->row ? row->score : NAN)},
        {"base_score", json_real(pair->base->score)},
        {"ratio", results_real(pair->ratio)},
        {"margin", results_real(pair->margin)},
        {"verdict", results_text(is_gated ? gate_outcome_names[pair->outcome] : NULL)},
        {0},
    };
    return document_object(fields);
}

static void name_cause(gate *gate, const char *path, const matched_rows *pair)
{
    json_t **causes = &gate->causes[pair->outcome];
    const result_row *row = pair->row ? pair->row : pair->base;
    phrase what = phrase_of("%s on %d thread%s", row->workload, row->threads_asked,
                            phrase_plural(row->threads_asked));
    if (strcmp(row->kernel, NO_KERNEL) != 0)
        phrase_add(&what, " with %s", row->kernel);
    if (!pair->row)
        phrase_list(causes, "%s lacks a measurement that the baseline has: %s, with --pin %s.",
                    path, what.text, row->pin);
    else if (isinf(pair->margin))
        phrase_list(causes, "%s is in doubt: %s needs more than one repeat in both files.", path,
                    what.text);
    else
        phrase_list(
            causes,
            "%s %s: %s reaches %s of the baseline's rate (between %s and %s, allowing for "
            "noise).%s",
            path, pair->outcome == GATE_FELL_SHORT ? "falls short" : "is in doubt", what.text,
            figure_percent(pair->ratio).text, figure_percent(pair->ratio * exp(-pair->margin)).text,
            figure_percent(pair->ratio * exp(pair->margin)).text,
            pair->outcome == GATE_TOO_NOISY ? " A higher --repeat would narrow that range." : "");
}

/* Returns the workload's worst pair. With no pair at all, the file lacks the workload. */
static matched_rows check_workload(const gate *gate, const results *base, const compared_file *file,
                                   const result_row *first, json_t **scores)
{
    matched_rows worst = {.base = first, .outcome = GATE_INCOMPLETE};
    bool any = false;
    for (const result_row *row = first; row < base->rows + base->count; row++) {
        matched_rows pair = {.base = row, .ratio = NAN, .margin = NAN};
        if (strcmp(row->workload, first->workload) != 0 ||
            !match(base, &file->results, gate->bar, &pair))
            continue;
        *scores =
            document_append(*scores, pair_json(&pair, gate->bar > 0 && base != &file->results));
        if (!any || pair.outcome > worst.outcome ||
            (pair.outcome == worst.outcome && pair.ratio < worst.ratio))
            worst = pair;
        any = true;
    }
    return worst;
}

json_t *gate_check(gate *gate, const comparison *comparison, const compared_file *file,
                   gate_outcome *outcome)
{
    const results *base = &comparison->files->results, *results = &file->results;
    *outcome = results->fault ? GATE_FAULTY : results->partial ? GATE_INCOMPLETE : GATE_PASSED;
    if (results->fault)
        phrase_list(&gate->causes[GATE_FAULTY], "%s records a wrong count: %s.", file->path,
                    results->fault);
    else if (results->partial)
        phrase_list(&gate->causes[GATE_INCOMPLETE], "%s is partial: its run did not reach its end.",
                    file->path);

    const bool is_gated = gate->bar > 0 && results != base && *outcome == GATE_PASSED;
    json_t *scores = json_array();
    int checked = 0;
    /* The base's workloads are the comparison's first, and each is known by its first row. */
    for (int i = 0; i < comparison->workload_count; i++) {
        const result_row *first = comparison->workloads[i];
        if (file->differs[i] || results_best(base, first->workload, first->threads_asked) == NULL)
            continue;
        const matched_rows worst = check_workload(gate, base, file, first, &scores);
        checked++;
        if (is_gated && worst.outcome != GATE_PASSED)
            name_cause(gate, file->path, &worst);
        *outcome = is_gated && worst.outcome > *outcome ? worst.outcome : *outcome;
    }
    if (is_gated && checked == 0) {
        *outcome = GATE_INCOMPLETE;
        phrase_list(&gate->causes[GATE_INCOMPLETE],
                    "%s has no measurement in common with the baseline.", file->path);
    }
    return scores;
}
