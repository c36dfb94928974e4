#include "report/verdict.h"

#include "base/document.h"
#include "report/fleet.h"
#include "report/phrase.h"

#include <math.h>

static json_t *machine_fact(const results *results, const char *key)
{
    json_t *fact = json_object_get(results->machine, key);
    return json_is_integer(fact) ? json_incref(fact) : json_null();
}

static json_t *file_json(gate *gate, const comparison *comparison, const compared_file *file,
                         gate_outcome *outcome)
{
    const results *results = &file->results;
    json_t *scores = gate_check(gate, comparison, file, outcome);
    const document_field fields[] = {
        {"file", json_string(file->path)},
        {"label", results_text(results->label)},
        {"hostname", results_text(results->hostname)},
        {"model", json_string(results->model)},
        {"cpu_family", machine_fact(results, "cpu_family")},
        {"cpu_model", machine_fact(results, "cpu_model")},
        {"cores", json_integer(results->cores)},
        {"threads_usable", json_integer(results->threads)},
        {"version", json_string(results->version)},
        {"partial", json_boolean(results->partial)},
        {"fault", results_text(results->fault)},
        {"score", headline_json(results)},
        {"share_of_model", results_real(file->share_of_model)},
        {"slow", json_boolean(file->slow)},
        {"verdict", results_text(gate->bar > 0 ? gate_outcome_names[*outcome] : NULL)},
        {"scores", scores},
        {0},
    };
    return document_object(fields);
}

static void name_workloads_left_out(const comparison *comparison, json_t **sentences)
{
    for (int workload = 0; workload < comparison->workload_count; workload++) {
        const char *path = NULL;
        int others = 0;
        for (int i = 0; i < comparison->count; i++)
            if (comparison->files[i].differs[workload]) {
                others += path != NULL;
                path = path ? path : comparison->files[i].path;
            }
        const result_row *first = comparison->workloads[workload];
        if (path)
            phrase_list(sentences,
                        "The %s workload was left out for %s%s, because only version %s at N=%d "
                        "can be compared.",
                        first->workload, path, others ? phrase_of(" and %d more", others).text : "",
                        first->version, first->n);
    }
}

static void state_outcome(gate_outcome outcome, double bar, json_t **sentences)
{
    if (outcome == GATE_PASSED)
        phrase_list(sentences, "PASSED: every rate reaches %g%% of the baseline's.", 100 * bar);
    else if (outcome == GATE_FELL_SHORT)
        phrase_list(sentences, "FAILED: a rate is below %g%% of the baseline's.", 100 * bar);
    else if (outcome == GATE_FAULTY)
        phrase_list(sentences, "FAILED: one of the runs got a wrong count.");
    else
        phrase_list(sentences,
                    "UNDECIDED: these results cannot tell whether every rate reaches %g%% of the "
                    "baseline's.",
                    100 * bar);
}

bool verdict_reach(comparison *comparison, double bar, gate_outcome *outcome, const char **cause)
{
    json_t *sentences = json_array(), *files = json_array();
    name_workloads_left_out(comparison, &sentences);
    bool whole = fleet_judge(comparison, &sentences);

    gate gate = {.bar = bar};
    for (int i = 0; i < GATE_OUTCOMES; i++)
        gate.causes[i] = json_array();
    gate_outcome worst = GATE_PASSED;
    for (int i = 0; i < comparison->count; i++) {
        gate_outcome own;
        files = document_append(files, file_json(&gate, comparison, &comparison->files[i], &own));
        worst = own > worst ? own : worst;
    }
    *outcome = bar > 0 ? worst : GATE_PASSED;
    *cause = json_string_value(json_array_get(gate.causes[*outcome], 0));
    for (int i = GATE_OUTCOMES - 1; i >= 0; i--) {
        whole &= json_array_extend(sentences, gate.causes[i]) == 0;
        json_decref(gate.causes[i]);
    }
    if (bar > 0)
        state_outcome(worst, bar, &sentences);

    const document_field fields[] = {
        {"format", json_string("nqueens-comparison")},
        {"format_version", json_integer(1)},
        {"fail_below", results_real(bar > 0 ? bar : NAN)},
        {"verdict", results_text(bar > 0 ? gate_outcome_names[worst] : NULL)},
        {"summary", sentences},
        {"files", files},
        {0},
    };
    comparison->document = document_object(fields);
    return whole && comparison->document;
}
