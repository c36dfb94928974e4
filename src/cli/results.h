/* Prints what count and merge found, for people or as JSON. */
#ifndef NQUEENS_CLI_RESULTS_H
#define NQUEENS_CLI_RESULTS_H

#include "api/count.h"
#include "cli/output.h"

typedef struct result_style {
    bool json;
    bool stats;    /* also describe the run, on standard error */
    bool labelled; /* one of a range: each line begins with N */
} result_style;

/* These return the exit status. `options` are those of the call, and `svg` is the heat
 * map's file, if it has a path. */
int print_result(const nqueens_answer *answer, const count_details *details,
                 const nqueens_options *options, result_style style, const output *svg);
int print_forecast(int n, const nqueens_forecast *forecast, result_style style);

#endif
