#include "cli/count_output.h"

#include "benchmark/results_file.h"
#include "cli/cli.h"
#include "store/record_file.h"

#include <stdlib.h>
#include <unistd.h>

/* A slip of the hand must not cost a checkpoint, a shard or a benchmark's results. */
static bool check_expendable(const output *file)
{
    if (file->way == WAY_APPENDED)
        return true;
    record *record = malloc(sizeof *record);
    if (!record)
        return cli_refuse("out of memory");
    const bool holds_count = record_file_read(file->path, record, NULL) == NQUEENS_OK;
    free(record);
    nqueens_error error;
    if (holds_count)
        return cli_refuse("%s holds a checkpoint or a shard, so it will not be overwritten",
                          file->path);
    return results_file_check_expendable(file->path, &error) == NQUEENS_OK ||
           cli_refuse("%s", error.message);
}

bool count_output_check(const char *option, output *file, const char *const others[], size_t count)
{
    if (!file->path)
        return true;
    bool created = false;
    bool fine =
        output_choose_way(file, &created) &&
        (file->way != WAY_STANDARD ||
         cli_refuse("%s needs a file of its own; standard output is for the result", option));
    for (size_t i = 0; fine && i < count; i++)
        fine = !others[i] || output_check_distinct(file->path, others[i]);
    if (created)
        (void)unlink(file->path);
    return fine && (created || check_expendable(file));
}

bool count_output_write(const output *file, form_writer_fn *writer, const void *subject)
{
    char *text = form_text(writer, subject);
    if (!text)
        return cli_refuse("out of memory for %s", file->path);
    nqueens_error error;
    const bool written = output_write(file, text, &error) == NQUEENS_OK;
    free(text);
    return written || cli_refuse("%s", error.message);
}
