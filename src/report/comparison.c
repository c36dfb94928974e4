#include "report/comparison.h"

#include "base/error.h"
#include "base/text.h"
#include "benchmark/results_file.h"

#include <stdlib.h>
#include <string.h>

const char *const comparison_load_names[LOADS] = {"one thread", "all cores", "all threads"};

int comparison_threads(const results *results, load load)
{
    const int cores = results->cores < results->threads ? results->cores : results->threads;
    return load == LOAD_ONE_THREAD ? 1 : load == LOAD_ALL_CORES ? cores : results->threads;
}

const char *comparison_host(const compared_file *file)
{
    const results *results = &file->results;
    return results->label ? results->label : results->hostname ? results->hostname : "";
}

static const result_row *best_at(const results *results, const char *workload, load load)
{
    const int threads = comparison_threads(results, load);
    const result_row *best = results_best(results, workload, threads);
    /* That many compact threads fill only some of the cores, twice over. */
    const bool doubled_up = best && load == LOAD_ALL_CORES && threads < results->threads &&
                            strcmp(best->pin, sweep_pin_name(SWEEP_PIN_COMPACT)) == 0;
    return doubled_up ? NULL : best;
}

/* The index of the row's workload, which it adds if that is new. MOST_WORKLOADS without room. */
static int workload_of(comparison *comparison, const result_row *row)
{
    int i = 0;
    while (i < comparison->workload_count &&
           strcmp(comparison->workloads[i]->workload, row->workload) != 0)
        i++;
    if (i == comparison->workload_count && i < MOST_WORKLOADS)
        comparison->workloads[comparison->workload_count++] = row;
    return i;
}

static nqueens_status admit_rows(comparison *comparison, compared_file *file, nqueens_error *error)
{
    const results *results = &file->results;
    for (const result_row *row = results->rows; row < results->rows + results->count; row++) {
        const int i = workload_of(comparison, row);
        if (i == MOST_WORKLOADS)
            return FAIL(error, NQUEENS_INVALID, "with %s, the files hold more than %d workloads",
                        file->path, MOST_WORKLOADS);
        const result_row *first = comparison->workloads[i];
        file->differs[i] |= strcmp(first->version, row->version) != 0 || first->n != row->n;
    }
    bool any_fits = false;
    for (int i = 0; i < results->count; i++)
        any_fits |= !file->differs[workload_of(comparison, &results->rows[i])];
    if (results->count > 0 && !any_fits && !results->fault) {
        const result_row *own = results->rows;
        const result_row *first = comparison->workloads[workload_of(comparison, own)];
        return FAIL(
            error, NQUEENS_INVALID,
            "%s ran version %s of the %s workload at N=%d, but an earlier file ran version %s at "
            "N=%d, so their rates cannot be compared",
            file->path, own->version, own->workload, own->n, first->version, first->n);
    }
    for (int i = 0; i < comparison->workload_count; i++)
        for (load load = 0; load < LOADS && !file->differs[i]; load++)
            file->best[i][load] = best_at(results, comparison->workloads[i]->workload, load);
    return NQUEENS_OK;
}

static nqueens_status admit(comparison *comparison, compared_file *file, nqueens_error *error)
{
    results *results = &file->results;
    file->headline = headline_of(results);
    if (comparison->workload_count == 0)
        comparison->mode = results->mode;
    const bool fits = results_mode_scales(results->mode) && results->mode == comparison->mode;
    /* A failed check matters more than any reason to refuse its file. */
    if (!fits && results->fault)
        results->count = 0;
    else if (!results_mode_scales(results->mode))
        return FAIL(error, NQUEENS_INVALID,
                    "%s holds a --%s run, which cannot be compared; use --report to see it",
                    file->path, results_mode_names[results->mode]);
    else if (!fits)
        return FAIL(error, NQUEENS_INVALID,
                    "%s and %s cannot be compared, because only one of them holds a --size run",
                    comparison->files->path, file->path);
    if (results->count == 0 && !results->partial && !results->fault)
        return FAIL(error, NQUEENS_INVALID, "%s holds no measurement", file->path);
    return admit_rows(comparison, file, error);
}

nqueens_status comparison_open(char *const paths[], int count, comparison *comparison,
                               nqueens_error *error)
{
    *comparison = (struct comparison){.files = calloc((size_t)count, sizeof *comparison->files)};
    nqueens_status status = comparison->files ? NQUEENS_OK : FAIL_NO_MEMORY(error);
    while (status == NQUEENS_OK && comparison->count < count) {
        const char *path = paths[comparison->count];
        compared_file *file = &comparison->files[comparison->count++];
        file->path = strdup(path);
        if (!file->path)
            return FAIL_NO_MEMORY(error);
        text_make_plain(file->path);
        status = results_file_read(path, &file->results, error);
        if (status != NQUEENS_OK)
            break;
        results_keep_only_view(&file->results); /* a fleet has thousands of files */
        status = admit(comparison, file, error);
    }
    return status;
}

void comparison_close(comparison *comparison)
{
    for (int i = 0; i < comparison->count; i++) {
        free(comparison->files[i].path);
        results_free(&comparison->files[i].results);
    }
    free(comparison->files);
    json_decref(comparison->document);
}
