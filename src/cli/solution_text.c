/* A listing makes tens of millions of lines a second. printf could not keep up. */
#include "cli/solution_text.h"

#include "cli/cli.h"

#include <string.h>

enum { SMALL_SOLUTION_BYTES = 2 * NQUEENS_MAX_N * NQUEENS_MAX_N + 1, NUMBER_BYTES = 16 };
_Static_assert(2 * TEXT_MAX_GRID_N + NUMBER_BYTES <= TEXT_BUFFER, "a row of a grid must fit");

static bool is_grid(const text_writer *writer) { return writer->format <= FORMAT_MATRIX; }

static char *put_column(const text_writer *writer, char *to, int column)
{
    char digits[2 * NUMBER_BYTES] = "";
    char *first = digits + NUMBER_BYTES;
    *first = writer->format == FORMAT_JSON ? ',' : ' ';
    for (unsigned rest = (unsigned)column + 1; rest > 0; rest /= 10)
        *--first = (char)('0' + rest % 10);
    memcpy(to, first, NUMBER_BYTES);
    return to + (digits + NUMBER_BYTES + 1 - first);
}

static char *put_grid_row(const text_writer *writer, char *to, int column, int n)
{
    const bool matrix = writer->format == FORMAT_MATRIX;
    const char *empty_squares = matrix ? "0 0 0 0 0 0 0 0 " : ". . . . . . . . ";
    for (int i = 0; i < 2 * n; i += NUMBER_BYTES)
        memcpy(to + i, empty_squares, NUMBER_BYTES);
    to[2 * column] = matrix ? '1' : 'Q';
    to[2 * n - 1] = '\n';
    return to + 2 * n;
}

static char *put_opening(text_writer *writer, char *to)
{
    if (writer->format == FORMAT_JSON)
        *to++ = '[';
    else if (is_grid(writer) && writer->solutions > 0)
        *to++ = '\n';
    writer->solutions++;
    return to;
}

/* Takes the place of the last column's separator. */
static char *put_closing(const text_writer *writer, char *to, int n)
{
    if (is_grid(writer))
        return to;
    to -= n > 0;
    if (writer->format == FORMAT_JSON)
        *to++ = ']';
    *to++ = '\n';
    return to;
}

void text_begin(text_writer *writer, solution_format format)
{
    writer->format = format;
    writer->solutions = 0;
    writer->used = 0;
    for (int column = 0; column < NQUEENS_MAX_N; column++) {
        char text[NUMBER_BYTES];
        writer->small_columns[column].length = (uint8_t)(put_column(writer, text, column) - text);
        memcpy(writer->small_columns[column].text, text, sizeof writer->small_columns->text);
    }
}

bool text_flush(text_writer *writer)
{
    const size_t size = writer->used;
    writer->used = 0;
    return cli_write(writer->buffer, size) && cli_flush();
}

/* Where the next `bytes` go, or NULL after a failed write. */
static char *reserve(text_writer *writer, size_t bytes)
{
    if (writer->used + bytes + NUMBER_BYTES > TEXT_BUFFER && !text_flush(writer))
        return NULL;
    return writer->buffer + writer->used;
}

static bool put_small(text_writer *writer, const int *columns, int n)
{
    char *to = reserve(writer, SMALL_SOLUTION_BYTES);
    if (!to)
        return false;
    to = put_opening(writer, to);
    if (is_grid(writer))
        for (int row = 0; row < n; row++)
            to = put_grid_row(writer, to, columns[row], n);
    else
        for (int row = 0; row < n; row++) {
            const int column = columns[row];
            const size_t length = writer->small_columns[column].length;
            memcpy(to, &writer->small_columns[column], sizeof *writer->small_columns);
            to += length;
        }
    writer->used = (size_t)(put_closing(writer, to, n) - writer->buffer);
    return true;
}

static bool put_large(text_writer *writer, const int *columns, int n)
{
    for (int row = 0; row < n; row++) {
        char *to = reserve(writer, is_grid(writer) ? 2 * (size_t)n : NUMBER_BYTES);
        if (!to)
            return false;
        const int column = columns ? columns[row] : nqueens_formula_column(n, row);
        to = row == 0 ? put_opening(writer, to) : to;
        to = is_grid(writer) ? put_grid_row(writer, to, column, n) : put_column(writer, to, column);
        to = row == n - 1 ? put_closing(writer, to, n) : to;
        writer->used = (size_t)(to - writer->buffer);
    }
    return true;
}

bool text_solution(text_writer *writer, const int *columns, int n)
{
    return n <= NQUEENS_MAX_N ? put_small(writer, columns, n) : put_large(writer, columns, n);
}
