/* What a checkpoint or a shard's file holds, and its JSON form (docs/formats.md). */
#ifndef NQUEENS_STORE_RECORD_H
#define NQUEENS_STORE_RECORD_H

#include "store/ledger.h"
#include "store/origins.h"

/* Two files add up, or resume each other, only if all of this agrees. */
typedef struct work {
    question question;
    const engine *engine;
    int numbering;
    uint64_t units;
} work;

typedef struct record {
    work work;
    int shard, shards; /* a whole count is shard 1 of 1 */
    double seconds;    /* of all the runs that led here */
    origins origins;
    ledger ledger;
} record;

/* The units of one shard. Its edges depend on shard / shards alone, so finer shards nest. */
unit_range record_shard_units(uint64_t units, int shard, int shards);

/* For messages: the square of one of a question's values, as in ", with a queen at 1,3,". Empty if
 * no square is tracked. Returns `text`. */
enum { VALUE_PLACE = 48 };
char *record_value_place(const question *question, int value, char text[VALUE_PLACE]);

/* NULL if the two are the same, or else what `one` has instead, in words that follow "has". */
const char *record_question_difference(const question *one, const question *other);
const char *record_work_difference(const work *one, const work *other);

/* Fails the check, and names both sums and who counted them, unless two finished copies of one
 * shard agree. */
nqueens_status record_check_agreement(const record *one, const char *one_name, const record *other,
                                      const char *other_name, nqueens_error *error);

/* The text of the file, for the caller to free. NULL if there is no memory. */
char *record_encode(const record *record, bool on_one_line);

/* Sets the checksum of a record's JSON object. False if there is no memory. */
bool record_seal(json_t *object);

/* `name` is the file's, for messages. */
nqueens_status record_decode(const char *text, size_t size, const char *name, record *record,
                             nqueens_error *error);

#endif
