/* Writes solutions to standard output, in the formats that are plain text. */
#ifndef NQUEENS_CLI_SOLUTION_TEXT_H
#define NQUEENS_CLI_SOLUTION_TEXT_H

#include "nqueens.h"

typedef enum solution_format {
    FORMAT_BOARD,
    FORMAT_MATRIX,
    FORMAT_COLUMNS,
    FORMAT_JSON,
    FORMAT_SVG
} solution_format;

enum { TEXT_MAX_GRID_N = 10000, TEXT_BUFFER = 64 << 10 };

typedef struct text_writer {
    solution_format format;
    uint64_t solutions; /* begun so far */
    struct {
        char text[3]; /* the column's number, and a separator */
        uint8_t length;
    } small_columns[NQUEENS_MAX_N];
    size_t used;
    char buffer[TEXT_BUFFER];
} text_writer;

void text_begin(text_writer *writer, solution_format format);

/* These return false once a write has failed. */

/* Above NQUEENS_MAX_N, NULL stands for the solution of nqueens_formula_column, which may be too
 * long to hold. */
bool text_solution(text_writer *writer, const int *columns, int n);

bool text_flush(text_writer *writer);

#endif
