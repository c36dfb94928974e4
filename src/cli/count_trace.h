/* `count --trace`: a file in the Trace Event format, which Perfetto opens. */
#ifndef NQUEENS_CLI_COUNT_TRACE_H
#define NQUEENS_CLI_COUNT_TRACE_H

#include "cli/count_output.h"
#include "threads/trace.h"

/* These report any trouble, and then return false or NULL. */

/* For a count with that `threads` option. */
trace *count_trace_begin(int threads);

/* Writes the trace, and frees it. */
bool count_trace_finish(trace *trace, const output *file);

#endif
