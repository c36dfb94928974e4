/* The options --board, --queen and --block, which the commands share. */
#ifndef NQUEENS_CLI_BOARD_INPUT_H
#define NQUEENS_CLI_BOARD_INPUT_H

#include "nqueens.h"

/* Room for the longest solution that `solve` prints. */
enum { MAX_BOARD_FILE_BYTES = 1000 << 20 };

/* Begins as all zeros. */
typedef struct board_input {
    const char *path;             /* of --board, or NULL */
    struct named_square *squares; /* of --queen and --block */
    size_t square_count, square_room;
    bool given; /* any of the options was */
} board_input;

/* Each function reports what is wrong, and then returns false. */

/* Take the value of one option, which must outlast `input`. */
bool board_input_file(board_input *input, const char *path);
bool board_input_square(board_input *input, nqueens_mark mark, const char *text);

/* Builds the board, once all options are in, for the caller to free. `n` is negative if the user
 * left N out; the grid then has the file's. Queens that rule out every solution are named on
 * standard error, but are no failure. */
bool board_input_grid(const board_input *input, int n, nqueens_grid **grid);

/* The same for a count or a list, which refuse a board above NQUEENS_MAX_N. */
bool board_input_load(const board_input *input, int n, nqueens_board *board);

void board_input_free(board_input *input);

#endif
