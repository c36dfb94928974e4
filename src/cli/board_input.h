/* The options --board and --queen, which count, list and solve share. */
#ifndef NQUEENS_CLI_BOARD_INPUT_H
#define NQUEENS_CLI_BOARD_INPUT_H

#include "nqueens.h"

/* Begins as all zeros. */
typedef struct board_input {
    const char *path;               /* of --board, or NULL */
    uint32_t queens[NQUEENS_MAX_N]; /* of --queen */
    bool given;                     /* either option was */
} board_input;

/* Each function reports what is wrong, and then returns false. */

/* Take the value of one option. */
bool board_input_file(board_input *input, const char *path);
bool board_input_queen(board_input *input, const char *text);

/* Builds the board, once all options are in. `n` is negative if the user left N out;
 * `board->n` then has the file's. Queens that rule out every solution are named on
 * standard error, but are no failure. */
bool board_input_load(const board_input *input, int n, nqueens_board *board);

#endif
