/* The dispatcher deals a plan's units to a pool of threads, and adds up their values.
 *
 * 1. The engine splits the search into numbered units. The backtrack engine does so by the
 *    placement of the first row's queen, then of the next rows': split_piece, backtrack/split.c.
 * 2. In count_stage, each thread of the pool (threads/pool.c) draws the next unit, has the engine
 *    count it, and adds the value to a tally of its own.
 * 3. `reduce` adds the threads' tallies into the ledger, whose sum is the exact total at the end.
 *
 * In a count by first row or by square, a unit has a value for each tracked square, and each
 * tally and the ledger have as many sums.
 *
 * An engine with tables runs in stages, each with as many units as the memory has tables for.
 */
#ifndef NQUEENS_RUN_DISPATCHER_H
#define NQUEENS_RUN_DISPATCHER_H

#include "run/tracking.h"
#include "store/ledger.h"

/* Runs on the calling thread about 20 times a second, with the ledger up to date.
 * `seconds_left` is negative until it is known. Returns false to cancel. */
typedef bool dispatcher_watch_fn(void *context, const ledger *ledger, double seconds_left);

typedef struct dispatch {
    const nqueens_options *options; /* for threads, pin, memory and thread_stats */
    dispatcher_watch_fn *watch;     /* may be NULL */
    void *watch_context;
    trace *trace;             /* may be NULL */
    activity activity;        /* what the trace calls a unit; 0 is ACTIVITY_UNIT */
    const tracking *tracking; /* for `thread_stats`; may be NULL if no square is tracked */

    int threads; /* the most that any run has used; runs add to that many `thread_stats` */
    const char *why_no_more; /* as in that run's team */
} dispatch;

/* Counts the units that `ledger` has left. Whatever the status, it stays exact. */
nqueens_status dispatcher_run(dispatch *dispatch, plan *plan, ledger *ledger, nqueens_error *error);

/* Opens a plan, counts all its units into a fresh `ledger`, and closes it. */
nqueens_status dispatcher_run_whole(dispatch *dispatch, const engine *engine,
                                    const question *question, const kernel *kernel, ledger *ledger,
                                    nqueens_error *error);

#endif
