/* Numbers the lines of an n by n board: first its rows, then its columns, then the diagonals of
 * each direction. Along a row, the number of each crossing line goes up by one with the column. */
#ifndef NQUEENS_TIGHT_LINES_H
#define NQUEENS_TIGHT_LINES_H

#include "base/grid.h"

enum { LINE_ROW, LINE_COLUMN, LINE_RISING, LINE_FALLING, LINE_KINDS };

static inline int line_count(int n) { return 6 * n; }

static inline int line_through(int n, int kind, int row, int column)
{
    return kind == LINE_ROW      ? row
           : kind == LINE_COLUMN ? n + column
           : kind == LINE_RISING ? 2 * n + row + column
                                 : 5 * n - row + column;
}

/* A set of lines has a bit for each, and room for line_set_crossing to read past them. */
static inline size_t line_set_words(int n) { return (size_t)line_count(n) / GRID_WORD_BITS + 3; }

/* Adds the four lines through a square to a set, or takes them out again. */
static inline void line_set_flip(uint64_t *set, int n, int row, int column)
{
    for (int kind = 0; kind < LINE_KINDS; kind++) {
        const int line = line_through(n, kind, row, column);
        set[line / GRID_WORD_BITS] ^= UINT64_C(1) << line % GRID_WORD_BITS;
    }
}

/* The squares, in one word of a row, where the set's lines of one kind cross that row. */
static inline uint64_t line_set_crossing(const uint64_t *set, int n, int kind, int row, size_t word)
{
    const unsigned first = (unsigned)line_through(n, kind, row, 0);
    const uint64_t *pair = set + first / GRID_WORD_BITS + word;
    const unsigned shift = first % GRID_WORD_BITS;
    return pair[0] >> shift | pair[1] << 1 << (GRID_WORD_BITS - 1 - shift);
}

#endif
