#include "backtrack/small.h"

#include "backtrack/search.h"
#include "backtrack/turns.h"
#include "base/error.h"
#include "base/kind.h"

#include <stdlib.h>

/* Up to here a search is too narrow to fill a vector. */
enum { SCALAR_MAX_N = 7 };

static const atomic_bool NEVER = false;

static uint64_t count_scalar(const free_rows *rows, partial board)
{
    if (board.level == rows->levels - 1)
        return board.open != 0;
    uint64_t count = 0;
    for (uint32_t open = board.open; open; open &= open - 1) {
        const partial child = partial_place(rows, board, lowest_bit(open));
        count += child.open ? count_scalar(rows, child) : 0;
    }
    return count;
}

/* With no scratch, it uses no vectors. */
static uint64_t count_from(const free_rows *rows, partial start, const kernel *kernel,
                           void *scratch)
{
    const search search = {rows, start, UINT64_MAX, .scratch = scratch, .stop = &NEVER};
    return scratch ? kernel->backtrack->run(&search) : count_scalar(rows, start);
}

/* Of each mirrored pair, counts the solution whose first queen off the middle is on the left. */
static uint64_t count_empty(int n, const kernel *kernel, void *scratch)
{
    free_rows rows = {.n = n, .levels = n, .columns = all_columns(n)};
    for (int row = 0; row < n; row++) {
        rows.row[row] = row;
        rows.allowed[row] = rows.columns;
    }
    const uint32_t left_half = all_columns(n / 2);
    partial start = partial_start(&rows);
    start.open = left_half;
    uint64_t pairs = count_from(&rows, start, kernel, scratch);
    if (n % 2) {
        start = partial_place(&rows, start, 1U << n / 2);
        start.open &= left_half;
        pairs += count_from(&rows, start, kernel, scratch);
    }
    return 2 * pairs;
}

static uint64_t count_board(const question *masked, const kernel *kernel, void *scratch)
{
    free_rows rows;
    if (!free_rows_from(masked, &rows))
        return 0;
    return rows.levels ? count_from(&rows, partial_start(&rows), kernel, scratch) : 1;
}

static nqueens_status count_symmetric(const question *asked, uint64_t *count, nqueens_error *error)
{
    turn_search *search = turns_open(asked);
    if (!search)
        return FAIL_NO_MEMORY(error);
    *count = 0;
    for (uint64_t piece = 0; piece < turns_pieces(search); piece++)
        *count += turns_count_piece(search, piece, &(worker){.stop = &NEVER});
    free(search);
    return NQUEENS_OK;
}

nqueens_status small_count(const question *asked, const kernel *kernel, uint64_t *count,
                           nqueens_error *error)
{
    if (kind_is_symmetric(asked->kind))
        return count_symmetric(asked, count, error);
    const int n = asked->n;
    void *scratch = NULL;
    if (n > SCALAR_MAX_N) {
        const size_t bytes = (size_t)n * kernel->backtrack->scratch_bytes_per_level;
        scratch = aligned_alloc(CACHE_LINE, (bytes / CACHE_LINE + 1) * CACHE_LINE);
        if (!scratch)
            return FAIL_NO_MEMORY(error);
    }
    if (asked->masked)
        *count = count_board(asked, kernel, scratch);
    else /* with no row, or one, the only placement is its own mirror image */
        *count = n < 2 ? 1 : count_empty(n, kernel, scratch);
    free(scratch);
    return NQUEENS_OK;
}
