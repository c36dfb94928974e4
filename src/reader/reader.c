#include "reader/reader.h"

#include "base/error.h"
#include "base/grid.h"
#include "base/text.h"
#include "reader/brackets.h"
#include "reader/captions.h"
#include "reader/grids.h"
#include "reader/labels.h"
#include "reader/letters.h"
#include "reader/lists.h"
#include "reader/rules.h"
#include "reader/symbols.h"

#include <stdlib.h>

static bool is_binary(char byte)
{
    return ((uint8_t)byte < ' ') & (byte != '\t') & (byte != '\n') & (byte != '\r');
}

static nqueens_status check_is_text(const board_source *source)
{
    const char *at = source->begin;
    if (source->end - at >= 2 && (!memcmp(at, "\xff\xfe", 2) || !memcmp(at, "\xfe\xff", 2)))
        return FAIL(source->error, NQUEENS_INVALID, "this is UTF-16 text; save it as UTF-8");
    /* The compiler makes vectors of a loop that has a fixed length and no exit. */
    enum { BLOCK = 256 };
    for (; source->end - at >= BLOCK; at += BLOCK) {
        uint8_t found = 0;
        for (int i = 0; i < BLOCK; i++)
            found = (uint8_t)(found | is_binary(at[i]));
        if (found)
            break;
    }
    for (; at < source->end; at++)
        if (is_binary(*at))
            return source_refuse(source, at, "binary data; a board is plain text or CSV");
    return NQUEENS_OK;
}

/* Any text that ends in a lone 1 is one square under a title, such as a list with a line for each
 * number. */
static bool is_doubtful(const grid_shape *shape) { return shape->has_title && shape->height == 1; }

static bool is_plain_grid(board_source source, grid_shape *shape)
{
    const bool many = source.many;
    source.many = false;
    source.error = NULL;
    /* A small grid with wide margins is not taken for a large one. */
    return ((source.end - source.begin <= MAX_TITLE_BYTES && source.n <= NQUEENS_MAX_N &&
             grids_measure(&source, NQUEENS_MAX_N, shape) == NQUEENS_OK) ||
            grids_measure(&source, NQUEENS_MAX_GRID_N, shape) == NQUEENS_OK) &&
           !(is_doubtful(shape) && (many || source.n > 1));
}

static nqueens_status read_tidied(const board_source *untidy, char *copy)
{
    board_source source = *untidy;
    source.begin = copy;
    source.end = copy + (untidy->end - untidy->begin);
    tidy_symbols(copy);
    tidy_brackets(copy);
    tidy_captions(copy);
    if (lists_recognise(copy))
        return lists_deliver(&source);
    if (!tidy_labels(copy))
        tidy_rules(copy, source.original);
    grid_shape shape;
    /* If nothing is left, a complaint about the text as it stands says more. */
    const board_source *best = copy[strspn(copy, " \t\n")] ? &source : untidy;
    const nqueens_status status = grids_measure(best, NQUEENS_MAX_GRID_N, &shape);
    if (status != NQUEENS_OK)
        return status;
    if (is_doubtful(&shape))
        return source_refuse(
            best, shape.first_row,
            "this looks like a board of one square, but the lines above it cannot be read as rows");
    return grids_deliver(best, &shape);
}

nqueens_status reader_read(const char *text, size_t size, board_source source)
{
    if (size == 0)
        return FAIL(source.error, NQUEENS_INVALID, "it is empty");
    source.original = source.begin = text + text_mark_bytes(text, size);
    source.end = text + size;
    nqueens_status status = check_is_text(&source);
    if (status != NQUEENS_OK)
        return status;
    grid_shape shape;
    if (is_plain_grid(source, &shape))
        return grids_deliver(&source, &shape);
    char *copy = strndup(source.begin, (size_t)(source.end - source.begin));
    status = copy ? read_tidied(&source, copy) : FAIL_NO_MEMORY(source.error);
    free(copy);
    return status;
}

typedef struct grid_request {
    nqueens_grid **grid;
    nqueens_error *error;
} grid_request;

/* Some sites draw queens as stars. Nobody blocks just the squares of a solution. */
static bool stars_are_a_solution(nqueens_grid stars)
{
    enum { SMALLEST_N = 4 };
    stars.queens = stars.blocked;
    nqueens_square pair[2];
    return stars.n >= SMALLEST_N && grid_first_empty_row(&stars) == stars.n &&
           !nqueens_grid_attack(&stars, pair);
}

static nqueens_status keep_grid(found_board *found, void *context)
{
    const grid_request *request = context;
    if (found->only_stars && stars_are_a_solution(*found->grid))
        return FAIL(request->error, NQUEENS_INVALID,
                    "the stars form a solution, so they could be queens or blocked squares; "
                    "write Q for a queen, or # for a blocked square");
    if (found->grid) {
        *request->grid = found->grid;
        found->grid = NULL;
        return NQUEENS_OK;
    }
    const nqueens_status status = nqueens_grid_new(found->n, request->grid, request->error);
    for (int row = 0; status == NQUEENS_OK && row < found->n; row++)
        grid_row_add(grid_queens(*request->grid, row), found->columns[row]);
    return status;
}

nqueens_status nqueens_grid_parse(const char *text, size_t size, int n, nqueens_grid **grid,
                                  nqueens_error *error)
{
    *grid = NULL;
    return reader_read(text, size,
                       (board_source){.n = n,
                                      .most_n = NQUEENS_MAX_GRID_N,
                                      .receive = keep_grid,
                                      .context = &(grid_request){grid, error},
                                      .error = error});
}

nqueens_status nqueens_board_parse(const char *text, size_t size, int n, nqueens_board *board,
                                   nqueens_error *error)
{
    nqueens_grid *grid = NULL;
    nqueens_status status = nqueens_grid_parse(text, size, n, &grid, error);
    if (status == NQUEENS_OK)
        status = nqueens_grid_to_board(grid, board, error);
    nqueens_grid_free(grid);
    return status;
}
