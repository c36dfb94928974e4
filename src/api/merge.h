/* nqueens_merge, with what only the command offers. */
#ifndef NQUEENS_API_MERGE_H
#define NQUEENS_API_MERGE_H

#include "run/answer.h"
#include "store/shard_list.h"

/* Begins as all zeros, but for `by_square`. */
typedef struct merge_details {
    square_row *by_square;     /* NULL, or zeros for a count by square to fill */
    question question;         /* that the files answer */
    bool divisibility_checked; /* no total is published, and the weak check passed */

    /* If the files differ in engine or numbering: one of the greater part, and the shards of the
     * rest, which are of `stray_shards`. */
    const char *model;
    shard_list strays;
    int stray_shards;
} merge_details;

nqueens_status merge_with_details(const char *const paths[], size_t count,
                                  const nqueens_options *options, nqueens_result *result,
                                  merge_details *details, nqueens_error *error);

#endif
