#include "api/merge.h"
#include "base/document.h"
#include "base/text.h"
#include "cli/cli.h"
#include "cli/count_output.h"
#include "cli/path_list.h"
#include "cli/results.h"
#include "store/record_file.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

static const char HELP[] =
    "Usage: nqueens merge FILE... [options]\n"
    "Adds up a count that was split into shards, from the file that each shard wrote.\n"
    "If some are missing or unfinished, it says which.\n"
    "\n"
    "Options:\n"
    "      --files-from LIST  also merge the files that LIST names, one to a line;\n"
    "                         if LIST is -, read the names from standard input\n"
    "      --status           do not add up, but show how far each shard has come\n"
    "      --unique           count a solution's rotations and reflections as one\n"
    "  -t, --threads T        use at most T threads for the search of --unique\n"
    "      --svg FILE         draw a count by square as a heat map\n"
    "      --json             print the result as JSON\n"
    "\n"
    "Example:\n"
    "  nqueens count 16 --shard 1/2\n"
    "  nqueens count 16 --shard 2/2\n"
    "  nqueens merge nqueens-16.*-of-2.json\n";

enum { UNIQUE = 256, JSON, FILES_FROM, STATUS, SVG };

static const struct option OPTIONS[] = {
    {"help", no_argument, NULL, 'h'},
    {"threads", required_argument, NULL, 't'},
    {"unique", no_argument, NULL, UNIQUE},
    {"json", no_argument, NULL, JSON},
    {"files-from", required_argument, NULL, FILES_FROM},
    {"status", no_argument, NULL, STATUS},
    {"svg", required_argument, NULL, SVG},
    {0},
};

typedef struct merge_request {
    bool help, status;
    const char *list;
    nqueens_options options;
    result_style style;
    output svg;
} merge_request;

static bool take_option(merge_request *request, int option)
{
    switch (option) {
    case 'h':
        return request->help = true;
    case 't':
        return cli_parse_threads(optarg, &request->options.threads);
    case UNIQUE:
        return request->options.unique = true;
    case JSON:
        return request->style.json = true;
    case SVG:
        request->svg.path = optarg;
        return true;
    case STATUS:
        return request->status = true;
    case FILES_FROM:
        if (request->list)
            return cli_refuse("--files-from can be given only once");
        request->list = optarg;
        return true;
    default:
        return false;
    }
}

static int print_status(const char *path, record *record, bool as_json)
{
    nqueens_error error;
    const nqueens_status status = record_file_read(path, record, &error);
    if (status != NQUEENS_OK)
        return cli_status(status, &error);
    const uint64_t left = ledger_units_left(&record->ledger);
    const double done = left ? 1 - (double)left / (double)ledger_units(&record->ledger) : 1;
    if (as_json) {
        json_t *object = json_pack("{si si si sb sf so}", "n", record->work.question.n, "shard",
                                   record->shard, "shards", record->shards, "finished", left == 0,
                                   "done", done, "file", document_string(path));
        const bool written = document_write(stdout, object, JSON_COMPACT);
        json_decref(object);
        return written ? EXIT_DONE : cli_fail("out of memory");
    }
    char name[PATH_MAX];
    (void)snprintf(name, sizeof name, "%s", path);
    text_make_plain(name);
    cli_print("%d/%d %s %.1f%% %s\n", record->shard, record->shards,
              left ? "unfinished" : "finished", floor(done * 1000) / 10, name);
    return EXIT_DONE;
}

/* A file that cannot be read does not hide the others. */
static int print_statuses(const path_list *files, bool as_json)
{
    if (files->count == 0)
        return cli_fail("--status needs at least one file");
    record *record = malloc(sizeof *record);
    int exit_status = record ? EXIT_DONE : cli_fail("out of memory");
    for (size_t i = 0; record && i < files->count && cli_flush(); i++)
        if (print_status(files->paths[i], record, as_json) != EXIT_DONE)
            exit_status = EXIT_TROUBLE;
    free(record);
    return exit_status;
}

static int merge(merge_request *request, const path_list *files)
{
    if (!count_output_check("--svg", &request->svg, &request->list, 1))
        return EXIT_TROUBLE;
    static nqueens_answer answer; /* too large for a small stack */
    merge_details details = {.by_square = answer.by_square};
    nqueens_error error;
    const nqueens_status status = merge_with_details(files->paths, files->count, &request->options,
                                                     &answer.result, &details, &error);
    if (details.model)
        return cli_fail("%s. To fix this, delete the files of shards %s of %d, and count those "
                        "shards again with --like %s",
                        error.message, details.strays.text, details.stray_shards, details.model);
    if (status != NQUEENS_OK)
        return cli_status(status, &error);
    answer.kind = details.question.kind;
    if (request->svg.path && answer.kind != NQUEENS_KIND_BY_SQUARE)
        return cli_fail("--svg needs the shards of a count --by-square");
    const count_details shown = {.divisibility_checked = details.divisibility_checked};
    return print_result(&answer, &shown, &request->options, request->style, &request->svg);
}

int command_merge(int argc, char **argv)
{
    merge_request request = {0};
    for (int option; (option = cli_next_option(argc, argv, "ht:", OPTIONS)) != -1;)
        if (!take_option(&request, option))
            return EXIT_TROUBLE;
    if (request.help) {
        cli_print("%s", HELP);
        return EXIT_DONE;
    }
    if (request.status && (request.options.unique || request.svg.path))
        return cli_fail("--status cannot go with %s", request.svg.path ? "--svg" : "--unique");
    path_list files;
    int exit_status = EXIT_TROUBLE;
    if (path_list_read(argv + optind, (size_t)(argc - optind), request.list, &files))
        exit_status =
            request.status ? print_statuses(&files, request.style.json) : merge(&request, &files);
    path_list_free(&files);
    return exit_status;
}
