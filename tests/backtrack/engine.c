#include "backtrack/engine.h"
#include "backtrack/search.h"
#include "backtrack/split.h"
#include "catalog/kernels.h"
#include "support/reference.h"

#include <criterion/criterion.h>
#include <stdlib.h>

typedef struct counter {
    plan *plan;
    atomic_bool stop;
    worker worker;
} counter;

static const kernel *best_kernel(void)
{
    const kernel *best = NULL;
    cr_assert_eq(kernel_choose(NQUEENS_KERNEL_AUTO, &best, NULL), NQUEENS_OK);
    return best;
}

static void counter_open(counter *self, question asked, const kernel *kernel)
{
    cr_assert_eq(backtrack_engine.open(&asked, kernel, &self->plan, NULL), NQUEENS_OK);
    atomic_init(&self->stop, false);
    const size_t bytes = (self->plan->scratch_bytes / CACHE_LINE + 1) * CACHE_LINE;
    self->worker = (worker){.scratch = aligned_alloc(CACHE_LINE, bytes), .stop = &self->stop};
    cr_assert_not_null(self->worker.scratch);
}

static uint64_t counter_unit(const counter *self, uint64_t unit)
{
    return (uint64_t)plan_value(self->plan, unit, &self->worker);
}

static void counter_close(counter *self)
{
    free(self->worker.scratch);
    backtrack_engine.close(self->plan);
}

static void expect_on_every_kernel(question asked, uint64_t expected)
{
    for (const kernel *kernel = kernels; kernel->variant; kernel++) {
        if (!kernel->runs_here())
            continue;
        counter counter;
        counter_open(&counter, asked, kernel);
        uint64_t total = 0;
        for (uint64_t unit = 0; unit < counter.plan->units; unit++)
            total += counter_unit(&counter, unit);
        counter_close(&counter);
        cr_assert_eq(total, expected, "N=%d on %s", asked.n, kernel->variant);
    }
}

Test(backtrack, empty_boards_agree_with_the_reference)
{
    for (int n = 0; n <= 12; n++)
        expect_on_every_kernel((question){.n = n}, reference_total(n));
}

Test(backtrack, random_boards_agree_with_the_reference)
{
    uint64_t seed = 1;
    int solvable = 0;
    for (int i = 0; i < 600; i++) {
        const int n = 1 + i % NQUEENS_MAX_N;
        const int free_rows = 4 + reference_random(&seed, n > 16 ? 11 : 7);
        const nqueens_board board = reference_random_board(&seed, n, n - free_rows, i % 3 * 10);
        const uint64_t expected = reference_search(&board, NULL, NULL);
        expect_on_every_kernel(board_question(&board), expected);
        solvable += expected > 0;
    }
    cr_assert_geq(solvable, 200);
}

Test(backtrack, boards_cut_into_many_units_agree_with_the_reference)
{
    uint64_t seed = 2;
    nqueens_board board = reference_random_board(&seed, 16, 0, 18);
    board.queens[15] = 1U << 3;
    board.blocked[15] = 0;
    counter counter;
    counter_open(&counter, board_question(&board), best_kernel());
    cr_assert_gt(counter.plan->units, 5);
    counter_close(&counter);
    expect_on_every_kernel(board_question(&board), reference_search(&board, NULL, NULL));
    expect_on_every_kernel((question){.n = 15}, 2279184); /* OEIS A000170 */
}

Test(backtrack, any_number_of_pieces_holds_each_solution_once)
{
    const question masked = question_all_squares(8);
    free_rows rows;
    cr_assert(free_rows_from(&masked, &rows));
    counter counter;
    counter_open(&counter, masked, best_kernel());
    for (uint64_t pieces = 1; pieces < 100000; pieces += 1 + pieces / 2) {
        uint64_t total = 0;
        for (uint64_t number = 0; number < pieces; number++)
            total += best_kernel()->backtrack->run(&(search){
                .rows = &rows,
                .start = split_piece(&rows, number, pieces),
                .enough = UINT64_MAX,
                .scratch = counter.worker.scratch,
                .stop = &counter.stop,
            });
        cr_assert_eq(total, 92, "in %d pieces", (int)pieces);
    }
    counter_close(&counter);
}

/* Checkpoints store unit numbers. If this fails, the engine needs a new `numbering`. */
Test(backtrack, units_are_those_of_numbering_1)
{
    static const struct {
        int n;
        uint32_t first_row_blocked;
        uint64_t units, unit, value;
    } stored[] = {
        {18, 0, 21432, 1000, 15816},
        {18, 5, 32769, 1000, 5503},
        {32, 0, 6342403819439542, 123456789012, 7798432},
    };
    cr_assert_eq(backtrack_engine.numbering, 1);
    for (size_t i = 0; i < sizeof stored / sizeof *stored; i++) {
        const nqueens_board board = {.n = stored[i].n, .blocked = {stored[i].first_row_blocked}};
        counter counter;
        counter_open(&counter, board_question(&board), best_kernel());
        cr_expect_eq(counter.plan->units, stored[i].units, "N=%d", board.n);
        cr_expect_eq(counter_unit(&counter, stored[i].unit), stored[i].value, "N=%d", board.n);
        counter_close(&counter);
    }
}

Test(backtrack, a_stopped_search_of_the_largest_board_returns)
{
    const question masked = question_all_squares(NQUEENS_MAX_N);
    free_rows rows;
    cr_assert(free_rows_from(&masked, &rows));
    counter counter;
    counter_open(&counter, masked, best_kernel());
    counter.stop = true;
    const search endless = {&rows, partial_start(&rows), UINT64_MAX,
                            .scratch = counter.worker.scratch, .stop = &counter.stop};
    cr_assert_eq(best_kernel()->backtrack->run(&endless), 0);
    counter_close(&counter);
}

Test(backtrack, a_queen_on_a_blocked_square_or_under_attack_has_no_completion)
{
    const nqueens_board boards[] = {
        {8, .queens = {[7] = 1}, .blocked = {[7] = 1}},
        {8, .queens = {[3] = 0x81}},
        {8, .queens = {[0] = 4, [7] = 4}},
        {32, .queens = {[0] = 1U << 31, [31] = 1}},
    };
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++)
        expect_on_every_kernel(board_question(&boards[i]), 0);
}
