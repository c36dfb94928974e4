#include "report/comparison_plot.h"

#include "report/chart.h"
#include "report/machine.h"
#include "report/plot.h"

#include <stdlib.h>
#include <string.h>

static void add_panels(chart *chart, const comparison *comparison, const char *y_title, panel like)
{
    like.y_title = y_title;
    for (int i = 0; i < comparison->workload_count; i++) {
        const result_row *first = comparison->workloads[i];
        chart_add_panel(
            chart, phrase_of("%s %s: N=%d", first->workload, first->version, first->n).text, like);
    }
}

static void add_file(chart *chart, const comparison *comparison, const compared_file *file)
{
    const results *results = &file->results;
    const char *kernel = NULL;
    for (int panel = 0; panel < comparison->workload_count; panel++)
        for (int threads = 1; threads <= NQUEENS_MAX_THREADS && !file->differs[panel]; threads++) {
            const result_row *best =
                results_best(results, comparison->workloads[panel]->workload, threads);
            if (!best)
                continue;
            chart_add_dot(chart, (dot){panel, chart->line_count, best->threads, best->score,
                                       best->warnings != 0});
            chart_add_dot(chart, (dot){comparison->workload_count + panel, chart->line_count,
                                       best->threads, best->score / best->threads, false});
            kernel = strcmp(best->kernel, NO_KERNEL) != 0 ? best->kernel : kernel;
        }
    phrase *name = &chart->lines[chart->line_count++];
    *name = phrase_of("%s", results->label ? results->label : file->path);
    phrase_shorten(name, 48);
    phrase_add(name, "%s: %s", results_caveat(results), results->model);
    if (kernel)
        phrase_add(name, ", instruction set %s", kernel);
    for (int i = 0; i < WARNINGS; i++)
        if (results_all_warnings(results) >> i & 1)
            phrase_add(name, " [%s]", results_warnings[i].name);
}

static void plot_few(chart *chart, const comparison *comparison)
{
    chart->subtitle = phrase_of("Each file's best rate at each thread count; higher is better");
    chart->ring_meaning = "a measurement with one of the warnings in brackets";
    panel like = {.x_title = "threads", .x_scale = SCALE_DOUBLING, .y_scale = SCALE_DECADES};
    add_panels(chart, comparison, PLOT_RATE_TITLE, like);
    /* A logarithmic axis hides a difference of a tenth. */
    like.y_scale = SCALE_FROM_ZERO;
    add_panels(chart, comparison, PLOT_RATE_TITLE ", per thread", like);
    for (int i = 0; i < comparison->count; i++)
        add_file(chart, comparison, &comparison->files[i]);
}

/* Each model is a line, as far as the colours go. */
static void plot_fleet(chart *chart, const comparison *comparison)
{
    chart->subtitle =
        phrase_of("Each of %d hosts on all its threads; higher is better", comparison->count);
    int warned = 0;
    for (int i = 0; i < comparison->count; i++)
        warned += results_all_warnings(&comparison->files[i].results) != 0;
    if (warned > 0)
        phrase_add(&chart->subtitle, ". The table shows warnings for %d of them.", warned);
    chart->ring_meaning = "a host that is slower than the others of its model";
    add_panels(chart, comparison, PLOT_RATE_TITLE,
               (panel){.x_title = "host, in the order of the files",
                       .x_scale = SCALE_COUNT,
                       .scatter = true});
    for (int i = 0; i < comparison->count; i++) {
        const compared_file *file = &comparison->files[i];
        const results *results = &file->results;
        const int line = file->model < CHART_COLOURS ? file->model : CHART_COLOURS - 1;
        if (line == chart->line_count)
            chart->lines[chart->line_count++] =
                phrase_of("%s, %d threads%s", machine_cpu(results->machine).text, results->threads,
                          results->simulated ? " (simulated)" : "");
        if (line < file->model)
            chart->lines[line] = phrase_of("other models");
        for (int panel = 0; panel < comparison->workload_count; panel++)
            if (file->best[panel][LOAD_ALL_THREADS])
                chart_add_dot(chart, (dot){panel, line, i + 1,
                                           file->best[panel][LOAD_ALL_THREADS]->score, file->slow});
    }
}

bool comparison_plot_write(FILE *out, const comparison *comparison)
{
    int rows = 0;
    for (int i = 0; i < comparison->count; i++)
        rows += comparison->files[i].results.count;
    chart *chart = chart_new(comparison->count, 2 * rows);
    if (!chart)
        return false;
    chart->title = phrase_of("nqueens bench");
    chart->notes = json_object_get(comparison->document, "summary");
    if (comparison->count > MOST_COLUMNS)
        plot_fleet(chart, comparison);
    else
        plot_few(chart, comparison);
    chart_write(out, chart);
    free(chart);
    return true;
}
