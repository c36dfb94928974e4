#include "report/table.h"

#include "report/escape.h"
#include "report/figure.h"
#include "report/machine.h"

#include <math.h>
#include <string.h>

typedef struct table_cell {
    const char *heading;
    int width;
    bool shown;
    figure figure;
} table_cell;

typedef enum table_line { LINE_OF_HEADINGS, LINE_OF_RULES, LINE_OF_FIGURES } table_line;

static void write_cell(FILE *out, bool as_markdown, table_line line, const table_cell *cell)
{
    const char *text = line == LINE_OF_HEADINGS ? cell->heading
                       : line == LINE_OF_RULES  ? "---:"
                                                : cell->figure.text;
    if (as_markdown)
        fprintf(out, "| %s ", text);
    else
        fprintf(out, "%*s", cell->width, text);
}

static phrase notes_of(const result_row *row)
{
    phrase notes = phrase_of("%s", row->boundary ? row->boundary : "");
    if (row->threads < row->threads_asked)
        phrase_add(&notes, "the count did not use all %d threads", row->threads_asked);
    for (int i = 0; i < WARNINGS; i++)
        if (row->warnings >> i & 1)
            phrase_add(&notes, "%s[%s]", *notes.text ? "  " : "", results_warnings[i].name);
    return notes;
}

/* The run's first row decides which of the sensors get a column. */
static void write_line(FILE *out, bool as_markdown, table_line line, const results *results,
                       const result_row *row)
{
    const bench_mode mode = results->mode;
    const bool scales = results_mode_scales(mode), has_power = results->rows->watts > 0;
    const table_cell cells[] = {
        {"time", 10, mode == MODE_STRESS, figure_seconds(row->at_seconds)},
        {"CPU", 9, mode == MODE_PER_CORE, figure_plain(row->cpu)},
        {"threads", 9, mode != MODE_PER_CORE, figure_plain(row->threads)},
        {"time", 11, mode == MODE_SIZE, figure_seconds(row->seconds)},
        {"solutions/s", 13, true, figure_rate(row->score)},
        {"spread", 8, mode != MODE_STRESS, figure_percent(row->spread)},
        {"speed-up", 10, scales, figure_ratio(row->speedup)},
        {"efficiency", 12, scales, figure_percent(row->speedup / row->threads)},
        {"MHz", 7, results->rows->mhz > 0, figure_whole(row->mhz)},
        {"watts", 7, has_power, figure_whole(row->watts)},
        {"per joule", 11, has_power, figure_rate(row->score / row->watts)},
        {"Celsius", 9, results->rows->celsius > 0, figure_whole(row->celsius)},
    };
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++)
        if (cells[i].shown)
            write_cell(out, as_markdown, line, &cells[i]);

    const phrase notes = line == LINE_OF_FIGURES ? notes_of(row) : (phrase){""};
    if (as_markdown) {
        fputs(line == LINE_OF_RULES ? "| ---" : "| ", out);
        escape_markdown(out, notes.text);
        fputs(" |\n", out);
    } else {
        fprintf(out, "%s%s\n", *notes.text ? "  " : "", notes.text);
    }
}

phrase table_series_name(const result_row *row)
{
    phrase name = phrase_of("%s %s: N=%d", row->workload, row->version, row->n);
    if (strcmp(row->kernel, NO_KERNEL) != 0)
        phrase_add(&name, ", instruction set %s", row->kernel);
    phrase_add(&name, ", pin %s", row->pin);
    return name;
}

static void write_row(FILE *out, bool as_markdown, const results *results, const result_row *row)
{
    if (row == results->rows || !results_same_series(row, row - 1)) {
        fputs(as_markdown ? "\n### " : "\n", out);
        (as_markdown ? escape_markdown : escape_terminal)(out, table_series_name(row).text);
        fputs(as_markdown ? "\n\n" : "\n", out);
        write_line(out, as_markdown, LINE_OF_HEADINGS, results, row);
        if (as_markdown)
            write_line(out, as_markdown, LINE_OF_RULES, results, row);
    }
    write_line(out, as_markdown, LINE_OF_FIGURES, results, row);
}

void table_write_opening(FILE *out, const results *results, double planned_seconds)
{
    machine_describe(out, results->document, false);
    if (planned_seconds >= FIGURE_MANY_SECONDS)
        fprintf(out, "%-18sabout %s\n", "Duration", figure_seconds(planned_seconds).text);
    else if (planned_seconds > 0)
        fprintf(out, "%-18sabout %.0f s\n", "Duration", ceil(planned_seconds));
}

void table_write_rows(FILE *out, const results *results, int first, int end)
{
    for (int i = first; i < end; i++)
        write_row(out, false, results, &results->rows[i]);
}

static void write_sentences(FILE *out, const json_t *document, const char *opening,
                            void (*escape)(FILE *out, const char *text))
{
    const json_t *sentences = json_object_get(document, "summary");
    for (size_t i = 0; i < json_array_size(sentences); i++) {
        fputs(opening, out);
        escape(out, json_string_value(json_array_get(sentences, i)));
        fputc('\n', out);
    }
}

void table_write_ending(FILE *out, const results *results)
{
    fputs("\nSummary\n", out);
    write_sentences(out, results->document, "  ", escape_terminal);
}

void table_write_summary(FILE *out, const json_t *document)
{
    write_sentences(out, document, "- ", escape_markdown);
}

void table_write_markdown(FILE *out, const results *results)
{
    fputs("## nqueens bench: ", out);
    escape_markdown(out, results->label ? results->label : results->model);
    fprintf(out, "%s\n\n", results_caveat(results));
    table_write_summary(out, results->document);
    fputs("\n### The machine\n\n| | |\n| --- | --- |\n", out);
    machine_describe(out, results->document, true);
    for (int i = 0; i < results->count; i++)
        write_row(out, true, results, &results->rows[i]);
}
