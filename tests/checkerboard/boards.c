/* The checkerboard engine on boards, and with tracked squares. */
#include "checkerboard/board/items.h"
#include "run.h"
#include "support/reference.h"

#include <criterion/criterion.h>
#include <stdlib.h>

typedef struct square_counts {
    uint64_t total, at[NQUEENS_MAX_N][NQUEENS_MAX_N];
} square_counts;

static bool add_solution(const int *columns, int n, void *context)
{
    for (int row = 0; row < n; row++)
        ((square_counts *)context)->at[row][columns[row]]++;
    return true;
}

static square_counts slow_counts(const nqueens_board *board)
{
    square_counts counts = {0};
    counts.total = reference_search(board, add_solution, &counts);
    return counts;
}

static run count_question(const question *question, const kernel *kernel, methods methods)
{
    run run = open_question(question, kernel, methods);
    count_range(&run, (unit_range){0, run.plan->units}, UINT64_MAX);
    return run;
}

static uint128 value_sum(const run *run, int value)
{
    uint128 sum = 0;
    for (uint64_t unit = 0; unit < run->units.end - run->units.first; unit++)
        sum += run->values[unit * (uint64_t)run->plan->values + (uint64_t)value];
    return sum;
}

/* Closes the run. */
static void check_run(run run, const question *question, const square_counts *expected, int trial)
{
    int value = 0;
    for (int row = 0; row < question->n; row++)
        for (int column = 0; column < question->n; column++)
            if (question->tracked[row] >> column & 1)
                cr_assert(value_sum(&run, value++) == expected->at[row][column],
                          "trial %d, square %d,%d", trial, row, column);
    cr_assert(value > 0 || run.total == expected->total, "trial %d", trial);
    close_run(run);
}

static void track_some(question *question, uint64_t *seed, int percent)
{
    for (int row = 0; row < question->n; row++)
        for (int column = 0; column < question->n; column++)
            if ((!question->masked || question->allowed[row] >> column & 1) &&
                reference_random(seed, 100) < percent)
                question->tracked[row] |= 1U << column;
}

Test(checkerboard_boards, random_ones_agree_with_the_reference_on_every_kernel_by_every_method)
{
    uint64_t seed = 15;
    int solvable = 0;
    for (int trial = 0; trial < 132; trial++) {
        const int n = 1 + trial % 11;
        const nqueens_board board = reference_random_board(
            &seed, n, reference_random(&seed, 3) * reference_random(&seed, 2), trial / 11 * 5);
        const square_counts expected = slow_counts(&board);
        solvable += expected.total > 0;
        question question = board_question(&board);
        track_some(&question, &seed, trial % 3 * 20);
        for (const kernel *kernel = kernels; kernel->variant; kernel++)
            if (kernel->runs_here())
                check_run(count_question(&question, kernel, MIXED[trial % MIXTURES]), &question,
                          &expected, trial);
    }
    cr_assert_gt(solvable, 40);
}

/* Many given queens keep these quick. The last ones have fans of both colours. */
Test(checkerboard_boards, nearly_full_ones_of_every_size_agree_with_the_reference)
{
    uint64_t seed = 30;
    for (int n = 12; n <= CHECKERBOARD_MAX_N; n++) {
        nqueens_board board;
        square_counts expected = {0};
        while (expected.total == 0) {
            board = reference_random_board(&seed, n, n - 11, 5);
            expected = slow_counts(&board);
        }
        question question = board_question(&board);
        track_some(&question, &seed, n % 4 < 2 ? 0 : 10);
        for (const kernel *kernel = kernels; kernel->variant; kernel++)
            if (kernel->runs_here())
                check_run(count_question(&question, kernel, FASTEST), &question, &expected, n);
    }
}

/* The two planners have no units, slides or symmetries in common. */
Test(checkerboard_boards, one_with_every_square_open_has_the_total_of_the_empty_board)
{
    for (int n = 0; n <= 15; n++) {
        const question open = question_all_squares(n);
        const run plain = count_question(&open, fastest(), FASTEST);
        const run empty = count_all(n, fastest(), FASTEST);
        cr_assert(plain.total == empty.total && (n < 4 || plain.total > 0), "N=%d", n);
        close_run(plain);
        close_run(empty);
    }
}

Test(checkerboard_boards, large_ones_agree_with_the_backtrack_engine)
{
    uint64_t seed = 22;
    for (int n = 21; n <= 26; n++) {
        const nqueens_board board = reference_random_board(&seed, n, n - 14, 10);
        nqueens_result result;
        const nqueens_options options = {.board = &board, .engine = NQUEENS_ENGINE_BACKTRACK};
        cr_assert_eq(nqueens_count(n, &options, &result, NULL), NQUEENS_OK);
        const question question = board_question(&board);
        run run = open_question(&question, fastest(), FASTEST);
        count_range(&run, (unit_range){0, run.plan->units}, run.plan->least_memory);
        cr_assert(run.total > 0 && run.total == number_value(result.total), "N=%d", n);
        cr_assert_gt(run.stages, 1);
        close_run(run);
    }
}

/* Each row has squares of one colour only, so there is one term. But it has several bands of each
 * role. */
Test(checkerboard_boards, one_with_many_bands_agrees_with_the_backtrack_engine)
{
    uint64_t seed = 24;
    nqueens_board board = reference_random_board(&seed, 24, 0, 20);
    for (int row = 0; row < board.n; row++)
        board.blocked[row] |=
            (UINT32_C(0x55555555) << (row + (row >= 6 && row < 18)) % 2) & all_columns(24);
    nqueens_result result;
    const nqueens_options options = {.board = &board, .engine = NQUEENS_ENGINE_BACKTRACK};
    cr_assert_eq(nqueens_count(board.n, &options, &result, NULL), NQUEENS_OK);
    const question question = board_question(&board);
    const run run = count_question(&question, fastest(), FASTEST);
    cr_assert_gt(((const board_planner *)run.plan)->plan.sections->lists[TARGETS].slices, 1);
    cr_assert(run.total > 0 && run.total == number_value(result.total));
    close_run(run);
}

/* These tallies have forks, and groups that a sieve empties. */
Test(checkerboard_boards, units_of_open_boards_are_the_same_tallied_as_joined)
{
    const question questions[] = {{.n = 20, .tracked = {0x11}}, question_all_squares(22)};
    for (int i = 0; i < 2; i++) {
        run tallied = open_question(&questions[i], fastest(), all_by(TALLY));
        run joined = open_question(&questions[i], fastest(), all_by(SPARSE_JOIN));
        const board_plan *plan = &((const board_planner *)tallied.plan)->plan;
        uint64_t unit = 1;
        for (;; unit++) {
            const board_section *section = &plan->sections[board_plan_unit(plan, unit).section];
            if (section->queens[HEAVY] == 12 + 2 * i && !section->heavy_is_black)
                break;
        }
        count_range(&tallied, (unit_range){unit, unit + 1}, UINT64_MAX);
        count_range(&joined, (unit_range){unit, unit + 1}, UINT64_MAX);
        cr_assert(tallied.total > 0 && tallied.total == joined.total, "question %d", i);
        close_run(tallied);
        close_run(joined);
    }
}

Test(checkerboard_boards, the_shuffle_gives_each_unit_one_number)
{
    board_plan plan;
    cr_assert(board_plan_open(&plan, &(question){.n = 20, .tracked = {0x55555}}));
    cr_assert(plan.run > 1 && plan.units % plan.run > 0);
    bool *taken = calloc(plan.units, sizeof *taken);
    cr_assert_not_null(taken);
    for (uint64_t number = 0; number < plan.units; number++) {
        const board_unit unit = board_plan_unit(&plan, number);
        const board_section *section = &plan.sections[unit.section];
        int place = 0;
        for (int i = 0; i < LISTS; i++)
            place = place * section->lists[i].slices + unit.slice[i];
        cr_assert(!taken[section->first_unit + (uint64_t)place]);
        taken[section->first_unit + (uint64_t)place] = true;
    }
    free(taken);
    board_plan_close(&plan);
}

/* The memory budget rests on these estimates. */
Test(checkerboard_boards, tables_are_no_larger_than_expected)
{
    static const atomic_bool never = false;
    const worker self = {.scratch = malloc(PLACEMENTS_SCRATCH), .stop = &never};
    cr_assert_not_null(self.scratch);
    uint64_t seed = 7;
    for (int trial = 1; trial < 30; trial++) {
        const nqueens_board board = reference_random_board(&seed, 18 + trial % 5, trial % 6, trial);
        const question question = board_question(&board);
        const run run = open_question(&question, fastest(), all_by(SPARSE_JOIN));
        const board_plan *plan = &((const board_planner *)run.plan)->plan;
        const board_unit unit = board_plan_unit(plan, plan->units / 2);
        const table_spec spec =
            board_table_spec(plan, board_table_name(&unit, (board_side){HEAVY, NO_COLUMN}, TARGETS,
                                                    unit.slice[ROWS + TARGETS]));
        placements found;
        cr_assert(placements_list(&spec, target_bits, &self, &found));
        cr_assert_leq(found.count, placements_in_table(&spec), "trial %d", trial);
        cr_assert(trial > 10 || found.count > placements_in_table(&spec) / 8, "trial %d", trial);
        placements_free(&found);
        close_run(run);
    }
    free(self.scratch);
}

/* Checkpoints store ranges of units. If this fails, restore the numbering and add a new one. */
Test(checkerboard_boards, the_numbering_is_the_stored_one)
{
    uint64_t seed = 2, digest = 0;
    for (int n = 12; n <= CHECKERBOARD_MAX_N; n++) {
        const nqueens_board board = reference_random_board(&seed, n, n < 20 ? 1 : n - 17, 5);
        question question = board_question(&board);
        question.tracked[n / 2] = n % 3 ? 0 : question.allowed[n / 2];
        run run = open_question(&question, fastest(), FASTEST);
        const uint64_t first = run.plan->units / 2, units = first < 12 ? first : 12;
        count_range(&run, (unit_range){first, first + units}, UINT64_MAX);
        digest = digest * 1000003 + run.plan->units;
        for (uint64_t i = 0; i < units * (uint64_t)run.plan->values; i++)
            digest = digest * 1000003 + (uint64_t)run.values[i];
        close_run(run);
    }
    cr_assert_eq(digest, UINT64_C(0xec924f8e017c83ef), "digest %#llx", (unsigned long long)digest);
}

static const checkerboard_kernel *honest_kernel;
static bool is_heavy(const chunk *chunk) { return chunk->method == SPARSE_JOIN; }

/* Says that a heavy cell has overflowed, and leaves the planes wrong. */
static uint128 join_overflowing(const chunk *chunk)
{
    return !chunk->weighted && is_heavy(chunk) ? 1 : honest_kernel->join(chunk);
}

Test(checkerboard_boards, heavy_cells_past_32_bits_are_never_used_as_weights)
{
    const nqueens_board board = {.n = 10};
    const square_counts expected = slow_counts(&board);
    const question question = {.n = 10, .tracked = {all_columns(10)}};
    honest_kernel = fastest()->checkerboard;
    checkerboard_kernel rigged = *honest_kernel;
    rigged.join = join_overflowing;
    check_run(count_question(&question, &(kernel){.checkerboard = &rigged},
                             (methods){{SPARSE_JOIN, DENSE_JOIN}}),
              &question, &expected, 0);
}
