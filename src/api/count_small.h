/* The total of a small board, without the plan, pool and ledger that would take most of its time.
 */
#ifndef NQUEENS_API_COUNT_SMALL_H
#define NQUEENS_API_COUNT_SMALL_H

#include "api/count_details.h"

/* Whether the board is small, and nothing is asked that needs units or a named engine. */
bool count_is_small(int n, const nqueens_options *options, const count_details *details);

/* count_with_details, for such a count. It is reported as one unit. */
nqueens_status count_small(int n, const nqueens_options *options, nqueens_result *result,
                           count_details *details, nqueens_error *error);

#endif
