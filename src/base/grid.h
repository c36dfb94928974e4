/* Boards of any size that can be drawn, as two bitmaps. */
#ifndef NQUEENS_BASE_GRID_H
#define NQUEENS_BASE_GRID_H

#include "nqueens.h"

enum { GRID_WORD_BITS = 64 };

/* Each bitmap has `n` rows of `words` words. Column c is bit c % 64 of a row's word c / 64, and the
 * bits past the last column are 0. A square may be in both. */
struct nqueens_grid {
    int n;
    size_t words;
    uint64_t *queens, *blocked;
};

static inline uint64_t *grid_queens(const nqueens_grid *grid, int row)
{
    return grid->queens + (size_t)row * grid->words;
}

static inline uint64_t *grid_blocked(const nqueens_grid *grid, int row)
{
    return grid->blocked + (size_t)row * grid->words;
}

static inline size_t grid_bitmap_bytes(const nqueens_grid *grid)
{
    return (size_t)grid->n * grid->words * sizeof(uint64_t);
}

static inline bool grid_row_has(const uint64_t *row, int column)
{
    return row[column / GRID_WORD_BITS] >> column % GRID_WORD_BITS & 1;
}

static inline void grid_row_add(uint64_t *row, int column)
{
    row[column / GRID_WORD_BITS] |= UINT64_C(1) << column % GRID_WORD_BITS;
}

/* The first column, from `column` on, that a row of either bitmap holds; `grid->n` if none. */
int grid_row_next(const nqueens_grid *grid, const uint64_t *row, int column);

/* The first row with no queen; `grid->n` if none. */
int grid_first_empty_row(const nqueens_grid *grid);

#endif
