/* libFuzzer target for the reader of checkpoints and shards. tests/specimens seeds it. */
#include "store/record.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever is accepted must be safe to resume, and must read back once it is written. */
static void try_text(const char *text, size_t size)
{
    static record first, second;
    if (record_decode(text, size, "input", &first, NULL) != NQUEENS_OK)
        return;
    if (first.ledger.range.end > first.work.units ||
        ledger_units_left(&first.ledger) > ledger_units(&first.ledger))
        abort();
    char *written = record_encode(&first, false);
    if (record_decode(written, strlen(written), "output", &second, NULL) != NQUEENS_OK ||
        record_work_difference(&first.work, &second.work) ||
        sums_difference(first.ledger.sums, second.ledger.sums, first.ledger.values) >= 0 ||
        ledger_units_left(&first.ledger) != ledger_units_left(&second.ledger))
        abort();
    free(written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_text((const char *)data, size);

    /* Again with the checksum put right, or no mutation would get past it. */
    json_t *object = json_loadb((const char *)data, size, 0, NULL);
    char *sealed = record_seal(object) ? json_dumps(object, 0) : NULL;
    if (sealed)
        try_text(sealed, strlen(sealed));
    free(sealed);
    json_decref(object);
    return 0;
}
