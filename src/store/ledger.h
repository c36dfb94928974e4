/* How far the count of a range of units has come. It is all that a checkpoint needs. */
#ifndef NQUEENS_STORE_LEDGER_H
#define NQUEENS_STORE_LEDGER_H

#include "engine/engine.h"

#include <string.h>

typedef struct ledger {
    unit_range range;
    uint64_t next; /* no unit from here on is finished */
    int values;
    uint128 sums[MAX_SQUARES]; /* of each value of the finished units */

    /* The unfinished units below `next`, rising. A thread leaves at most one, and a
     * resumed count deals them all before any other, so they never outnumber the room. */
    size_t holes;
    uint64_t hole[NQUEENS_MAX_THREADS];
} ledger;

/* Clears only the sums that it needs: the whole would cost as much as counting a small board. */
static inline void ledger_begin(ledger *ledger, unit_range range, int values)
{
    ledger->range = range;
    ledger->values = values;
    memset(ledger->sums, 0, (size_t)values * sizeof *ledger->sums);
    ledger->next = range.first;
    ledger->holes = 0;
}

/* For when the value of every unit that is left is known to be 0. */
static inline void ledger_finish_with_zeros(ledger *ledger)
{
    ledger->next = ledger->range.end;
    ledger->holes = 0;
}

static inline uint64_t ledger_units(const ledger *ledger)
{
    return ledger->range.end - ledger->range.first;
}

static inline uint64_t ledger_units_left(const ledger *ledger)
{
    return ledger->holes + (ledger->range.end - ledger->next);
}

/* The first of so many values in which two lists of sums differ, or -1 if they agree. */
static inline int sums_difference(const uint128 one[], const uint128 other[], int values)
{
    for (int value = 0; value < values; value++)
        if (one[value] != other[value])
            return value;
    return -1;
}

#endif
