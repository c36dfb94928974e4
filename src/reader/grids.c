#include "reader/grids.h"

#include "base/error.h"
#include "base/grid.h"
#include "reader/letters.h"

#include <stdio.h>

static nqueens_status refuse_stranger(const board_source *source, const text_row *row)
{
    const char mark = *row->stranger;
    char name[8] = "";
    if (mark > ' ' && mark <= '~')
        (void)snprintf(name, sizeof name, " '%c'", mark);
    return source_refuse(
        source, row->stranger,
        "%s mark%s; write Q for a queen, # for a blocked square and . for an empty one",
        is_cross(mark) ? "ambiguous" : "unknown", name);
}

/* Two kinds of line are made of marks, yet no rows: a size such as "10" above rows of that width,
 * and the rule under a title. */
static bool belongs_to_title(const text_row *row, bool under_title, row_cursor rest)
{
    const char *text = row->begin;
    const size_t length = (size_t)(row->end - text);
    const size_t width_below = row_next(&rest).cells;
    char size[sizeof "18446744073709551615"];
    if (length > 1 && length == (size_t)snprintf(size, sizeof size, "%zu", width_below) &&
        memcmp(text, size, length) == 0)
        return true;
    return under_title && kind_of(text[0]) & (IS_DASH | IS_HASH | IS_STAR) &&
           memcmp(text, text + 1, length - 1) == 0 && width_below > 0 && width_below != length;
}

/* A row with a slip of the pen must not pass for a line of the title. */
static bool is_like_a_row(const text_row *line, row_cursor rest)
{
    const size_t width = row_next(&rest).cells;
    size_t height = 1;
    while (height < width && row_next(&rest).cells)
        height++;
    return !width || (height < width ? line->cells == width || line->marks + 1 >= width
                                     : line->cells == width && line->marks > line->strangers);
}

/* Moves past the lines that come before the first row of marks, and are no rows. */
static nqueens_status skip_title(const board_source *source, grid_shape *shape)
{
    row_cursor ahead = shape->rows;
    text_row likeliest = {0}; /* the line of the title that is most like a row */
    size_t cells = 0;
    for (text_row row = row_next(&ahead);
         row.cells &&
         (row.stranger || !row.marks || belongs_to_title(&row, likeliest.stranger, ahead));
         row = row_next(&ahead)) {
        if (row.stranger || row.marks)
            shape->rows = ahead;
        if (row.stranger && (!likeliest.stranger || row.marks > likeliest.marks))
            likeliest = row;
        cells += row.marks + row.strangers;
        if (likeliest.stranger && cells > MAX_TITLE_BYTES)
            return refuse_stranger(source, &likeliest);
    }
    shape->has_title = likeliest.stranger;
    return likeliest.stranger && is_like_a_row(&likeliest, shape->rows)
               ? refuse_stranger(source, &likeliest)
               : NQUEENS_OK;
}

static nqueens_status check_row(const board_source *source, const grid_shape *shape,
                                const text_row *row)
{
    const size_t width = shape->rows.width;
    if (row->stranger)
        return refuse_stranger(source, row);
    if (!row->fits_reading)
        return NQUEENS_INVALID;
    if (shape->height == width && !source->many)
        return source_refuse(source, row->begin,
                             "this is a second board, or a row too many for a width of %zu", width);
    if (shape->height == 0 && row->excess)
        return source_refuse(source, row->excess, "this row has more than %zu squares", width);
    if (shape->height > 0 && row->cells != width)
        return source_refuse(source, row->excess ? row->excess : row->end,
                             "this row's width is %zu, but the first row's is %zu", row->cells,
                             width);
    return NQUEENS_OK;
}

/* Leaves no complaint if the text is not drawn in the way that `reading` needs. */
static nqueens_status measure(const board_source *source, row_reading reading, int most_n,
                              grid_shape *shape)
{
    *shape = (grid_shape){.rows = {source->begin, source->end, reading, .width = (size_t)most_n}};
    nqueens_status status = skip_title(source, shape);
    row_cursor cursor = shape->rows;
    const char *last = NULL;
    unsigned kinds = 0;
    for (text_row row; status == NQUEENS_OK && (row = row_next(&cursor)).cells; shape->height++) {
        status = check_row(source, shape, &row);
        shape->first_row = shape->first_row ? shape->first_row : row.begin;
        shape->rows.width = cursor.width = row.cells;
        kinds |= row.kinds;
        last = row.end;
    }
    if (status != NQUEENS_OK)
        return status;
    if (shape->height == 0 || (reading == PADDED && !(kinds & IS_EMPTY)))
        return FAIL(source->error, NQUEENS_INVALID, "there is no board in it");
    if (shape->height % cursor.width)
        return source_refuse(source, last, "the %s is not square: its width is %zu, its height %zu",
                             shape->height > cursor.width ? "last grid" : "grid", cursor.width,
                             shape->height % cursor.width);
    return NQUEENS_OK;
}

nqueens_status grids_measure(const board_source *source, int most_n, grid_shape *shape)
{
    board_source quiet = *source;
    quiet.error = NULL;
    quiet.many = false;
    for (row_reading reading = EMPTY_CELLS; reading < ROW_READINGS; reading++)
        if (measure(&quiet, reading, most_n, shape) == NQUEENS_OK)
            return NQUEENS_OK;
    /* Any width may divide the height of many grids, so here the strictest reading comes first. */
    static const row_reading STRICTEST_FIRST[] = {FRAMED, PADDED, EMPTY_CELLS};
    quiet.many = source->many;
    for (int i = 0; source->many && i < ROW_READINGS; i++)
        if (measure(&quiet, STRICTEST_FIRST[i], most_n, shape) == NQUEENS_OK)
            return NQUEENS_OK;
    if (!source->error)
        return NQUEENS_INVALID;
    /* The plainest reading's complaint stands, unless the rows are between bars. */
    source->error->message[0] = '\0';
    measure(source, FRAMED, most_n, shape);
    if (!source->error->message[0] || shape->height <= 1)
        measure(source, EMPTY_CELLS, most_n, shape);
    return NQUEENS_INVALID;
}

/* Dark squares were read as blocked. They are empty if they are a chessboard's: every square of one
 * colour that has no queen, and no other. */
static bool clear_dark_squares(nqueens_grid *grid)
{
    bool differs[2] = {false, false}; /* from a board whose first square is light, or dark */
    for (int row = 0; row < grid->n; row++)
        for (int column = 0; column < grid->n; column++)
            if (!grid_row_has(grid_queens(grid, row), column))
                differs[grid_row_has(grid_blocked(grid, row), column) == (row + column) % 2] = true;
    memset(grid->blocked, 0, grid_bitmap_bytes(grid));
    return !differs[0] || !differs[1];
}

static nqueens_status deliver_one(const board_source *source, row_cursor *cursor,
                                  found_board *found)
{
    unsigned kinds = 0;
    const char *begin = NULL;
    for (int i = 0; i < found->n; i++) {
        cursor->queens = grid_queens(found->grid, i);
        cursor->blocked = grid_blocked(found->grid, i);
        const text_row row = row_next(cursor);
        kinds |= row.kinds;
        begin = begin ? begin : row.begin;
    }
    if (kinds & IS_DARK && (kinds & (IS_HASH | IS_STAR) || !clear_dark_squares(found->grid)))
        return source_refuse(
            source, begin,
            "the dark squares do not alternate as a chessboard's do, so they could "
            "be queens or blocked squares; write Q or #");
    found->only_stars = (kinds & (IS_QUEEN | IS_BLOCKED)) == IS_STAR;
    found->original = source_original(source, begin);
    return source->receive(found, source->context);
}

nqueens_status grids_deliver(const board_source *source, const grid_shape *shape)
{
    row_cursor cursor = shape->rows;
    found_board found = {.n = (int)cursor.width};
    nqueens_status status = source_check_size(source, shape->first_row, found.n);
    if (status == NQUEENS_OK)
        status = nqueens_grid_new(found.n, &found.grid, source->error);
    for (size_t rows = 0; status == NQUEENS_OK && rows < shape->height; rows += cursor.width) {
        if (rows > 0) {
            memset(found.grid->queens, 0, grid_bitmap_bytes(found.grid));
            memset(found.grid->blocked, 0, grid_bitmap_bytes(found.grid));
        }
        status = deliver_one(source, &cursor, &found);
    }
    nqueens_grid_free(found.grid);
    return status;
}
