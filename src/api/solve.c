#include "api/options.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/progress.h"
#include "tight/tight.h"

#include <stdlib.h>
#include <string.h>

/* Counting columns from 1: the even ones, then the odd ones. That fails only when
 * n is 2 or 3 modulo 6, and moving three of them mends it:
 *     2:  2 4 6 ...    then  3 1 7 9 ... 5
 *     3:  4 6 ... 2    then  5 7 ... 1 3 */
int nqueens_formula_column(int n, int row)
{
    if (n == 2 || n == 3 || row < 0 || row >= n)
        return -1;
    const int evens = n / 2;
    const int odds = n - evens;
    if (row < evens)
        return 2 * (n % 6 == 3 ? (row + 1) % evens : row) + 1;
    const int i = row - evens;
    if (n % 6 == 3)
        return 2 * ((i + 2) % odds);
    if (n % 6 != 2)
        return 2 * i;
    return i < 2 ? 2 - 2 * i : i == odds - 1 ? 4 : 2 * i + 2;
}

typedef struct solver {
    const nqueens_options *options;
    int *columns;
} solver;

static bool keep_first(const int *columns, int n, void *context)
{
    const solver *asked = context;
    for (int row = 0; row < n; row++)
        asked->columns[row] = columns[row];
    return false;
}

static bool forward_progress(const nqueens_progress *progress, void *context)
{
    const solver *asked = context;
    return progress_report(asked->options, *progress);
}

nqueens_status nqueens_solve(int n, const nqueens_options *options, int *columns,
                             nqueens_error *error)
{
    solver asked = {options_or_defaults(options), columns};
    const int most = asked.options->board ? NQUEENS_MAX_N : NQUEENS_MAX_SOLVE_N;
    if (n < 0 || n > most)
        return FAIL(error, NQUEENS_INVALID, "N must be from 0 to %d, not %d", most, n);
    if (n > NQUEENS_MAX_N) {
        for (int row = 0; row < n; row++)
            columns[row] = nqueens_formula_column(n, row);
        return NQUEENS_OK;
    }
    nqueens_options listing = *asked.options;
    listing.progress = forward_progress;
    listing.context = &asked;
    return nqueens_list(n, &listing, keep_first, error);
}

typedef struct reporter {
    const nqueens_options *options;
    double began, reported;
} reporter;

/* A solution may turn up at any moment, so the time left is never known. */
static bool report_progress(void *context, double done)
{
    reporter *self = context;
    const double now = clock_seconds();
    if (now - self->reported < PROGRESS_SECONDS)
        return true;
    self->reported = now;
    return progress_report(self->options, (nqueens_progress){done, now - self->began, -1});
}

static nqueens_status solve_large(const nqueens_grid *grid, const nqueens_options *options,
                                  int *columns, nqueens_error *error)
{
    const double now = clock_seconds();
    reporter reporter = {options, now, now};
    effort effort = {.watch = report_progress, .context = &reporter};
    puzzle *puzzle = NULL;
    finding found = puzzle_from_grid(grid, &puzzle);
    if (found == FINDING_NOTHING)
        found = tight_solve(puzzle, &effort);
    if (found == FINDING_SOLVED)
        memcpy(columns, puzzle->queens, (size_t)grid->n * sizeof *columns);
    free(puzzle);
    switch (found) {
    case FINDING_SOLVED:
        return NQUEENS_OK;
    case FINDING_IMPOSSIBLE:
        return FAIL_NO_SOLUTION(error);
    case FINDING_NO_MEMORY:
        return FAIL_NO_MEMORY(error);
    default:
        return FAIL_CANCELLED(error);
    }
}

nqueens_status nqueens_grid_solve(const nqueens_grid *grid, const nqueens_options *options,
                                  int *columns, nqueens_error *error)
{
    nqueens_options asked = *options_or_defaults(options);
    if (asked.board)
        return FAIL(error, NQUEENS_INVALID, "`board` cannot go with a grid");
    /* A large grid tries its options on a board of one square, so both sizes refuse the same. */
    nqueens_board board = {.n = 1};
    const bool small = nqueens_grid_to_board(grid, &board, NULL) == NQUEENS_OK;
    asked.board = &board;
    const nqueens_status status = nqueens_solve(board.n, &asked, columns, error);
    return small || status != NQUEENS_OK ? status : solve_large(grid, &asked, columns, error);
}
