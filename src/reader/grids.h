/* Grids with one row to a line and one mark to a square, perhaps under a title. */
#ifndef NQUEENS_READER_GRIDS_H
#define NQUEENS_READER_GRIDS_H

#include "reader/rows.h"
#include "reader/source.h"

typedef struct grid_shape {
    row_cursor rows; /* before the first, and with their width */
    size_t height;   /* of all the grids together */
    const char *first_row;
    bool has_title;
} grid_shape;

/* Finds the first reading that makes the text square, and no wider than `most_n`. If there is none,
 * and the source may have many boards, finds one that makes it several squares. */
nqueens_status grids_measure(const board_source *source, int most_n, grid_shape *shape);

/* Passes each grid to the source's receiver. */
nqueens_status grids_deliver(const board_source *source, const grid_shape *shape);

#endif
