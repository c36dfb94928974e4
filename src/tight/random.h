#ifndef NQUEENS_TIGHT_RANDOM_H
#define NQUEENS_TIGHT_RANDOM_H

#include <stdint.h>

/* The next of a fixed sequence of numbers below `limit`, by Knuth's linear congruence. */
static inline int random_below(uint64_t *state, int limit)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int)((*state >> 32) * (uint64_t)limit >> 32);
}

#endif
