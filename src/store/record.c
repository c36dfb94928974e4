#include "store/record.h"

#include "base/document.h"
#include "base/error.h"
#include "base/kind.h"
#include "catalog/engines.h"

#include <inttypes.h>
#include <string.h>

static const char FORMAT[] = "nqueens-count";

/* A plain total is still written as version 1, which every release reads. Any other kind is
 * version 2, so that release 1.0.0 refuses it, and does not take it for a total. */
enum { TOTAL_VERSION = 1, KINDS_VERSION = 2 };

/* No count passes 32! < 10^36. Longer numbers are refused, so none that is read overflows. */
enum { MAX_DIGITS = 36 };

char *record_value_place(const question *question, int value, char text[VALUE_PLACE])
{
    *text = '\0';
    for (int row = 0; row < question->n; row++)
        for (uint32_t squares = question->tracked[row]; squares; squares &= squares - 1)
            if (value-- == 0)
                (void)snprintf(text, VALUE_PLACE, ", with a queen at %d,%d,", row + 1,
                               __builtin_ctz(squares) + 1);
    return text;
}

unit_range record_shard_units(uint64_t units, int shard, int shards)
{
    return (unit_range){(uint64_t)((uint128)units * (unsigned)(shard - 1) / (unsigned)shards),
                        (uint64_t)((uint128)units * (unsigned)shard / (unsigned)shards)};
}

static const char *const KIND_PHRASES[] = {
    [NQUEENS_KIND_TOTAL] = "a plain total",
    [NQUEENS_KIND_BY_FIRST_ROW] = "a count by first row",
    [NQUEENS_KIND_BY_SQUARE] = "a count by square",
    [NQUEENS_KIND_HALF_TURN] = "a count of half-turn solutions",
    [NQUEENS_KIND_QUARTER_TURN] = "a count of quarter-turn solutions",
};

const char *record_question_difference(const question *one, const question *other)
{
    if (one->n != other->n)
        return "another N";
    const size_t bytes = one->masked ? (size_t)one->n * sizeof *one->allowed : 0;
    if (one->masked != other->masked || memcmp(one->allowed, other->allowed, bytes) != 0)
        return "another board";
    if (one->kind != other->kind)
        return KIND_PHRASES[one->kind];
    if (memcmp(one->tracked, other->tracked, (size_t)one->n * sizeof *one->tracked) != 0)
        return "counts of other squares";
    return NULL;
}

const char *record_work_difference(const work *one, const work *other)
{
    const char *difference = record_question_difference(&one->question, &other->question);
    if (difference)
        return difference;
    if (one->engine->id != other->engine->id)
        return "another engine";
    if (one->numbering != other->numbering || one->units != other->units)
        return "another release's way of splitting the count";
    return NULL;
}

nqueens_status record_check_agreement(const record *one, const char *one_name, const record *other,
                                      const char *other_name, nqueens_error *error)
{
    const int value = sums_difference(one->ledger.sums, other->ledger.sums, one->ledger.values);
    if (value < 0)
        return NQUEENS_OK;
    char sums[2][NQUEENS_NUMBER_TEXT], hosts[2][ORIGINS_TEXT], place[VALUE_PLACE];
    return FAIL(
        error, NQUEENS_CHECK_FAILED,
        "check failed: shard %d/%d%s is %s in %s, counted by %s; but it is %s in %s, counted "
        "by %s",
        one->shard, one->shards, record_value_place(&one->work.question, value, place),
        nqueens_number_text(number_from(one->ledger.sums[value]), sums[0]), one_name,
        origins_text(&one->origins, hosts[0]),
        nqueens_number_text(number_from(other->ledger.sums[value]), sums[1]), other_name,
        origins_text(&other->origins, hosts[1]));
}

/* zlib's CRC-32, over one piece of a longer text. */
static int add_to_crc(const char *piece, size_t size, void *context)
{
    uint32_t *crc = context;
    for (size_t i = 0; i < size; i++) {
        *crc ^= (unsigned char)piece[i];
        for (int bit = 0; bit < 8; bit++)
            *crc = *crc >> 1 ^ (*crc & 1 ? UINT32_C(0xedb88320) : 0);
    }
    return 0;
}

/* It covers the values rather than their layout, so that a file survives jq and CRLF. */
bool record_seal(json_t *object)
{
    json_object_del(object, "checksum");
    uint32_t crc = UINT32_MAX;
    return json_dump_callback(object, add_to_crc, &crc, JSON_COMPACT | JSON_SORT_KEYS) == 0 &&
           json_object_set_new(object, "checksum", json_sprintf("%08" PRIx32, ~crc)) == 0;
}

/* ---- Writing --------------------------------------------------------------------------- */

static json_t *rows_json(int n, const uint32_t squares[])
{
    json_t *rows = json_array();
    for (int row = 0; row < n; row++)
        rows = document_append(rows, json_integer(squares[row]));
    return rows;
}

static json_t *question_json(const question *question)
{
    const bool is_total = question->kind == NQUEENS_KIND_TOTAL;
    json_t *object =
        json_pack("{ss si si so}", "format", FORMAT, "version",
                  is_total ? TOTAL_VERSION : KINDS_VERSION, "n", question->n, "allowed",
                  question->masked ? rows_json(question->n, question->allowed) : json_null());
    if (is_total)
        return object;
    return document_merge(object, json_pack("{ss so}", "kind", nqueens_kind_name(question->kind),
                                            "tracked", rows_json(question->n, question->tracked)));
}

static json_t *sums_json(const ledger *ledger)
{
    json_t *sums = json_array();
    for (int value = 0; value < ledger->values; value++)
        sums = document_append(sums, document_count(ledger->sums[value]));
    return sums;
}

char *record_encode(const record *record, bool on_one_line)
{
    const work *work = &record->work;
    const ledger *ledger = &record->ledger;
    const bool is_total = work->question.kind == NQUEENS_KIND_TOTAL;
    json_t *holes = json_array();
    for (size_t i = 0; i < ledger->holes; i++)
        holes = document_append(holes, document_count(ledger->hole[i]));

    json_t *progress = json_pack(
        "{ss si so si si sb so so so sI}", "engine", nqueens_engine_name(work->engine->id),
        "numbering", work->numbering, "units", document_count(work->units), "shard", record->shard,
        "shards", record->shards, "finished", ledger_units_left(ledger) == 0, "next",
        document_count(ledger->next), "holes", holes, is_total ? "sum" : "sums",
        is_total ? document_count(ledger->sums[0]) : sums_json(ledger), "milliseconds",
        (json_int_t)(record->seconds * 1000));
    json_t *object = document_merge(question_json(&work->question), progress);
    object = document_set(object, "counted_by", origins_json(&record->origins));
    char *text = record_seal(object)
                     ? document_text(object, on_one_line ? JSON_COMPACT : JSON_INDENT(2))
                     : NULL;
    json_decref(object);
    return text;
}

/* ---- Reading --------------------------------------------------------------------------- */

static bool read_decimal(const json_t *string, uint128 *value)
{
    const char *digits = json_string_value(string);
    const size_t length = json_string_length(string);
    if (length == 0 || length > MAX_DIGITS || strspn(digits, "0123456789") != length)
        return false;
    for (*value = 0; *digits; digits++)
        *value = *value * 10 + (unsigned)(*digits - '0');
    return true;
}

static bool read_unit(const json_t *string, uint64_t first, uint64_t end, uint64_t *unit)
{
    uint128 value = 0;
    if (!read_decimal(string, &value) || value < first || value >= end)
        return false;
    *unit = (uint64_t)value;
    return true;
}

static bool read_integer(const json_t *integer, json_int_t least, json_int_t most,
                         json_int_t *value)
{
    *value = json_integer_value(integer);
    return json_is_integer(integer) && *value >= least && *value <= most;
}

static bool read_int(const json_t *object, const char *key, int least, int most, int *value)
{
    json_int_t wide = 0;
    const bool valid = read_integer(json_object_get(object, key), least, most, &wide);
    *value = (int)wide;
    return valid;
}

static bool read_rows(const json_t *rows, int n, uint32_t squares[])
{
    if (!json_is_array(rows) || json_array_size(rows) != (size_t)n)
        return false;
    for (size_t row = 0; row < json_array_size(rows); row++) {
        json_int_t columns = 0;
        if (!read_integer(json_array_get(rows, row), 0, all_columns(n), &columns))
            return false;
        squares[row] = (uint32_t)columns;
    }
    return true;
}

static bool read_sums(const json_t *sums, ledger *ledger)
{
    bool valid = json_array_size(sums) == (size_t)ledger->values;
    for (size_t value = 0; valid && value < json_array_size(sums); value++)
        valid = read_decimal(json_array_get(sums, value), &ledger->sums[value]);
    return valid;
}

static bool read_holes(const json_t *holes, ledger *ledger)
{
    if (!json_is_array(holes) || json_array_size(holes) > NQUEENS_MAX_THREADS)
        return false;
    uint64_t first = ledger->range.first;
    for (; ledger->holes < json_array_size(holes); ledger->holes++) {
        uint64_t *hole = &ledger->hole[ledger->holes];
        if (!read_unit(json_array_get(holes, ledger->holes), first, ledger->next, hole))
            return false;
        first = *hole + 1;
    }
    return true;
}

/* Each of these three returns the name of the first bad field, or NULL. */
static const char *read_work(const json_t *object, work *work)
{
    const char *engine = json_string_value(json_object_get(object, "engine"));
    *work = (struct work){.engine = engine ? engine_named(engine) : NULL};
    if (!work->engine)
        return "engine";
    if (!read_int(object, "n", 0, NQUEENS_MAX_N, &work->question.n))
        return "n";
    const json_t *allowed = json_object_get(object, "allowed");
    work->question.masked = !json_is_null(allowed);
    if (work->question.masked && !read_rows(allowed, work->question.n, work->question.allowed))
        return "allowed";
    if (!read_int(object, "numbering", 0, INT32_MAX, &work->numbering))
        return "numbering";
    work->engine = engine_numbered(work->engine, work->numbering);
    return read_unit(json_object_get(object, "units"), 0, UINT64_MAX, &work->units) ? NULL
                                                                                    : "units";
}

static const char *read_kind(const json_t *object, work *work)
{
    question *question = &work->question;
    const char *kind = json_string_value(json_object_get(object, "kind"));
    if (!kind || !kind_named(kind, &question->kind) || question->kind == NQUEENS_KIND_TOTAL)
        return "kind";
    if (kind_is_symmetric(question->kind) && work->engine->id != NQUEENS_ENGINE_BACKTRACK)
        return "engine";
    return read_rows(json_object_get(object, "tracked"), question->n, question->tracked)
               ? NULL
               : "tracked";
}

static const char *read_progress(const json_t *object, record *record)
{
    ledger *ledger = &record->ledger;
    if (!read_int(object, "shards", 1, INT32_MAX, &record->shards))
        return "shards";
    if (!read_int(object, "shard", 1, record->shards, &record->shard))
        return "shard";
    const unit_range range = record_shard_units(record->work.units, record->shard, record->shards);
    ledger_begin(ledger, range, question_values(&record->work.question));
    if (!read_unit(json_object_get(object, "next"), range.first, range.end + 1, &ledger->next))
        return "next";
    if (!read_holes(json_object_get(object, "holes"), ledger))
        return "holes";
    const bool is_total = record->work.question.kind == NQUEENS_KIND_TOTAL;
    if (is_total && !read_decimal(json_object_get(object, "sum"), ledger->sums))
        return "sum";
    if (!is_total && !read_sums(json_object_get(object, "sums"), ledger))
        return "sums";
    if (!json_equal(json_object_get(object, "finished"),
                    json_boolean(ledger_units_left(ledger) == 0)))
        return "finished";
    json_int_t milliseconds = 0;
    if (!read_integer(json_object_get(object, "milliseconds"), 0, 1LL << 53, &milliseconds))
        return "milliseconds";
    record->seconds = (double)milliseconds / 1000;
    return origins_read(json_object_get(object, "counted_by"), &record->origins) ? NULL
                                                                                 : "counted_by";
}

static nqueens_status read_object(json_t *object, const char *name, record *record,
                                  nqueens_error *error)
{
    const char *format = json_string_value(json_object_get(object, "format"));
    if (!format || strcmp(format, FORMAT) != 0)
        return FAIL(error, NQUEENS_INVALID, "%s is not a checkpoint or shard of nqueens", name);
    const json_int_t version = json_integer_value(json_object_get(object, "version"));
    if (version > KINDS_VERSION)
        return FAIL(error, NQUEENS_INVALID,
                    "%s is in a newer format, version %" JSON_INTEGER_FORMAT
                    "; this release reads up to version %d",
                    name, version, KINDS_VERSION);

    json_t *stated = json_incref(json_object_get(object, "checksum"));
    const bool sealed = record_seal(object);
    const bool intact = json_equal(stated, json_object_get(object, "checksum"));
    json_decref(stated);
    if (!sealed)
        return FAIL_NO_MEMORY(error);
    if (!intact)
        return FAIL(error, NQUEENS_INVALID, "%s is damaged or altered: its checksum is wrong",
                    name);

    const char *bad = version >= TOTAL_VERSION ? read_work(object, &record->work) : "version";
    bad = bad || version == TOTAL_VERSION ? bad : read_kind(object, &record->work);
    bad = bad ? bad : read_progress(object, record);
    return bad ? FAIL(error, NQUEENS_INVALID, "%s is damaged: its \"%s\" is not valid", name, bad)
               : NQUEENS_OK;
}

nqueens_status record_decode(const char *text, size_t size, const char *name, record *record,
                             nqueens_error *error)
{
    if (size == 0)
        return FAIL(error, NQUEENS_INVALID, "%s is empty, not a checkpoint or shard", name);
    json_error_t failure;
    json_t *object = NULL;
    if (document_parse(text, size, &object, &failure) == NQUEENS_SYSTEM)
        return FAIL_NO_MEMORY(error);
    if (!object)
        return FAIL(error, NQUEENS_INVALID,
                    "%s is truncated, damaged, or not a checkpoint or shard: bad JSON at line %d",
                    name, failure.line);
    const nqueens_status status = read_object(object, name, record, error);
    json_decref(object);
    return status;
}
