/* Which engine `auto` chooses. Each case is one where the other is several times as slow. */
#include "catalog/engines.h"
#include "support/reference.h"

#include <criterion/criterion.h>

static nqueens_engine chosen_for(int n, int queens, int blocked_percent)
{
    uint64_t seed = 15;
    const nqueens_board board = reference_random_board(&seed, n, queens, blocked_percent);
    const question question = board_question(&board);
    return engine_choose(NQUEENS_ENGINE_AUTO, &question)->id;
}

Test(catalog, open_boards_go_to_the_checkerboard_engine)
{
    static const int cases[][3] = {{16, 0, 0},  {17, 0, 2}, {19, 1, 0},
                                   {20, 0, 10}, {24, 2, 5}, {30, 1, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        cr_assert_eq(chosen_for(cases[i][0], cases[i][1], cases[i][2]), NQUEENS_ENGINE_CHECKERBOARD,
                     "case %zu", i);
    const question by_first_row = {.n = 18, .tracked = {0x15555}};
    cr_assert_eq(engine_choose(NQUEENS_ENGINE_AUTO, &by_first_row), &checkerboard_engine);
}

Test(catalog, small_tight_and_too_large_boards_go_to_the_backtrack_engine)
{
    static const int cases[][3] = {{10, 0, 0},  {12, 1, 0},  {20, 6, 0}, {21, 0, 55},
                                   {26, 0, 55}, {30, 11, 0}, {31, 0, 0}, {32, 1, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        cr_assert_eq(chosen_for(cases[i][0], cases[i][1], cases[i][2]), NQUEENS_ENGINE_BACKTRACK,
                     "case %zu", i);
}
