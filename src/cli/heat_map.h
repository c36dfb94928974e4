/* `--svg`: a count by square, as a picture of the board. */
#ifndef NQUEENS_CLI_HEAT_MAP_H
#define NQUEENS_CLI_HEAT_MAP_H

#include "cli/output.h"

/* Reports any trouble, and then returns false. */
bool heat_map_write(const output *file, const nqueens_answer *answer);

#endif
