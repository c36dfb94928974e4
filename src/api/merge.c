/* Shard i of k is the stretch of a count from (i-1)/k to i/k. The stretches must tile 0 to 1. */
#include "api/merge.h"

#include "api/options.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/kind.h"
#include "run/unique.h"
#include "store/record_file.h"
#include "store/shard_list.h"

#include <stdlib.h>
#include <string.h>

typedef struct shard_file {
    const char *path;
    int shard, shards;
    bool finished;
    const uint128 *sums;
    double seconds;
    nqueens_engine engine; /* these three say what its units are */
    int numbering;
    uint64_t units;
} shard_file;

/* Compares a/b with c/d. */
static int compare_fractions(int64_t a, int64_t b, int64_t c, int64_t d)
{
    return (a * d > c * b) - (a * d < c * b);
}

/* By start, then end; among the files of one shard, finished ones come first. */
static int compare_files(const void *left, const void *right)
{
    const shard_file *one = left, *other = right;
    const int starts =
        compare_fractions(one->shard - 1, one->shards, other->shard - 1, other->shards);
    if (starts)
        return starts;
    if (one->shards != other->shards)
        return one->shards < other->shards ? 1 : -1;
    return other->finished - one->finished;
}

/* Whatever the status, `*sums` is for free(). It holds a list for each file, after one of zeros. */
static nqueens_status read_files(const char *const paths[], size_t count, work *work,
                                 shard_file files[], uint128 **sums, nqueens_error *error)
{
    record *record = malloc(sizeof *record);
    if (!record)
        return FAIL_NO_MEMORY(error);
    nqueens_status status = NQUEENS_OK;
    for (size_t i = 0; i < count && status == NQUEENS_OK; i++) {
        status = record_file_read(paths[i], record, error);
        if (status != NQUEENS_OK)
            break;
        const size_t values = (size_t)record->ledger.values;
        if (i == 0) {
            *work = record->work;
            *sums = calloc(count + 1, values * sizeof **sums);
        }
        const char *difference =
            record_question_difference(&record->work.question, &work->question);
        if (difference)
            status = FAIL(error, NQUEENS_INVALID, "%s cannot be merged with %s: the former has %s",
                          paths[i], paths[0], difference);
        else if (!*sums)
            status = FAIL_NO_MEMORY(error);
        if (status != NQUEENS_OK)
            break;
        files[i] = (shard_file){
            paths[i],
            record->shard,
            record->shards,
            ledger_units_left(&record->ledger) == 0,
            memcpy(*sums + (i + 1) * values, record->ledger.sums, values * sizeof **sums),
            record->seconds,
            record->work.engine->id,
            record->work.numbering,
            record->work.units};
    }
    free(record);
    if (status == NQUEENS_OK)
        qsort(files, count, sizeof *files, compare_files);
    return status;
}

static bool same_units(const shard_file *one, const shard_file *other)
{
    return one->engine == other->engine && one->numbering == other->numbering &&
           one->units == other->units;
}

/* A file whose units are those of most files, if any are: Boyer and Moore's vote. */
static const shard_file *commonest(const shard_file files[], size_t count)
{
    const shard_file *leader = files;
    for (size_t i = 0, lead = 0; i < count; i++) {
        leader = lead ? leader : &files[i];
        lead = same_units(leader, &files[i]) ? lead + 1 : lead - 1;
    }
    return leader;
}

/* Refuses files that cut the count into different units, and lists the shards of the fewer. */
static nqueens_status check_same_units(const shard_file files[], size_t count,
                                       merge_details *details, nqueens_error *error)
{
    const shard_file *model = commonest(files, count), *stray = NULL;
    for (const shard_file *file = files; file < files + count; file++) {
        if (same_units(file, model))
            continue;
        stray = stray ? stray : file;
        /* A list holds one split. Strays of another come up once these are mended. */
        if (file->shards == stray->shards && file->shard > details->strays.last)
            shard_list_add(&details->strays, file->shard, file->shard);
    }
    if (!stray)
        return NQUEENS_OK;
    details->stray_shards = stray->shards;
    details->model = model->path;
    return FAIL(error, NQUEENS_INVALID, "%s cannot be merged with %s: the former has %s",
                stray->path, model->path,
                stray->engine != model->engine ? "another engine"
                                               : "another release's way of splitting the count");
}

/* Reads both again: to keep every file's hosts would take much memory. */
static nqueens_status report_disagreement(const char *one, const char *other, nqueens_error *error)
{
    record *records = malloc(2 * sizeof *records);
    if (!records || record_file_read(one, &records[0], NULL) != NQUEENS_OK ||
        record_file_read(other, &records[1], NULL) != NQUEENS_OK ||
        record_check_agreement(&records[0], one, &records[1], other, error) == NQUEENS_OK)
        error_set(error, "check failed: %s and %s hold the same shard, but with different counts",
                  one, other);
    free(records);
    return NQUEENS_CHECK_FAILED;
}

/* Keeps one file of each shard, and refuses any other overlap. */
static nqueens_status drop_repeats(shard_file files[], size_t *count, int values,
                                   nqueens_error *error)
{
    size_t kept = 1;
    for (size_t i = 1; i < *count; i++) {
        const shard_file *last = &files[kept - 1], *next = &files[i];
        if (compare_fractions(last->shard, last->shards, next->shard - 1, next->shards) <= 0)
            files[kept++] = *next;
        else if (last->shards != next->shards)
            return FAIL(error, NQUEENS_INVALID, "%s (shard %d/%d) overlaps %s (shard %d/%d)",
                        last->path, last->shard, last->shards, next->path, next->shard,
                        next->shards);
        else if (next->finished && sums_difference(last->sums, next->sums, values) >= 0)
            return report_disagreement(last->path, next->path, error);
    }
    *count = kept;
    return NQUEENS_OK;
}

/* What is left to do is named in shards of the finest split among the files. */
static nqueens_status check_cover(const shard_file files[], size_t count, nqueens_error *error)
{
    int finest = 1;
    for (size_t i = 0; i < count; i++)
        finest = files[i].shards > finest ? files[i].shards : finest;

    shard_list missing = {0}, unfinished = {0}, both = {0};
    const shard_file before_all = {.shard = 0, .shards = 1};
    const shard_file after_all = {.shard = 2, .shards = 1, .finished = true};
    for (size_t i = 0; i <= count; i++) {
        const shard_file *last = i > 0 ? &files[i - 1] : &before_all;
        const shard_file *next = i < count ? &files[i] : &after_all;
        if (compare_fractions(last->shard, last->shards, next->shard - 1, next->shards) < 0) {
            if (finest % last->shards || finest % next->shards)
                return FAIL(error, NQUEENS_INVALID,
                            "the files split the count in different ways, and leave a gap %s %s",
                            i > 0 ? "after" : "before", i > 0 ? last->path : next->path);
            const int first = last->shard * (finest / last->shards) + 1;
            const int final = (next->shard - 1) * (finest / next->shards);
            shard_list_add(&missing, first, final);
            shard_list_add(&both, first, final);
        }
        if (!next->finished) {
            if (next->shards != finest || finest == 1)
                return FAIL(error, NQUEENS_INVALID, "%s (shard %d/%d) is unfinished", next->path,
                            next->shard, next->shards);
            shard_list_add(&unfinished, next->shard, next->shard);
            shard_list_add(&both, next->shard, next->shard);
        }
    }
    if (missing.last && unfinished.last)
        return FAIL(error, NQUEENS_INVALID,
                    "of %d shards, missing: %s; unfinished: %s; to run: --array=%s", finest,
                    missing.text, unfinished.text, both.text);
    if (both.last)
        return FAIL(error, NQUEENS_INVALID, "of %d shards, %s: --array=%s", finest,
                    missing.last ? "missing" : "unfinished", both.text);
    return NQUEENS_OK;
}

static nqueens_status add_up(const shard_file files[], size_t count, int values, uint128 sums[],
                             nqueens_result *result, nqueens_error *error)
{
    for (size_t i = 0; i < count; i++) {
        for (int value = 0; value < values; value++)
            if (__builtin_add_overflow(sums[value], files[i].sums[value], &sums[value]))
                return FAIL(error, NQUEENS_CHECK_FAILED,
                            "check failed: the shards' sum exceeds 2^128");
        result->seconds += files[i].seconds;
    }
    return NQUEENS_OK;
}

/* Refuses a question that this merge cannot answer, and finds what its sums stand for. */
static nqueens_status check_question(const question *asked, const char *path,
                                     const nqueens_options *options, tracking *tracking,
                                     nqueens_error *error)
{
    if (options->unique && asked->masked)
        return FAIL(error, NQUEENS_INVALID, "`unique` cannot go with the shards of a board");
    if (options->unique && asked->kind != NQUEENS_KIND_TOTAL)
        return FAIL(error, NQUEENS_INVALID, "`unique` cannot go with the shards of a %s count",
                    nqueens_kind_name(asked->kind));
    question expected = *asked;
    tracking_choose(&expected, tracking);
    if (record_question_difference(asked, &expected))
        return FAIL(error, NQUEENS_INVALID, "%s is damaged: its \"tracked\" is not valid", path);
    return options_check(asked->n, options, error);
}

nqueens_status merge_with_details(const char *const paths[], size_t count,
                                  const nqueens_options *options, nqueens_result *result,
                                  merge_details *details, nqueens_error *error)
{
    options = options_or_defaults(options);
    if (count == 0)
        return FAIL(error, NQUEENS_INVALID, "there are no files to merge");
    shard_file *files = calloc(count, sizeof *files);
    if (!files)
        return FAIL_NO_MEMORY(error);
    work work = {0};
    tracking tracking;
    uint128 *sums = NULL;
    nqueens_status status = read_files(paths, count, &work, files, &sums, error);
    const question *asked = &work.question;
    const int values = question_values(asked);
    details->question = *asked;
    if (status == NQUEENS_OK)
        status = check_question(asked, paths[0], options, &tracking, error);
    if (status == NQUEENS_OK)
        status = check_same_units(files, count, details, error);
    if (status == NQUEENS_OK)
        status = drop_repeats(files, &count, values, error);
    if (status == NQUEENS_OK)
        status = check_cover(files, count, error);
    if (status == NQUEENS_OK) {
        *result = (nqueens_result){.n = asked->n, .engine = work.engine->id, .units = work.units};
        status = add_up(files, count, values, sums, result, error);
    }
    if (status == NQUEENS_OK) {
        answer_fill(asked, &tracking, sums, result, details->by_square);
        status =
            answer_check(asked, &tracking, sums, result, &details->divisibility_checked, error);
    }
    if (status == NQUEENS_OK && options->unique)
        status = unique_count(options, clock_seconds(), NULL, result, error);
    free(sums);
    free(files);
    return status;
}

nqueens_status nqueens_merge(const char *const paths[], size_t count,
                             const nqueens_options *options, nqueens_result *result,
                             nqueens_error *error)
{
    merge_details details = {0};
    const nqueens_status status =
        merge_with_details(paths, count, options, result, &details, error);
    /* Nothing in the result could tell the caller that its total is not of all the solutions. */
    if (status == NQUEENS_OK && kind_is_symmetric(details.question.kind))
        return FAIL(error, NQUEENS_INVALID, "%s holds a %s count, which needs nqueens_merge_kind",
                    paths[0], nqueens_kind_name(details.question.kind));
    return status;
}

nqueens_status nqueens_merge_kind(const char *const paths[], size_t count,
                                  const nqueens_options *options, nqueens_answer *answer,
                                  nqueens_error *error)
{
    memset(answer, 0, sizeof *answer);
    merge_details details = {.by_square = answer->by_square};
    const nqueens_status status =
        merge_with_details(paths, count, options, &answer->result, &details, error);
    answer->kind = details.question.kind;
    return status;
}
