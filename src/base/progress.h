/* Reports to the caller of the library. */
#ifndef NQUEENS_BASE_PROGRESS_H
#define NQUEENS_BASE_PROGRESS_H

#include "nqueens.h"

/* The time between two reports. */
#define PROGRESS_SECONDS 0.05

/* Tells the `progress` callback, if there is one. Returns false if it cancels. */
static inline bool progress_report(const nqueens_options *options, nqueens_progress progress)
{
    return !options->progress || options->progress(&progress, options->context);
}

#endif
