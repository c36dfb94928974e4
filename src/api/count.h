/* nqueens_count, with what only the command offers. */
#ifndef NQUEENS_API_COUNT_H
#define NQUEENS_API_COUNT_H

#include "api/count_details.h"

nqueens_status count_with_details(int n, const nqueens_options *options, nqueens_result *result,
                                  count_details *details, nqueens_error *error);

/* Refuses what nqueens_count would refuse at its start, but writes and counts nothing. Unless the
 * count is to run `here`, this machine's memory and instruction sets play no part. */
nqueens_status count_rehearse(int n, nqueens_kind kind, const nqueens_options *options,
                              const char *like, bool here, nqueens_error *error);

#endif
