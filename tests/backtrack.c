#include "board.h"
#include "reference.h"

#include <criterion/criterion.h>
#include <stdlib.h>

typedef struct counter {
    plan *plan;
    atomic_bool stop;
    worker worker;
} counter;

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
    return (uint64_t)backtrack_engine.count(self->plan, unit, &self->worker);
}

static void counter_close(counter *self)
{
    free(self->worker.scratch);
    backtrack_engine.close(self->plan);
}

static void expect_on_every_kernel(question asked, uint64_t expected)
{
    for (const kernel *kernel = kernels; kernel->name; kernel++) {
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
