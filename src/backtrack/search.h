/* The vector search, built once for each instruction set. */
#ifndef NQUEENS_BACKTRACK_SEARCH_H
#define NQUEENS_BACKTRACK_SEARCH_H

#include "backtrack/rows.h"

enum {
    /* A path says which of its open squares each queen took, as the digits of one
     * number: with k levels left, the digit counts (k-1)!. And 12! < 2^32 < 13!. */
    PATH_LEVELS = 12,
    PATH_SLACK = 2048, /* how far a search may write past `enough` paths */
    REPLAY_SLACK = 16  /* how far a replay may write past its solutions */
};

static inline uint32_t path_digit_value(int levels_left)
{
    static const uint32_t factorials[PATH_LEVELS] = {1,   1,    2,     6,      24,      120,
                                                     720, 5040, 40320, 362880, 3628800, 39916800};
    return factorials[levels_left - 1];
}

/* What a search returns in place of a count when it has used up its sweeps. */
#define SEARCH_CUT_SHORT UINT64_MAX

typedef struct search {
    const free_rows *rows;
    partial start;   /* with at least two levels left */
    uint64_t enough; /* it gives up once it has found this many solutions */
    uint32_t *paths; /* NULL, or room for theirs, in no order; needs at most PATH_LEVELS left */
    uint64_t most_sweeps; /* 0 for no limit; a sweep takes a few microseconds */
    void *scratch;        /* aligned to CACHE_LINE */
    const atomic_bool *stop;
} search;

/* Writes the columns of a search's first `count` paths into as many solutions of
 * n bytes each. Leaves their other rows as they are. */
typedef void replay_fn(const search *search, size_t count, uint8_t *solutions);
#ifdef KERNEL_VARIANT
replay_fn KERNEL_SYMBOL(backtrack_replay);
#endif

struct backtrack_kernel {
    /* How many solutions it found, or SEARCH_CUT_SHORT. So many would take centuries. */
    uint64_t (*run)(const search *search);
    replay_fn *replay;
    size_t scratch_bytes_per_level;
    double nodes_per_second; /* roughly, as split_nodes counts them */
};

#endif
