/* The text that is being read, what is found in it, and complaints that name a place in it. */
#ifndef NQUEENS_READER_SOURCE_H
#define NQUEENS_READER_SOURCE_H

#include "nqueens.h"

/* One board, as it was written: either a grid or a list of columns. */
typedef struct found_board {
    int n;
    nqueens_grid *grid; /* a receiver that wants only one board may take it, and leave NULL */
    const int *columns;
    bool only_stars;      /* the grid has stars, and no other queen or blocked square */
    const char *original; /* where it begins in the user's text */
} found_board;

typedef nqueens_status found_fn(found_board *found, void *context);

typedef struct board_source {
    const char *original;    /* the user's text */
    const char *begin, *end; /* that text, or a tidied copy with every byte in the same place */
    int n;                   /* the size that is expected, or negative */
    int most_n;              /* for a list; a grid is never above NQUEENS_MAX_GRID_N */
    bool many;               /* whether there may be several boards, all of one size */
    found_fn *receive;
    void *context;
    nqueens_error *error;
} board_source;

static inline const char *source_original(const board_source *source, const char *at)
{
    return source->original + (at - source->begin);
}

/* The number, from 1, of the line of `text` that `at` is in. */
size_t source_line_number(const char *text, const char *at);

/* Returns NQUEENS_INVALID, with the line and column of `at` before the cause. */
__attribute__((format(printf, 3, 4))) nqueens_status
source_refuse(const board_source *source, const char *at, const char *format, ...);

/* Refuses the board that begins at `at` unless it has the expected size. */
nqueens_status source_check_size(const board_source *source, const char *at, int n);

#endif
