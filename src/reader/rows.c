#include "reader/rows.h"

#include "base/grid.h"
#include "reader/letters.h"

static bool begins_with(const char *at, const char *end, const char *prefix)
{
    return (size_t)(end - at) >= strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

/* In blocks, or each line of a text that has only CRs would look for an LF to the very end. */
static const char *end_of_line(const char *at, const char *end)
{
    enum { BLOCK = 512 };
    while (at < end) {
        const size_t size = end - at < BLOCK ? (size_t)(end - at) : BLOCK;
        const char *feed = memchr(at, '\n', size);
        const char *carriage = memchr(at, '\r', feed ? (size_t)(feed - at) : size);
        if (carriage || feed)
            return carriage ? carriage : feed;
        at += size;
    }
    return end;
}

/* A tab delimits only on a line that has nothing else to do so. */
static char delimiter_of(const char *begin, const char *end)
{
    for (const char *each = ",;|\t"; *each; each++)
        if (memchr(begin, *each, (size_t)(end - begin)))
            return *each;
    return '\0';
}

/* `kind` is 0 for a cell with no mark. */
static inline void add_cell(const row_cursor *cursor, text_row *row, const char *at, unsigned kind)
{
    if (row->cells == cursor->width)
        row->excess = at;
    if (cursor->queens && row->cells < cursor->width) {
        const size_t word = row->cells / GRID_WORD_BITS, bit = row->cells % GRID_WORD_BITS;
        if (kind & IS_QUEEN)
            cursor->queens[word] |= UINT64_C(1) << bit;
        cursor->blocked[word] |= (uint64_t)((kind & IS_BLOCKED) != 0) << bit;
    }
    row->cells++;
    row->kinds |= kind;
}

/* A large board is nearly all empty squares. Where two are `stride` apart, and the text goes on
 * repeating itself, more of them can be counted unread. Returns the last one. */
enum { REPEATS = 16 };
static const char *skip_repeats(text_row *row, size_t width, const char *at, size_t stride)
{
    const size_t bytes = REPEATS * stride;
    while (row->cells + REPEATS <= width && (size_t)(row->end - at) > bytes &&
           memcmp(at + 1, at + 1 - stride, bytes) == 0) {
        at += bytes;
        row->cells += REPEATS;
        row->marks += REPEATS;
    }
    return at;
}

/* What stands between two delimiters. */
typedef struct row_field {
    const char *begin;
    size_t cells_before;
    bool after_gap; /* an empty field has followed a filled one */
} row_field;

static inline void end_field(const row_cursor *cursor, text_row *row, row_field *field,
                             const char *at, char delimiter)
{
    const bool filled = row->cells > field->cells_before;
    if (cursor->reading == FRAMED && (field->begin == row->begin || at == row->end)) {
        row->fits_reading &= !filled && (delimiter == '|' || !delimiter);
    } else if (cursor->reading == PADDED) {
        row->fits_reading &= !(filled && field->after_gap);
        field->after_gap |= !filled && row->cells > 0;
    } else if (!filled && delimiter) {
        add_cell(cursor, row, field->begin, 0);
    }
    field->begin = at + (at < row->end);
    field->cells_before = row->cells;
}

static text_row read_row(const row_cursor cursor, const char *begin, const char *end)
{
    const char delimiter = delimiter_of(begin, end);
    text_row row = {begin, end, .fits_reading = true};
    row_field field = {.begin = begin};
    const char *last_mark = NULL;
    for (const char *at = begin; at < end && row.cells <= MAX_TITLE_BYTES; at++) {
        const unsigned kind = kind_of(*at);
        if (kind & IS_MARK) {
            add_cell(&cursor, &row, at, kind);
            if (++row.marks % REPEATS == 0 && row.marks == row.cells && kind & IS_EMPTY &&
                last_mark)
                at = skip_repeats(&row, cursor.width, at, (size_t)(at - last_mark));
            last_mark = at;
        } else if (*at == delimiter) {
            end_field(&cursor, &row, &field, at, delimiter);
        } else if (kind & IS_SPACE || *at == '"') {
            continue;
        } else if (begins_with(at, end, "\xc2\xa0")) { /* a no-break space */
            at++;
        } else if (at == field.begin || !continues_character(*at) || !row.stranger) {
            add_cell(&cursor, &row, at, 0);
            row.stranger = row.strangers++ ? row.stranger : at;
        }
    }
    end_field(&cursor, &row, &field, end, delimiter);
    return row;
}

text_row row_next(row_cursor *cursor)
{
    text_row row = {0};
    while (row.cells == 0 && cursor->next < cursor->end) {
        const char *begin = cursor->next;
        if (*begin == '\n' || *begin == '\r') {
            cursor->next++;
            continue;
        }
        const char *end = end_of_line(begin, cursor->end);
        cursor->next = end;
        if (!begins_with(begin, end, "```")) /* pasted with its Markdown fence */
            row = read_row(*cursor, begin, end);
    }
    return row;
}
