#include "checkerboard/forks.h"

#include <stdlib.h>
#include <string.h>

enum {
    STAND_INS = 1 << 15,
    LEAST_STEP = 8,        /* from one stand-in to the next */
    POLLED = 2 * UINT8_MAX /* so many records decide a fork */
};

branch branch_root(const uint64_t *records, uint32_t count)
{
    const uint32_t step = count / STAND_INS + LEAST_STEP;
    branch root = {.count = count, .stand_ins = malloc((count / step + 1) * sizeof *records)};
    for (uint32_t i = 0; root.stand_ins && i < count; i += step)
        root.stand_ins[root.stand_in_count++] = records[i];
    return root;
}

/* Counts the takers of each diagonal among evenly spaced records. Returns how many it asked. */
static uint32_t poll(const uint64_t *records, uint32_t count, uint32_t takers[64])
{
    const uint32_t step = count / POLLED + 1;
    memset(takers, 0, 64 * sizeof *takers);
    for (uint32_t i = 0; i < count;) {
        uint64_t bytes[8] = {0};
        for (int room = UINT8_MAX; room > 0 && i < count; room--, i += step)
            for (int bit = 0; bit < 8; bit++)
                bytes[bit] += records[i] >> bit & 0x0101010101010101;
        for (int diagonal = 0; diagonal < 64; diagonal++)
            takers[diagonal] += (uint8_t)(bytes[diagonal % 8] >> diagonal / 8 * 8);
    }
    return (count + step - 1) / step;
}

/* A diagonal rules out its takers among the targets, times its takers among the queries. */
uint64_t branch_best_fork(const branch *at, const uint64_t *records, uint32_t least)
{
    if (at->count < least || __builtin_popcountll(at->path) == MAX_DEPTH)
        return 0;
    uint32_t takers[64];
    uint32_t popularity[64];
    const uint64_t polled = poll(records + at->first, at->count, takers);
    poll(at->stand_ins, at->stand_in_count, popularity);
    uint64_t best = 0;
    uint32_t best_gain = 0;
    for (int diagonal = 0; diagonal < 64; diagonal++) {
        const uint32_t gain = takers[diagonal] * (popularity[diagonal] + 1);
        if (gain <= best_gain || at->path >> diagonal & 1)
            continue;
        const uint64_t taken = (uint64_t)at->count * takers[diagonal] / polled;
        if (taken == at->count || (taken >= least && at->count - taken >= least / 2)) {
            best = (uint64_t)1 << diagonal;
            best_gain = gain;
        }
    }
    return best;
}

branch branch_fork(branch *at, uint64_t diagonal, uint32_t takers)
{
    branch below = {at->first, takers, at->path | diagonal, at->stand_ins, 0};
    for (uint32_t i = 0, end = at->stand_in_count; i < end; i++) {
        const uint64_t record = below.stand_ins[i];
        below.stand_ins[i] = below.stand_ins[below.stand_in_count];
        below.stand_ins[below.stand_in_count] = record;
        below.stand_in_count += !(record & diagonal);
    }
    at->first += takers;
    at->count -= takers;
    return below;
}
