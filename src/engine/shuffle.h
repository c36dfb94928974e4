/* A fixed order for some pieces of work, in which any long run has its fair share of each kind. */
#ifndef NQUEENS_ENGINE_SHUFFLE_H
#define NQUEENS_ENGINE_SHUFFLE_H

#include "base/number.h"

typedef struct shuffle {
    uint64_t count, stride;
} shuffle;

/* Steps of the golden ratio spread any run evenly. The stride has no divisor in common with the
 * count, which is at least 1, so each piece comes once. */
static inline shuffle shuffle_of(uint64_t count)
{
    for (uint64_t stride = (uint64_t)((uint128)count * 0x9e3779b97f4a7c15U >> 64);; stride++) {
        uint64_t divisor = stride;
        for (uint64_t other = count, rest = 0; other; divisor = other, other = rest)
            rest = divisor % other;
        if (divisor == 1)
            return (shuffle){count, stride};
    }
}

static inline uint64_t shuffled(shuffle order, uint64_t turn)
{
    return (uint64_t)((uint128)turn * order.stride % order.count);
}

#endif
