/* Lines of text, taken as the rows of a grid. */
#ifndef NQUEENS_READER_ROWS_H
#define NQUEENS_READER_ROWS_H

#include "nqueens.h"

/* What the nothing beside a delimiter means. */
typedef enum row_reading {
    EMPTY_CELLS, /* an empty square */
    FRAMED,      /* the same, but every row is drawn between two bars */
    PADDED,      /* margins around a grid that marks every square, the empty ones too */
    ROW_READINGS
} row_reading;

/* No title is longer than this, so a line is not read past so many cells. */
enum { MAX_TITLE_BYTES = 64 << 10 };

/* The pointers are NULL where there is no such place. */
typedef struct text_row {
    const char *begin, *end;
    size_t cells, marks, strangers;
    unsigned kinds; /* of all its marks together */
    bool fits_reading;
    const char *stranger; /* the first character that is no mark */
    const char *excess;   /* the first cell past the expected width */
} text_row;

typedef struct row_cursor {
    const char *next, *end;
    row_reading reading;
    size_t width;               /* that rows are expected to have at most */
    uint64_t *queens, *blocked; /* bitmaps of that width to add the next row's marks to, or NULL */
} row_cursor;

/* The next line that has cells; one with none at the end of the text. */
text_row row_next(row_cursor *cursor);

#endif
