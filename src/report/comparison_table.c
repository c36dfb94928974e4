#include "report/comparison_table.h"

#include "report/escape.h"
#include "report/figure.h"
#include "report/machine.h"
#include "report/table.h"

#include <math.h>
#include <string.h>

static void write_cell(FILE *out, const char *text)
{
    fputs("| ", out);
    escape_markdown(out, *text ? text : "-");
    fputc(' ', out);
}

static void write_rule(FILE *out, int columns)
{
    for (int i = 0; i < columns; i++)
        fputs("| --- ", out);
    fputs("|\n", out);
}

static phrase path_of(const compared_file *file)
{
    return phrase_of("%s%s", file->path, results_caveat(&file->results));
}

static phrase host_of(const compared_file *file) { return phrase_of("%s", comparison_host(file)); }
static phrase cpu_of(const compared_file *file) { return machine_cpu(file->results.machine); }

static phrase size_of(const compared_file *file)
{
    const results *results = &file->results;
    phrase size = phrase_of("%d, %d", results->cores, results->cpus);
    if (results->threads < results->cpus)
        phrase_add(&size, " (a quota allows %d)", results->threads);
    return size;
}

static phrase build_of(const compared_file *file)
{
    return phrase_of("%s, %s", file->results.version, file->results.compiler);
}

static const struct {
    const char *name;
    phrase (*of)(const compared_file *file);
} FACTS[] = {
    {"Results", path_of},        {"Host", host_of},   {"CPU", cpu_of},
    {"Cores, threads", size_of}, {"Build", build_of},
};
enum { FACT_COUNT = sizeof FACTS / sizeof *FACTS };

static double headline_at(const compared_file *file, load load)
{
    return (load == LOAD_ONE_THREAD ? file->headline.one_thread : file->headline.all_threads).value;
}

static phrase score_of(const comparison *comparison, const result_row *row)
{
    return !row                            ? (phrase){""}
           : comparison->mode == MODE_SIZE ? phrase_of("%s", figure_seconds(row->seconds).text)
                                           : phrase_of("%s/s", figure_rate(row->score).text);
}

static void write_warnings(FILE *out, unsigned warnings, const char *first_joint)
{
    for (int i = 0; i < WARNINGS; i++)
        if (warnings >> i & 1) {
            fprintf(out, "%s*%s*", first_joint, results_warnings[i].name);
            first_joint = ", ";
        }
}

static void write_headlines(FILE *out, const comparison *comparison, load load)
{
    const compared_file *base = comparison->files, *end = base + comparison->count;
    bool any = false;
    for (const compared_file *file = base; file < end; file++)
        any |= headline_at(file, load) > 0;
    if (!any)
        return;
    fprintf(out, "| **Score, %s** ", comparison_load_names[load]);
    for (const compared_file *file = base; file < end; file++) {
        phrase cell = phrase_of("%s", figure_whole(headline_at(file, load)).text);
        const double ratio = headline_at(file, load) / headline_at(base, load);
        if (ratio > 0 && strcmp(file->headline.version, base->headline.version) != 0)
            phrase_add(&cell, " (another score version)");
        else if (ratio > 0 && file != base)
            phrase_add(&cell, " (%s×)", figure_ratio(ratio).text);
        write_cell(out, cell.text);
    }
    fputs("|\n", out);
}

static void write_score(FILE *out, const comparison *comparison, const result_row *row,
                        const result_row *base)
{
    phrase cell = score_of(comparison, row);
    if (base && base != row) {
        const double ratio = row->score / base->score;
        const bool within_noise =
            fabs(log(ratio)) <= hypot(results_noise(row), results_noise(base));
        phrase_add(&cell, " (%s%s×)", within_noise ? "≈" : "", figure_ratio(ratio).text);
    }
    if (strcmp(row->kernel, NO_KERNEL) != 0)
        phrase_add(&cell, ", %s", row->kernel);
    fputs("| ", out);
    escape_markdown(out, cell.text);
    write_warnings(out, row->warnings, ", ");
    fputc(' ', out);
}

static bool any_file_has(const comparison *comparison, int workload, load load)
{
    bool any = false;
    for (int i = 0; i < comparison->count; i++)
        any |= comparison->files[i].best[workload][load] != NULL;
    return any;
}

/* Where no machine has second hardware threads, all cores are all threads. */
static bool has_second_threads(const comparison *comparison)
{
    bool any = false;
    for (int i = 0; i < comparison->count; i++)
        any |= comparison->files[i].results.cores < comparison->files[i].results.threads;
    return any;
}

/* Returns the warnings that it shows. */
static unsigned write_load(FILE *out, const comparison *comparison, int workload, load load)
{
    if (!any_file_has(comparison, workload, load) ||
        (load == LOAD_ALL_CORES && !has_second_threads(comparison)))
        return 0;
    const result_row *first = comparison->workloads[workload];
    write_cell(out, phrase_of("%s %s, N=%d, %s", first->workload, first->version, first->n,
                              comparison_load_names[load])
                        .text);
    unsigned warnings = 0;
    for (int i = 0; i < comparison->count; i++) {
        const result_row *row = comparison->files[i].best[workload][load];
        if (row)
            write_score(out, comparison, row, comparison->files->best[workload][load]);
        else
            write_cell(out, "");
        warnings |= row ? row->warnings : 0;
    }
    fputs("|\n", out);
    return warnings;
}

static unsigned write_columns(FILE *out, const comparison *comparison)
{
    for (int fact = 0; fact < FACT_COUNT; fact++) {
        write_cell(out, FACTS[fact].name);
        for (int i = 0; i < comparison->count; i++)
            write_cell(out, FACTS[fact].of(&comparison->files[i]).text);
        fputs("|\n", out);
        if (fact == 0)
            write_rule(out, 1 + comparison->count);
    }
    write_headlines(out, comparison, LOAD_ONE_THREAD);
    write_headlines(out, comparison, LOAD_ALL_THREADS);
    unsigned warnings = 0;
    for (int workload = 0; workload < comparison->workload_count; workload++)
        for (load load = 0; load < LOADS; load++)
            warnings |= write_load(out, comparison, workload, load);
    fputs("\nEach ratio is a speed divided by the first column's. ≈ means that the difference is "
          "within the noise.\n",
          out);
    return warnings;
}

static unsigned write_rows(FILE *out, const comparison *comparison)
{
    for (int fact = 0; fact < FACT_COUNT; fact++)
        write_cell(out, FACTS[fact].name);
    fputs("| Score, one thread | Score, all threads ", out);
    for (int workload = 0; workload < comparison->workload_count; workload++)
        write_cell(out, comparison->workloads[workload]->workload);
    fputs("| Share of median | Notes |\n", out);
    write_rule(out, FACT_COUNT + comparison->workload_count + 4);

    unsigned warnings = 0;
    for (const compared_file *file = comparison->files;
         file < comparison->files + comparison->count; file++) {
        for (int fact = 0; fact < FACT_COUNT; fact++)
            write_cell(out, FACTS[fact].of(file).text);
        write_cell(out, figure_whole(headline_at(file, LOAD_ONE_THREAD)).text);
        write_cell(out, figure_whole(headline_at(file, LOAD_ALL_THREADS)).text);
        for (int workload = 0; workload < comparison->workload_count; workload++)
            write_cell(out, score_of(comparison, file->best[workload][LOAD_ALL_THREADS]).text);
        write_cell(out, figure_percent(file->share_of_model).text);
        fputs(file->slow ? "| **slow**" : "| ", out);
        write_warnings(out, results_all_warnings(&file->results), file->slow ? ", " : "");
        fputs(" |\n", out);
        warnings |= results_all_warnings(&file->results);
    }
    fputs("\nThe workloads' figures are for all threads. \"Share of median\" compares the host's "
          "worst rate with the median for hosts of its model.\n",
          out);
    return warnings;
}

void comparison_table_write(FILE *out, const comparison *comparison)
{
    const unsigned warnings = comparison->count > MOST_COLUMNS ? write_rows(out, comparison)
                                                               : write_columns(out, comparison);
    fputs(comparison->mode == MODE_SIZE
              ? "Times are of one whole count.\n"
              : "Rates are solutions a second, and a score of 1,000 is " HEADLINE_REFERENCE ".\n",
          out);
    for (int i = 0; i < WARNINGS; i++)
        if (warnings >> i & 1)
            fprintf(out, "*%s*: %s.\n", results_warnings[i].name, results_warnings[i].meaning);
    if (json_array_size(json_object_get(comparison->document, "summary")) > 0)
        fputc('\n', out);
    table_write_summary(out, comparison->document);
}
