#include "support/reference.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

typedef bool blocked_fn(int n, int row, int column);

static int columns[NQUEENS_MAX_GRID_N];

static void mark(nqueens_grid *grid, int row, int column, nqueens_mark what)
{
    if (nqueens_grid_mark(grid, (nqueens_square){row, column}, what, NULL) != NQUEENS_OK)
        cr_assert_fail("cannot mark (%d, %d)", row, column);
}

static nqueens_grid *make_grid(int n, blocked_fn *blocked)
{
    nqueens_grid *grid = NULL;
    cr_assert_eq(nqueens_grid_new(n, &grid, NULL), NQUEENS_OK);
    for (int row = 0; blocked && row < n; row++)
        for (int column = 0; column < n; column++)
            if (blocked(n, row, column))
                mark(grid, row, column, NQUEENS_BLOCKED);
    return grid;
}

static bool fits_above(const nqueens_grid *grid, int row)
{
    const int column = columns[row];
    bool fits = column >= 0 && column < nqueens_grid_size(grid) &&
                !nqueens_grid_has(grid, (nqueens_square){row, column}, NQUEENS_BLOCKED);
    for (int above = 0; above < row; above++)
        fits &= columns[above] != column && abs(columns[above] - column) != row - above;
    return fits;
}

/* Leaves the solution in `columns`, and frees the grid. */
static void assert_solves(nqueens_grid *grid, nqueens_status expected)
{
    const int n = nqueens_grid_size(grid);
    cr_assert_eq(nqueens_grid_solve(grid, NULL, columns, NULL), expected, "N=%d", n);
    bool valid = true;
    for (int row = 0; row < n && expected == NQUEENS_OK; row++)
        valid &= fits_above(grid, row);
    cr_assert(valid, "N=%d", n);
    nqueens_grid_free(grid);
}

static int scatter(int row, int column, int limit)
{
    uint64_t seed = ((uint64_t)row << 20 | (uint64_t)column) * 0x9e3779b97f4a7c15U;
    seed ^= seed >> 29;
    return reference_random(&seed, limit);
}

static bool all_but_twenty(int n, int row, int column) { return scatter(row, column, n) >= 20; }
static bool corner(int n, int row, int column) { return 4 * row >= 3 * n && 4 * column < 3 * n; }
static bool over_half(int n, int row, int column) { return row <= n / 2 && column <= n / 2; }
static bool last_two(int n, int row, int column) { return row >= n - 2 && column < n - 2; }
static bool off_band(int n, int row, int column) { return 3 * abs(row - column) > n; }

Test(grid_solve, a_small_grid_gets_its_first_solution)
{
    nqueens_grid *grid = make_grid(8, NULL);
    mark(grid, 0, 0, NQUEENS_BLOCKED);
    assert_solves(grid, NQUEENS_OK);
    cr_assert_arr_eq(columns, ((int[]){1, 3, 5, 7, 2, 0, 6, 4}), 8 * sizeof(int));
    assert_solves(make_grid(0, NULL), NQUEENS_OK);
    assert_solves(make_grid(3, NULL), NQUEENS_NO_SOLUTION);
}

Test(grid_solve, solves_blocked_boards_across_the_edges_of_words)
{
    const int sizes[] = {33, 63, 64, 65, 127, 128, 129, 700};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        assert_solves(make_grid(sizes[i], NULL), NQUEENS_OK);
        assert_solves(make_grid(sizes[i], all_but_twenty), NQUEENS_OK);
    }
    assert_solves(make_grid(200, corner), NQUEENS_OK); /* it leaves just enough columns */
}

Test(grid_solve, keeps_the_given_queens_and_gives_the_same_answer_again)
{
    static int first[NQUEENS_MAX_GRID_N];
    const struct {
        int n, every, rows; /* the formula's queen is given in every so many of the first rows */
    } boards[] = {{40, 1, 40}, {300, 2, 300}, {1000, 1, 500}, {1000, 1, 980}, {10000, 9999, 10000}};
    for (size_t i = 0; i < 2 * sizeof boards / sizeof *boards; i++) {
        const int n = boards[i / 2].n, every = boards[i / 2].every, rows = boards[i / 2].rows;
        nqueens_grid *grid = make_grid(n, NULL);
        for (int row = 0; row < rows; row += every)
            mark(grid, row, nqueens_formula_column(n, row), NQUEENS_QUEEN);
        assert_solves(grid, NQUEENS_OK);
        for (int row = 0; row < rows; row += every)
            cr_assert_eq(columns[row], nqueens_formula_column(n, row));
        cr_assert(i % 2 == 0 || memcmp(columns, first, (size_t)n * sizeof *first) == 0);
        memcpy(first, columns, sizeof first);
    }
}

Test(grid_solve, proves_that_large_boards_have_no_solution)
{
    assert_solves(make_grid(1000, over_half), NQUEENS_NO_SOLUTION); /* too few columns */
    assert_solves(make_grid(200, off_band), NQUEENS_NO_SOLUTION);   /* too few diagonals */
    assert_solves(make_grid(2100, last_two), NQUEENS_NO_SOLUTION);  /* too many squares to list */
}

Test(grid_solve, given_queens_may_be_at_odds)
{
    const nqueens_square rivals[] = {{50, 90}, {90, 70}, {60, 80}, {60, 60}};
    for (size_t i = 0; i <= sizeof rivals / sizeof *rivals; i++) {
        nqueens_grid *grid = make_grid(100, NULL);
        mark(grid, 50, 70, NQUEENS_QUEEN);
        if (i == 0)
            mark(grid, 50, 70, NQUEENS_BLOCKED);
        else
            mark(grid, rivals[i - 1].row, rivals[i - 1].column, NQUEENS_QUEEN);
        assert_solves(grid, NQUEENS_NO_SOLUTION);
    }
}

/* It has a solution, but one that is very hard to find. */
static bool all_but_eight(int n, int row, int column)
{
    return scatter(row, column, n) >= 7 && column != nqueens_formula_column(n, row);
}

static bool cancel_at_third(const nqueens_progress *progress, void *context)
{
    cr_assert(progress->done >= 0 && progress->done <= 1 && progress->seconds > 0);
    return ++*(int *)context < 3;
}

Test(grid_solve, a_hard_board_can_be_cancelled)
{
    int calls = 0;
    const nqueens_options options = {.progress = cancel_at_third, .context = &calls};
    nqueens_grid *grid = make_grid(400, all_but_eight);
    cr_assert_eq(nqueens_grid_solve(grid, &options, columns, NULL), NQUEENS_CANCELLED);
    cr_assert_eq(calls, 3);
    nqueens_grid_free(grid);
}

Test(grid_solve, refuses_the_same_options_at_any_size)
{
    const nqueens_options refused[] = {
        {.board = &(nqueens_board){.n = 8}}, {.unique = true}, {.threads = -1}, {.verify = true}};
    for (int n = 8; n <= 80; n *= 10) {
        nqueens_grid *grid = make_grid(n, NULL);
        for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
            cr_expect_eq(nqueens_grid_solve(grid, &refused[i], columns, NULL), NQUEENS_INVALID);
        nqueens_grid_free(grid);
    }
}
