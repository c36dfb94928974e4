/* What the command asks of a count, and learns of it, beyond the public call. */
#ifndef NQUEENS_API_COUNT_DETAILS_H
#define NQUEENS_API_COUNT_DETAILS_H

#include "run/answer.h"
#include "threads/trace.h"

/* What one engine did in a count. */
typedef struct engine_run {
    nqueens_engine engine;
    uint64_t units;
    double seconds;
    int threads;                        /* 0 if nothing was left to count */
    const char *why_no_more;            /* NULL if all the threads that were allowed ran */
    nqueens_thread_stats *thread_stats; /* NULL, or with room for NQUEENS_MAX_THREADS */
} engine_run;

/* Begins as all zeros, but for the first four and the second run's `thread_stats`. */
typedef struct count_details {
    nqueens_kind kind;     /* the count applies the option `by_first_row` to it */
    square_row *by_square; /* NULL, or zeros for a count by square to fill */
    const char *like;      /* a file of the same count, whose engine and numbering to take */
    trace *trace;
    engine_run first, second; /* the second is that of `verify` */
    uint64_t earlier_units;   /* that a checkpoint held already */
    uint128 earlier_sum;
    bool divisibility_checked; /* no total is published, and the weak check passed */
    bool has_total;            /* so a later failure has not cost the total */
    const char *saved_in;      /* where a count that ended early can be resumed from, or NULL */
} count_details;

#endif
