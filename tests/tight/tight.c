#include "tight/tight.h"
#include "support/reference.h"
#include "tight/matching.h"
#include "tight/prices.h"
#include "tight/tree.h"
#include "tight/walk.h"

#include <criterion/criterion.h>
#include <stdlib.h>

/* A small board, and what the reference knows of it. */
typedef struct known {
    nqueens_board board;
    uint32_t used[NQUEENS_MAX_N]; /* the squares of all its solutions */
    bool solvable;
    puzzle *puzzle;
} known;

static bool note_squares(const int *columns, int n, void *context)
{
    for (int row = 0; row < n; row++)
        ((uint32_t *)context)[row] |= 1U << columns[row];
    return true;
}

/* Any size up to 14, and any density that leaves the reference little to do. */
static known random_known(uint64_t *seed)
{
    const int n = 1 + reference_random(seed, 14);
    const int least_percent = n > 8 ? 8 * (n - 8) : 0;
    const int percent = least_percent + reference_random(seed, 75 - least_percent);
    known self = {.board = reference_random_board(seed, n, reference_random(seed, 3), percent)};
    self.solvable = reference_search(&self.board, note_squares, self.used) > 0;
    const question masked = board_question(&self.board);
    cr_assert_eq(puzzle_from_question(&masked, &self.puzzle), FINDING_NOTHING);
    return self;
}

static void assert_completes(const known *self)
{
    nqueens_board filled = self->board;
    for (int row = 0; row < filled.n; row++)
        filled.queens[row] |= 1U << self->puzzle->queens[row];
    cr_assert_eq(reference_search(&filled, NULL, NULL), 1);
}

Test(tight, agrees_with_the_reference_at_every_density)
{
    uint64_t seed = 1;
    int solvable = 0;
    for (int i = 0; i < 4000; i++) {
        const known each = random_known(&seed);
        cr_assert_eq(tight_solve(each.puzzle, &(effort){0}),
                     each.solvable ? FINDING_SOLVED : FINDING_IMPOSSIBLE, "board %d", i);
        if (each.solvable)
            assert_completes(&each);
        solvable += each.solvable;
        free(each.puzzle);
    }
    cr_assert(solvable > 1000 && solvable < 3000, "%d", solvable);
}

Test(tight, prices_never_rule_out_a_solution)
{
    uint64_t seed = 2;
    int proofs = 0, ruled_out = 0;
    for (int i = 0; i < 1500; i++) {
        const known each = random_known(&seed);
        prices *prices = prices_new(each.puzzle);
        const uint64_t steps = prices_least_steps(each.puzzle) << i % 8 >> 3;
        const bool proved = prices_seek(prices, steps, &(effort){0}) == FINDING_IMPOSSIBLE;
        cr_assert_not(proved && each.solvable, "board %d", i);
        proofs += proved;
        for (int row = 0; row < each.board.n && each.solvable; row++)
            for (int column = 0; column < each.board.n; column++)
                if (grid_row_has(puzzle_row(each.puzzle, row), column) &&
                    prices_rule_out(prices, row, column)) {
                    cr_assert_not(each.used[row] >> column & 1, "board %d", i);
                    ruled_out++;
                }
        free(prices);
        free(each.puzzle);
    }
    cr_assert(proofs > 100 && ruled_out > 100, "%d and %d", proofs, ruled_out);
}

/* Hall's theorem: rooks fit unless some rows have fewer columns between them than they number. */
static bool rooks_fit(const puzzle *puzzle)
{
    for (uint32_t rows = 0; rows < 1U << puzzle->n; rows++) {
        uint64_t columns = 0;
        for (int row = 0; row < puzzle->n; row++)
            columns |= rows >> row & 1 ? *puzzle_row(puzzle, row) : 0;
        if (__builtin_popcountll(columns) < __builtin_popcount(rows))
            return false;
    }
    return true;
}

Test(tight, the_matching_fails_exactly_when_rooks_do_not_fit)
{
    uint64_t seed = 3;
    int fitting = 0;
    for (int i = 0; i < 1000; i++) {
        const nqueens_board board = reference_random_board(&seed, 1 + i % 10, 0, 65);
        const question masked = board_question(&board);
        puzzle *puzzle = NULL;
        cr_assert_eq(puzzle_from_question(&masked, &puzzle), FINDING_NOTHING);
        const bool fit = rooks_fit(puzzle);
        cr_assert_eq(matching_check(puzzle, &(effort){0}),
                     fit ? FINDING_NOTHING : FINDING_IMPOSSIBLE, "board %d", i);
        fitting += fit;
        free(puzzle);
    }
    cr_assert(fitting > 200 && fitting < 800, "%d", fitting);
}

Test(tight, a_walk_ends_only_in_a_solution)
{
    uint64_t seed = 4;
    int solved = 0;
    for (int i = 0; i < 600; i++) {
        const known each = random_known(&seed);
        prices *prices = prices_new(each.puzzle);
        const finding found = walk_run(each.puzzle, i % 2 ? prices : NULL, 50000, &(effort){0});
        cr_assert_neq(found, FINDING_IMPOSSIBLE);
        if (found == FINDING_SOLVED)
            assert_completes(&each);
        solved += found == FINDING_SOLVED;
        free(prices);
        free(each.puzzle);
    }
    cr_assert_gt(solved, 100);
}

/* With few steps a round and few squares, small boards meet what otherwise only huge ones do. */
Test(tight, restarts_and_partial_lists_never_make_a_false_proof)
{
    uint64_t seed = 5;
    int partial_proofs = 0;
    for (int i = 0; i < 3000; i++) {
        const known each = random_known(&seed);
        const int most_squares = 1 + reference_random(&seed, 100);
        const bool whole = each.puzzle->squares <= (uint64_t)most_squares;
        effort effort = {0};
        prices *prices = prices_new(each.puzzle);
        tree *tree = tree_open(each.puzzle, prices, most_squares, &effort);
        finding found = FINDING_NOTHING;
        for (uint64_t steps = 1; found == FINDING_NOTHING; steps *= 2) {
            found = tree_restart(tree, i % 2 ? 0 : 2 * prices_least_steps(each.puzzle));
            found = found == FINDING_NOTHING ? tree_run(tree, steps) : found;
        }
        if (each.solvable || whole)
            cr_assert_eq(found, each.solvable ? FINDING_SOLVED : FINDING_IMPOSSIBLE, "board %d", i);
        partial_proofs += !whole && found == FINDING_IMPOSSIBLE;
        tree_close(tree);
        free(prices);
        free(each.puzzle);
    }
    cr_assert_gt(partial_proofs, 50);
}

Test(tight, running_out_of_steps_is_no_proof)
{
    uint64_t seed = 6;
    int undecided = 0;
    for (int i = 0; i < 40; i++) {
        const nqueens_board board = reference_random_board(&seed, NQUEENS_MAX_N, 0, 72);
        const question masked = board_question(&board);
        effort effort = {0};
        const finding truth = tight_decide(&masked, 0, &effort);
        for (uint64_t steps = 1, most = effort.steps; steps < most; steps += 1 + steps / 3) {
            const finding found = tight_decide(&masked, steps, &effort);
            cr_assert(found == truth || found == FINDING_NOTHING, "board %d", i);
            undecided += found == FINDING_NOTHING;
        }
    }
    cr_assert_gt(undecided, 400);
}
