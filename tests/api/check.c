#include "nqueens.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static bool attack(const int *columns, int row, int above)
{
    return columns[row] == columns[above] || abs(columns[row] - columns[above]) == row - above;
}

static bool first_attack(const int *columns, int n, nqueens_square pair[2])
{
    for (int row = 0; row < n; row++)
        for (int above = 0; above < row; above++)
            if (attack(columns, row, above)) {
                pair[0] = (nqueens_square){above, columns[above]};
                pair[1] = (nqueens_square){row, columns[row]};
                return true;
            }
    return false;
}

Test(check, agrees_with_comparing_every_pair)
{
    enum { N = 6, PLACEMENTS = N * N * N * N * N * N };
    int valid = 0, wrong = 0;
    for (int code = 0; code < PLACEMENTS; code++) {
        int columns[N];
        nqueens_board board = {.n = N};
        for (int row = 0, rest = code; row < N; row++, rest /= N) {
            columns[row] = rest % N;
            board.queens[row] = 1U << columns[row];
        }
        nqueens_square expected[2] = {{0}}, pair[2] = {{0}};
        const bool attacked = first_attack(columns, N, expected);
        nqueens_verdict verdict;
        valid += nqueens_check(columns, N, NULL, &verdict, NULL) == NQUEENS_OK;
        wrong += verdict.fault != (attacked ? NQUEENS_FAULT_ATTACK : NQUEENS_FAULT_NONE) ||
                 nqueens_board_attack(&board, pair) != attacked ||
                 memcmp(verdict.squares, expected, sizeof expected) != 0 ||
                 memcmp(pair, expected, sizeof expected) != 0;
    }
    cr_expect_eq(wrong, 0);
    cr_expect_eq(valid, 4);
}

Test(check, holds_a_solution_to_its_board)
{
    enum { N = 200 };
    int columns[N];
    for (int row = 0; row < N; row++)
        columns[row] = nqueens_formula_column(N, row);
    const struct {
        nqueens_square square;
        nqueens_mark mark;
        nqueens_fault fault;
    } steps[] = {
        {{150, columns[150]}, NQUEENS_QUEEN, NQUEENS_FAULT_NONE},
        {{150, columns[150] + 1}, NQUEENS_BLOCKED, NQUEENS_FAULT_NONE},
        {{150, N - 1}, NQUEENS_QUEEN, NQUEENS_FAULT_QUEEN_ABSENT},
        {{70, columns[70]}, NQUEENS_BLOCKED, NQUEENS_FAULT_BLOCKED},
        {{9, 0}, NQUEENS_QUEEN, NQUEENS_FAULT_QUEEN_ABSENT},
    };
    nqueens_grid *board = NULL;
    nqueens_verdict verdict;
    cr_assert_eq(nqueens_grid_new(N, &board, NULL), NQUEENS_OK);
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        cr_assert_eq(nqueens_grid_mark(board, steps[i].square, steps[i].mark, NULL), NQUEENS_OK);
        cr_expect_eq(nqueens_check(columns, N, board, &verdict, NULL),
                     steps[i].fault ? NQUEENS_NO_SOLUTION : NQUEENS_OK);
        cr_expect_eq(verdict.fault, steps[i].fault, "step %zu", i);
        if (steps[i].fault)
            cr_expect_arr_eq(verdict.squares, &steps[i].square, sizeof(nqueens_square));
    }
    cr_expect_eq(nqueens_check(&(int){0}, 1, board, &verdict, NULL), NQUEENS_NO_SOLUTION);
    cr_expect_str_eq(nqueens_fault_name(verdict.fault), "other_size");
    cr_expect_null(nqueens_fault_name((nqueens_fault)(NQUEENS_FAULT_REPEAT + 1)));
    nqueens_grid_free(board);
}

Test(check, refuses_what_is_off_the_board)
{
    nqueens_verdict verdict;
    cr_expect_eq(nqueens_check((int[]){0, 2}, 2, NULL, &verdict, NULL), NQUEENS_INVALID);
    cr_expect_eq(nqueens_check((int[]){-1, 0}, 2, NULL, &verdict, NULL), NQUEENS_INVALID);
    cr_expect_eq(nqueens_check(NULL, -1, NULL, &verdict, NULL), NQUEENS_INVALID);
    cr_expect_eq(nqueens_check(NULL, 0, NULL, &verdict, NULL), NQUEENS_OK);
    nqueens_grid *grid = NULL;
    cr_expect_eq(nqueens_grid_new(NQUEENS_MAX_GRID_N + 1, &grid, NULL), NQUEENS_INVALID);
    cr_assert_eq(nqueens_grid_new(2, &grid, NULL), NQUEENS_OK);
    cr_expect_eq(nqueens_grid_mark(grid, (nqueens_square){0, 2}, NQUEENS_QUEEN, NULL),
                 NQUEENS_INVALID);
    cr_expect_not(nqueens_grid_has(grid, (nqueens_square){-1, 0}, NQUEENS_QUEEN));
    nqueens_grid_free(grid);
}

Test(check, counts_many_and_describes_the_first_fault)
{
    static const char text[] = "Four tries\r\n3 1 4 2\r\n2 4 1 3\r\n\r\n1 3 0 2\r\n1 2 3 4\r\n";
    nqueens_verdict verdict;
    nqueens_error error;
    cr_assert_eq(nqueens_check_text(text, strlen(text), NULL, &verdict, &error),
                 NQUEENS_NO_SOLUTION);
    cr_expect_str_eq(error.message, "solution 3, on line 5: it repeats solution 2");
    cr_expect(verdict.n == 4 && verdict.solutions == 4 && verdict.valid == 3 &&
              verdict.distinct == 2);
    cr_expect(verdict.fault == NQUEENS_FAULT_REPEAT && verdict.faulty == 2 && verdict.line == 5 &&
              verdict.repeated == 1);
}
