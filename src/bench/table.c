#include "bench/reports.h"
#include "bench/text.h"

#include <math.h>

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "none";
}

static double number_of(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static void write_count(FILE *out, double count, const char *noun, const char *after)
{
    fprintf(out, "%.0f %s%s%s", count, noun, count == 1 ? "" : "s", after);
}

static void write_list(FILE *out, const json_t *texts, const char *joint)
{
    for (size_t i = 0; i < json_array_size(texts); i++)
        fprintf(out, "%s%s", i ? joint : "", json_string_value(json_array_get(texts, i)));
    fputc('\n', out);
}

void table_describe_host(FILE *out, const json_t *document)
{
    const json_t *machine = json_object_get(document, "machine");
    const json_t *build = json_object_get(document, "build");
    const json_t *kinds = json_object_get(machine, "kinds");
    const bool simulated = json_is_true(json_object_get(machine, "simulated"));

    fprintf(out, "CPU       %s\nTopology  ", text_of(machine, "model"));
    write_count(out, number_of(machine, "packages"), "package", ", ");
    write_count(out, number_of(machine, "numa_nodes"), "NUMA node", ", ");
    write_count(out, number_of(machine, "cache_domains"), "cache domain", ", ");
    write_count(out, number_of(machine, "cores"), "core", ", ");
    write_count(out, number_of(machine, "cpus"), "hardware thread",
                simulated ? " (simulated)\n" : "\n");
    fprintf(out, "Usable    CPUs %s\n", text_of(machine, "cpu_list"));
    if (json_array_size(kinds) > 1) {
        fputs("Kinds     fastest first: CPUs ", out);
        write_list(out, kinds, "; CPUs ");
    }
    if (number_of(machine, "cache_bytes") > 0)
        fprintf(out, "Cache     %.4g MiB at the last level\n",
                number_of(machine, "cache_bytes") / 0x1p20);
    if (number_of(machine, "cpu_quota") > 0)
        fprintf(out, "Quota     %.4g CPUs\n", number_of(machine, "cpu_quota"));
    else
        fputs("Quota     none\n", out);
    fprintf(out, "Threads   %.0f\n", number_of(machine, "threads"));
    fprintf(out, "Memory    %.0f MiB\n", number_of(machine, "memory_bytes") / 0x1p20);
    fprintf(out, "Governor  %s\nKernels   ", text_of(machine, "governor"));
    write_list(out, json_object_get(machine, "kernels"), ", ");
    fprintf(out, "System    %s %s, %s\n", text_of(machine, "system"),
            text_of(machine, "system_release"), text_of(machine, "architecture"));
    fprintf(out, "Build     nqueens %s, %s, %s\n", text_of(document, "version"),
            text_of(build, "compiler"), text_of(build, "flags"));
}

static figure figure_or_dash(double value, int decimals, const char *unit)
{
    figure figure = {"-"};
    if (!isnan(value))
        snprintf(figure.text, sizeof figure.text, "%.*f%s", decimals, value, unit);
    return figure;
}

static void write_series_heading(FILE *out, bench_mode mode, const row *row)
{
    static const char *const COLUMNS[MODES] = {
        [MODE_SWEEP] = "threads  solutions/s  spread  speed-up  efficiency",
        [MODE_SIZE] = "threads        time  solutions/s  spread  speed-up  efficiency",
        [MODE_PER_CORE] = "    CPU  solutions/s  spread",
        [MODE_STRESS] = "   seconds  threads  solutions/s",
    };
    fprintf(out, "\n%s %s: N=%d, kernel %s, pin %s\n%s\n", row->workload, row->version, row->n,
            row->kernel, row->pin, COLUMNS[mode]);
}

static void write_row(FILE *out, bench_mode mode, const row *row)
{
    if (mode == MODE_STRESS)
        fprintf(out, "%10.2f  ", row->at_seconds);
    fprintf(out, "%7d", mode == MODE_PER_CORE ? (int)row->cpu : row->threads);
    if (mode == MODE_SIZE)
        fprintf(out, "  %10s", text_seconds(row->seconds).text);
    fprintf(out, "  %11s", text_rate(row->score).text);
    if (mode != MODE_STRESS)
        fprintf(out, "  %6s", figure_or_dash(100 * row->spread, 1, "%").text);
    if (results_mode_scales(mode)) {
        fprintf(out, "  %8s  %10s", figure_or_dash(row->speedup, 2, "").text,
                figure_or_dash(100 * row->speedup / row->threads, 1, "%").text);
        if (row->boundary)
            fprintf(out, "  %s", row->boundary);
    }
    for (int i = 0; i < WARNINGS; i++)
        if (row->warnings >> i & 1)
            fprintf(out, "  [%s]", results_warnings[i].name);
    fputc('\n', out);
}

void table_extend(FILE *out, const results *results)
{
    if (results->count == 0) {
        table_describe_host(out, results->document);
        if (results->planned_seconds > 0)
            fprintf(out, "Duration  about %.0f s\n", ceil(results->planned_seconds));
        return;
    }
    const row *last = &results->rows[results->count - 1];
    if (results->count == 1 || !results_same_series(last, last - 1))
        write_series_heading(out, results->mode, last);
    write_row(out, results->mode, last);
}

/* Cores compare with their own kind, and the intervals of a stress run with their own load. */
static bool alike(bench_mode mode, const row *one, const row *other)
{
    return results_same_series(one, other) && one->threads == other->threads &&
           (mode != MODE_PER_CORE || one->kind == other->kind);
}

/* Sums up the rows like `first`, unless an earlier one has done so. */
static void write_extremes(FILE *out, const results *results, const row *first)
{
    const row *slowest = first, *fastest = first;
    for (const row *row = results->rows; row < results->rows + results->count; row++) {
        if (!alike(results->mode, row, first))
            continue;
        if (row < first)
            return;
        slowest = row->score < slowest->score ? row : slowest;
        fastest = row->score > fastest->score ? row : fastest;
    }
    if (slowest == fastest)
        return;
    const double gap = 1 - slowest->score / fastest->score;
    fprintf(out, "%s, kernel %s: ", first->workload, first->kernel);
    if (results->mode == MODE_PER_CORE)
        fprintf(out,
                "the slowest core, CPU %.0f, is %.1f%% below the fastest of its kind, CPU %.0f\n",
                slowest->cpu, 100 * gap, fastest->cpu);
    else
        fprintf(out, "the lowest rate, at %.2f s, is %.1f%% below the highest, at %.2f s\n",
                slowest->at_seconds, 100 * gap, fastest->at_seconds);
}

void table_end(FILE *out, const results *results)
{
    fputc('\n', out);
    unsigned warnings = 0;
    for (int i = 0; i < results->count; i++) {
        warnings |= results->rows[i].warnings;
        if (!results_mode_scales(results->mode))
            write_extremes(out, results, &results->rows[i]);
    }
    for (int i = 0; i < WARNINGS; i++)
        if (warnings >> i & 1)
            fprintf(out, "[%s] %s\n", results_warnings[i].name, results_warnings[i].meaning);
    if (results->fault)
        fputs("FAILED: a count was wrong, and these results are partial.\n", out);
    else if (results->partial)
        fputs("Stopped early: these results are partial.\n", out);
    else
        fputs("Every count was checked, and was right.\n", out);
}
