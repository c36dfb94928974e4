/* Solutions that differ by more than a rotation or reflection. */
#ifndef NQUEENS_RUN_UNIQUE_H
#define NQUEENS_RUN_UNIQUE_H

#include "threads/trace.h"

/* Sets `result->unique` from its total, which must have passed published_check. Every count that
 * goes into it is checked too. Obeys the options `threads` and `pin`. `progress` can cancel it, and
 * is told that the count, which began at clock_seconds() `began`, is all but done. `trace` may be
 * NULL. */
nqueens_status unique_count(const nqueens_options *options, double began, trace *trace,
                            nqueens_result *result, nqueens_error *error);

#endif
