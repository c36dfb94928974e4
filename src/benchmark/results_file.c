#include "benchmark/results_file.h"

#include "base/document.h"
#include "base/error.h"
#include "base/file.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* A sweep of every thread count on 384 threads takes 6 MiB, and their longest stress run 10. */
enum { MOST_BYTES = 64 << 20 };

/* False without memory. */
static bool make_plain(json_t *value)
{
    bool whole = true;
    for (size_t i = 0; i < json_array_size(value); i++)
        whole &= make_plain(json_array_get(value, i));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        whole &= make_plain(json_object_iter_value(at));
    if (!json_is_string(value))
        return whole;
    char *text = strdup(json_string_value(value));
    if (text)
        text_make_plain(text);
    whole = json_string_set(value, text) == 0;
    free(text);
    return whole;
}

static nqueens_status parse(const char *path, json_t **document, nqueens_error *error)
{
    char *text = NULL;
    size_t size = 0;
    nqueens_status status = file_load(path, MOST_BYTES, "a results file", &text, &size, error);
    if (status != NQUEENS_OK)
        return status;
    const bool is_utf16 = size >= 2 && (unsigned char)text[0] >= 0xfe;
    json_error_t problem;
    status = document_parse(text, size, document, &problem);
    free(text);
    if (status == NQUEENS_INVALID && is_utf16)
        return FAIL(error, status, "%s is in UTF-16; save it as UTF-8", path);
    if (status == NQUEENS_INVALID)
        return FAIL(error, status, "%s is damaged, or is not JSON: line %d: %s", path, problem.line,
                    problem.text);
    return status == NQUEENS_OK && make_plain(*document) ? NQUEENS_OK : FAIL_NO_MEMORY(error);
}

nqueens_status results_file_read(const char *path, results *results, nqueens_error *error)
{
    *results = (struct results){0};
    nqueens_status status = parse(path, &results->document, error);
    if (status != NQUEENS_OK)
        return status;

    const char *format = json_string_value(json_object_get(results->document, "format"));
    const json_t *version = json_object_get(results->document, "format_version");
    if (!format || strcmp(format, RESULTS_FORMAT) != 0 || !json_is_integer(version))
        return FAIL(error, NQUEENS_INVALID, "%s is not a results file of nqueens bench", path);
    if (json_integer_value(version) != RESULTS_FORMAT_VERSION)
        return FAIL(error, NQUEENS_INVALID,
                    "%s is in results format %" JSON_INTEGER_FORMAT
                    ", but this release reads only format %d",
                    path, json_integer_value(version), RESULTS_FORMAT_VERSION);

    json_error_t problem;
    status = results_view(results, &problem);
    if (status == NQUEENS_INVALID)
        return FAIL(error, status, "%s is damaged: %s", path, problem.text);
    return status == NQUEENS_OK ? status : FAIL_NO_MEMORY(error);
}

nqueens_status results_file_check_expendable(const char *path, nqueens_error *error)
{
    char *text = NULL;
    size_t size = 0;
    nqueens_status status = file_load(path, MOST_BYTES, "an earlier report", &text, &size, error);
    if (status == NQUEENS_OK && strstr(text, "\"" RESULTS_FORMAT "\""))
        status = FAIL(error, NQUEENS_INVALID,
                      "%s holds results, which a report must not overwrite; name another file "
                      "for the output",
                      path);
    free(text);
    return status;
}
