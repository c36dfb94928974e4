/* Reads a board as people type it, or save it from a spreadsheet (docs/formats.md). */
#include "base/error.h"
#include "base/grid.h"
#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* What the nothing beside a delimiter means. A file gets the first reading that makes it square. */
typedef enum reading {
    EMPTY_CELLS, /* an empty square */
    FRAMED,      /* the same, but every row is drawn between two bars */
    PADDED,      /* margins around a grid that marks every square, the empty ones too */
    READINGS
} reading;

typedef struct line {
    const char *begin, *end;
    size_t number;
} line;

/* One line, taken as a row. The pointers are NULL where there is no such place. */
typedef struct row {
    line line;
    size_t cells, marks, strangers;
    uint32_t queens, blocked;
    bool marks_empty_square;
    bool fits_reading;
    const char *stranger; /* the first character that is no mark */
    const char *excess;   /* the first cell past the expected width */
} row;

typedef struct parser {
    const char *next, *end;
    size_t lines_read;
    reading reading;
    size_t width; /* of the first row; NQUEENS_MAX_N until then */
    nqueens_error *error;
} parser;

static bool one_of(char letter, const char *set) { return letter && strchr(set, letter); }
static bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

static bool begins_with(const char *at, const char *end, const char *prefix)
{
    return (size_t)(end - at) >= strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

static line next_line(parser *parser)
{
    line line = {parser->next, parser->next, ++parser->lines_read};
    while (line.end < parser->end && !one_of(*line.end, "\r\n"))
        line.end++;
    parser->next = line.end + (line.end < parser->end) + begins_with(line.end, parser->end, "\r\n");
    return line;
}

static nqueens_status refuse(const parser *parser, line line, const char *at, const char *cause)
{
    size_t column = 1;
    for (const char *byte = line.begin; byte < at; byte++)
        column += !continues_character(*byte);
    return FAIL(parser->error, NQUEENS_INVALID, "line %zu, column %zu: %s", line.number, column,
                cause);
}

static nqueens_status check_is_text(parser parser)
{
    if (begins_with(parser.next, parser.end, "\xff\xfe") ||
        begins_with(parser.next, parser.end, "\xfe\xff"))
        return FAIL(parser.error, NQUEENS_INVALID, "this is UTF-16 text; save it as UTF-8");
    while (parser.next < parser.end) {
        const line line = next_line(&parser);
        for (const char *at = line.begin; at < line.end; at++)
            if ((unsigned char)*at < ' ' && *at != '\t')
                return refuse(&parser, line, at, "binary data; a board is plain text or CSV");
    }
    return NQUEENS_OK;
}

/* A tab delimits only on a line that has nothing else to do so. */
static char delimiter_of(line line)
{
    for (const char *each = ",;|\t"; *each; each++)
        if (memchr(line.begin, *each, (size_t)(line.end - line.begin)))
            return *each;
    return '\0';
}

static void add_cell(const parser *parser, row *row, const char *at, char mark)
{
    if (row->cells == parser->width)
        row->excess = at;
    const uint32_t square = row->cells < NQUEENS_MAX_N ? 1U << row->cells : 0;
    row->cells++;
    row->queens |= one_of(mark, "Qq1") ? square : 0;
    row->blocked |= one_of(mark, "#*") ? square : 0;
    row->marks_empty_square |= one_of(mark, ".0-_");
    if (one_of(mark, "Qq1#*.0-_"))
        row->marks++;
    else if (mark && row->strangers++ == 0)
        row->stranger = at;
}

/* Adds the marks between two delimiters, and returns whether there were any. */
static bool add_field(const parser *parser, row *row, const char *begin, const char *end)
{
    const size_t before = row->cells;
    for (const char *at = begin; at < end; at++)
        if (begins_with(at, end, "\xc2\xa0")) /* a no-break space */
            at++;
        else if (!one_of(*at, " \t\"") &&
                 (at == begin || !continues_character(*at) || !row->stranger))
            add_cell(parser, row, at, *at);
    return row->cells > before;
}

static row read_row(const parser *parser, line line)
{
    const char delimiter = delimiter_of(line);
    row row = {.line = line, .fits_reading = true};
    bool gap = false;
    for (const char *begin = line.begin;;) {
        const char *found = memchr(begin, delimiter, (size_t)(line.end - begin));
        const char *end = found ? found : line.end;
        const bool filled = add_field(parser, &row, begin, end);
        if (parser->reading == FRAMED && (begin == line.begin || !found)) {
            row.fits_reading &= !filled && (delimiter == '|' || !delimiter);
        } else if (parser->reading == PADDED) {
            row.fits_reading &= !(filled && gap);
            gap |= !filled && row.cells > 0;
        } else if (!filled && delimiter) {
            add_cell(parser, &row, begin, '\0');
        }
        if (!found)
            return row;
        begin = found + 1;
    }
}

/* The next line that has cells; one with none at the end of the text. */
static row next_row(parser *parser)
{
    row row = {0};
    while (row.cells == 0 && parser->next < parser->end) {
        const line line = next_line(parser);
        if (!begins_with(line.begin, line.end, "```")) /* pasted with its Markdown fence */
            row = read_row(parser, line);
    }
    return row;
}

static nqueens_status refuse_stranger(const parser *parser, const row *row)
{
    const char mark = *row->stranger;
    char name[8] = "";
    if (mark > ' ' && mark <= '~')
        (void)snprintf(name, sizeof name, " '%c'", mark);
    char cause[128];
    (void)snprintf(cause, sizeof cause,
                   "%s mark%s; write Q for a queen, # for a blocked square and . for an empty one",
                   one_of(mark, "Xx") ? "ambiguous" : "unknown", name);
    return refuse(parser, row->line, row->stranger, cause);
}

/* Two kinds of line are made of marks, yet no rows: a size of "10" or "11" above
 * rows of that width, and the rule under a title. */
static bool belongs_to_title(const row *row, bool under_title, parser rest)
{
    const char *text = row->line.begin;
    const size_t length = (size_t)(row->line.end - text);
    const size_t width_below = next_row(&rest).cells;
    if (length == 2 && text[0] == '1' && one_of(text[1], "01"))
        return width_below == 10U + (text[1] == '1');
    return under_title && one_of(text[0], "-_*#") && memcmp(text, text + 1, length - 1) == 0 &&
           width_below > 0 && width_below != length;
}

/* Moves past the lines that come before the first row of marks, and are no rows.
 * A row with a slip of the pen must not pass for one of them. */
static nqueens_status skip_title(parser *parser)
{
    struct parser ahead = *parser;
    row likeliest = {0}; /* the line of the title that is most like a row */
    row row = next_row(&ahead);
    for (; row.cells &&
           (row.stranger || !row.marks || belongs_to_title(&row, likeliest.stranger, ahead));
         row = next_row(&ahead)) {
        if (row.stranger || row.marks)
            *parser = ahead;
        if (row.stranger && (!likeliest.stranger || row.marks > likeliest.marks))
            likeliest = row;
    }
    struct parser rest = *parser;
    const size_t width = next_row(&rest).cells;
    size_t height = width > 0;
    while (next_row(&rest).cells)
        height++;
    const bool like_a_row = height < width
                                ? likeliest.cells == width || likeliest.marks + 1 >= width
                                : likeliest.cells == width && likeliest.marks > likeliest.strangers;
    return likeliest.stranger && (!width || like_a_row) ? refuse_stranger(parser, &likeliest)
                                                        : NQUEENS_OK;
}

static nqueens_status check_row(const parser *parser, const row *row, size_t rows_above)
{
    char cause[128];
    if (row->stranger)
        return refuse_stranger(parser, row);
    if (!row->fits_reading)
        return NQUEENS_INVALID;
    if (rows_above == parser->width)
        (void)snprintf(cause, sizeof cause, "a second board, or a row too many for a width of %zu",
                       parser->width);
    else if (rows_above == 0 && row->excess)
        (void)snprintf(cause, sizeof cause, "a row of %zu squares; the most is %d", row->cells,
                       NQUEENS_MAX_N);
    else if (rows_above > 0 && row->cells != parser->width)
        (void)snprintf(cause, sizeof cause, "this row's width is %zu, but the first row's is %zu",
                       row->cells, parser->width);
    else
        return NQUEENS_OK;
    const char *culprit = row->excess ? row->excess : row->line.end;
    return refuse(parser, row->line, rows_above == parser->width ? row->line.begin : culprit,
                  cause);
}

static nqueens_status read_grid(parser parser, int n, nqueens_board *board, bool *square)
{
    nqueens_status status = skip_title(&parser);
    *board = (nqueens_board){0};
    line first = {0};
    line last = {0};
    bool marks_empty_square = false;
    for (row row; status == NQUEENS_OK && (row = next_row(&parser)).cells;) {
        status = check_row(&parser, &row, (size_t)board->n);
        if (status != NQUEENS_OK)
            break;
        first = board->n == 0 ? row.line : first;
        last = row.line;
        parser.width = row.cells;
        marks_empty_square |= row.marks_empty_square;
        board->queens[board->n] = row.queens;
        board->blocked[board->n++] = row.blocked;
    }
    if (status != NQUEENS_OK)
        return status;
    if (board->n == 0 || (parser.reading == PADDED && !marks_empty_square))
        return FAIL(parser.error, NQUEENS_INVALID, "there is no board in it");

    char cause[128];
    *square = (size_t)board->n == parser.width;
    if (!*square) {
        (void)snprintf(cause, sizeof cause,
                       "the grid is not square: its width is %zu, its height %d", parser.width,
                       board->n);
        return refuse(&parser, last, last.end, cause);
    }
    (void)snprintf(cause, sizeof cause, "the board is %d by %d, but N is %d", board->n, board->n,
                   n);
    return n < 0 || n == board->n ? NQUEENS_OK : refuse(&parser, first, first.begin, cause);
}

nqueens_status nqueens_board_parse(const char *text, size_t size, int n, nqueens_board *board,
                                   nqueens_error *error)
{
    if (size == 0)
        return FAIL(error, NQUEENS_INVALID, "it is empty");
    parser parser = {.next = text, .end = text + size, .width = NQUEENS_MAX_N, .error = error};
    parser.next += text_mark_bytes(text, size);
    nqueens_status status = check_is_text(parser);
    if (status != NQUEENS_OK)
        return status;

    bool square = false;
    status = read_grid(parser, n, board, &square);
    /* If no reading makes a square, the plainest one's complaint stands. */
    for (parser.reading = FRAMED; parser.reading < READINGS && !square; parser.reading++) {
        nqueens_error complaint = {""};
        parser.error = &complaint;
        const nqueens_status outcome = read_grid(parser, n, board, &square);
        if (square)
            status = FAIL(error, outcome, "%s", complaint.message);
    }
    return status;
}

nqueens_status nqueens_grid_parse(const char *text, size_t size, int n, nqueens_grid **grid,
                                  nqueens_error *error)
{
    *grid = NULL;
    nqueens_board board;
    nqueens_status status = nqueens_board_parse(text, size, n, &board, error);
    if (status == NQUEENS_OK)
        status = nqueens_grid_new(board.n, grid, error);
    for (int row = 0; status == NQUEENS_OK && row < board.n; row++) {
        *grid_queens(*grid, row) = board.queens[row];
        *grid_blocked(*grid, row) = board.blocked[row];
    }
    return status;
}
