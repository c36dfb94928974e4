#include "cli/results.h"

#include "base/document.h"
#include "base/kind.h"
#include "cli/cli.h"
#include "cli/heat_map.h"
#include "cli/progress.h"
#include "cli/stats.h"
#include "run/budget.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const double HOUR = 3600;

/* Releases `object`, which may be NULL. Without memory, `plain` goes to standard error instead. */
static int print_json(json_t *object, const char *plain)
{
    char *line = document_text(object, JSON_COMPACT);
    json_decref(object);
    const int exit_status = line ? cli_deliver(line) : EXIT_TROUBLE;
    if (!line) {
        cli_note("out of memory%s", *plain ? " for JSON; the result follows" : "");
        (void)fputs(plain, stderr);
    }
    free(line);
    return exit_status;
}

static json_t *json_count(nqueens_number number) { return document_count(number_value(number)); }

static json_t *json_row(const nqueens_number row[], int n)
{
    json_t *counts = json_array();
    for (int column = 0; column < n; column++)
        counts = document_append(counts, json_count(row[column]));
    return counts;
}

static json_t *json_counts(const nqueens_answer *answer)
{
    const nqueens_result *result = &answer->result;
    json_t *object = json_pack("{so}", "total", json_count(result->total));
    if (answer->kind == NQUEENS_KIND_BY_FIRST_ROW)
        return document_set(object, "by_first_row", json_row(result->by_first_row, result->n));
    if (answer->kind != NQUEENS_KIND_BY_SQUARE)
        return object;
    json_t *rows = json_array();
    for (int row = 0; row < result->n; row++)
        rows = document_append(rows, json_row(answer->by_square[row], result->n));
    return document_set(object, "by_square", rows);
}

static json_t *json_shard(const nqueens_options *options)
{
    errno = 0;
    json_t *file = json_string(options->checkpoint);
    return json_pack("{si si so}", "shard", options->shard, "shards", options->shards, "file",
                     file || errno == ENOMEM ? file : json_null());
}

/* NULL without memory. */
static json_t *json_result(const nqueens_answer *answer, const count_details *details,
                           const nqueens_options *options)
{
    const nqueens_result *result = &answer->result;
    json_t *object = json_pack("{si}", "n", result->n);
    if (kind_is_symmetric(answer->kind))
        object = document_set(object, "symmetry", json_string(nqueens_kind_name(answer->kind)));
    object = document_merge(object, options->shards ? json_shard(options) : json_counts(answer));
    if (options->unique)
        object = document_set(object, "unique", json_count(result->unique));
    if (options->verify)
        object = document_set(object, "verified", json_true());
    object = document_set(object, "checked", json_boolean(result->checked));
    if (details->divisibility_checked)
        object = document_set(object, "divisibility_checked", json_true());
    object = document_merge(object, json_pack("{sf ss ss sI}", "seconds", result->seconds,
                                              "version", nqueens_version(), "engine",
                                              nqueens_engine_name(result->engine), "units",
                                              (json_int_t)result->units));
    return options->thread_stats ? document_merge(object, stats_json(result, details)) : object;
}

/* Needs no memory. */
enum { PLAIN_BYTES = NQUEENS_MAX_N * (sizeof "32 " + NQUEENS_MAX_N * (size_t)NQUEENS_NUMBER_TEXT) };
static void plain_result(const nqueens_answer *answer, bool unique, bool labelled,
                         char text[PLAIN_BYTES])
{
    const nqueens_result *result = &answer->result;
    char label[16] = "", count[NQUEENS_NUMBER_TEXT];
    if (labelled)
        (void)snprintf(label, sizeof label, "%d ", result->n);
    *text = '\0';
    if (answer->kind == NQUEENS_KIND_BY_FIRST_ROW) {
        for (int column = 0; column < result->n; column++)
            text += sprintf(text, "%s%d %s\n", label, column + 1,
                            nqueens_number_text(result->by_first_row[column], count));
    } else if (answer->kind == NQUEENS_KIND_BY_SQUARE) {
        for (int row = 0; row < result->n; row++)
            for (int column = 0; column < result->n; column++)
                text += sprintf(text, "%s%s%c", column ? "" : label,
                                nqueens_number_text(answer->by_square[row][column], count),
                                column + 1 < result->n ? ' ' : '\n');
    } else {
        (void)sprintf(text, "%s%s\n", label,
                      nqueens_number_text(unique ? result->unique : result->total, count));
    }
}

int print_result(const nqueens_answer *answer, const count_details *details,
                 const nqueens_options *options, result_style style, const output *svg)
{
    const nqueens_result *result = &answer->result;
    static char plain[PLAIN_BYTES]; /* too large for a small stack */
    plain_result(answer, options->unique, style.labelled, plain);
    if (style.stats)
        stats_print(result, details);
    if (details->divisibility_checked && !style.json)
        cli_note("no total is published for N=%d; this one passed only a weak check against "
                 "the published counts of symmetric solutions",
                 result->n);
    if (!style.json && options->shards) {
        cli_note("shard %d/%d is finished, in %s", options->shard, options->shards,
                 options->checkpoint);
        return EXIT_DONE;
    }
    const int exit_status =
        style.json ? print_json(json_result(answer, details, options), plain) : cli_deliver(plain);
    return !svg->path || heat_map_write(svg, answer) ? exit_status : EXIT_TROUBLE;
}

int print_forecast(int n, const nqueens_forecast *forecast, result_style style)
{
    const char *engine = nqueens_engine_name(forecast->engine);
    const char *kernel = nqueens_kernel_name(forecast->kernel);
    const double core_hours = forecast->core_seconds / HOUR;
    if (style.json)
        return print_json(
            json_pack("{si sf sf sf sb sI sI ss ss si ss}", "n", n, "estimated_seconds",
                      forecast->seconds, "core_hours", core_hours, "margin", forecast->margin,
                      "at_least", forecast->at_least, "memory", (json_int_t)forecast->memory,
                      "least_memory", (json_int_t)forecast->least_memory, "engine", engine,
                      "kernel", kernel, "threads", forecast->threads, "version", nqueens_version()),
            "");
    char time[DURATION_TEXT], hours[32],
        margin[64] = "unknown: some sampled work did not finish in time";
    (void)snprintf(hours, sizeof hours, core_hours < 100 ? "%.3g" : "%.0f", core_hours);
    if (!forecast->at_least)
        (void)snprintf(margin, sizeof margin, "%.0f%% either way", forecast->margin * 100);
    const char *bound = forecast->at_least ? "at least " : "";
    char text[512];
    (void)snprintf(text, sizeof text,
                   "N=%d, estimated for the %s engine and the %s kernel\n"
                   "  time        %s%s on %d thread%s\n"
                   "  core-hours  %s%s\n"
                   "  margin      %s\n"
                   "  memory      %" PRIu64 "M; runs under --memory %" PRIu64 "M or more\n",
                   n, engine, kernel, bound, duration_text(forecast->seconds, time),
                   forecast->threads, forecast->threads == 1 ? "" : "s", bound, hours, margin,
                   mebibytes(forecast->memory),
                   mebibytes(forecast->least_memory ? forecast->least_memory : 1));
    return cli_deliver(text);
}
