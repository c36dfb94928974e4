/* Turns what a caller asks into questions for engines. */
#ifndef NQUEENS_RUN_AGENDA_H
#define NQUEENS_RUN_AGENDA_H

#include "run/budget.h"
#include "run/tracking.h"

/* One question for one engine. */
typedef struct part {
    question question;
    const engine *engine;
    double from, to; /* its stretch of all the work, which runs from 0 to 1 */
} part;

/* A count is one part, and `verify` adds a second, with the same values. */
typedef struct agenda {
    const kernel *kernel;
    double rough_seconds; /* of all the parts, on one thread */
    int parts;
    part part[2];
    tracking tracking;
} agenda;

/* The question that a caller asks, and the engine for it. It depends on no machine. */
part agenda_first_part(int n, nqueens_kind kind, const nqueens_options *options,
                       tracking *tracking);

/* The options must have been checked. */
nqueens_status agenda_make(int n, nqueens_kind kind, const nqueens_options *options, agenda *agenda,
                           nqueens_error *error);

/* Sets the stretches and the rough time, and refuses any part that could not be served. */
nqueens_status agenda_weigh(agenda *agenda, budget_check_fn *check, uint64_t memory,
                            nqueens_error *error);

#endif
