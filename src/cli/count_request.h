/* The arguments of `nqueens count`. */
#ifndef NQUEENS_CLI_COUNT_REQUEST_H
#define NQUEENS_CLI_COUNT_REQUEST_H

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/results.h"
#include "store/siblings.h"

#include <stdio.h>

/* Points into itself, so it must not be copied. */
typedef struct count_request {
    bool help, estimate, dry_run;
    int first_n, last_n;
    nqueens_kind kind;
    nqueens_options options;
    result_style style;
    progress_wish progress;
    output trace, svg; /* each path is NULL without its option */

    nqueens_board board;
    const char *like; /* of --like, or a sibling that was found; or NULL */
    char shard_file[SHARD_NAME], sibling[SHARD_NAME];
} count_request;

extern const char COUNT_HELP[];

/* The words that ask for a kind, such as "--by-square". NULL for a total. */
const char *kind_option(nqueens_kind kind);

/* Reports what is wrong with them, if anything, and then returns false. */
bool count_request_read(count_request *request, int argc, char **argv);

#endif
