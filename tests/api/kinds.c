/* Counts by first row, by square and of symmetric solutions, through the public header alone. */
#include "support/reference.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { KINDS = NQUEENS_KIND_QUARTER_TURN + 1, BOARD_SHAPES = 5 };

typedef struct census {
    uint64_t total[KINDS];
    uint64_t by_square[NQUEENS_MAX_N][NQUEENS_MAX_N];
} census;

static bool tally(const int *columns, int n, void *context)
{
    census *self = context;
    bool half = true, quarter = true;
    for (int row = 0; row < n; row++) {
        self->by_square[row][columns[row]]++;
        half &= columns[n - 1 - row] == n - 1 - columns[row];
        quarter &= columns[columns[row]] == n - 1 - row;
    }
    for (int kind = 0; kind <= NQUEENS_KIND_BY_SQUARE; kind++)
        self->total[kind]++;
    self->total[NQUEENS_KIND_HALF_TURN] += half;
    self->total[NQUEENS_KIND_QUARTER_TURN] += quarter;
    return true;
}

static census take_census(const nqueens_board *board)
{
    census expected = {0};
    reference_search(board, tally, &expected);
    return expected;
}

static void assert_answer(const nqueens_answer *answer, nqueens_kind kind, const census *expected)
{
    const bool by_square = kind == NQUEENS_KIND_BY_SQUARE;
    const bool by_first_row = by_square || kind == NQUEENS_KIND_BY_FIRST_ROW;
    bool right = answer->kind == kind && answer->result.total.low == expected->total[kind];
    for (int column = 0; column < NQUEENS_MAX_N; column++) {
        right &= answer->result.by_first_row[column].low ==
                 by_first_row * expected->by_square[0][column];
        for (int row = 0; row < NQUEENS_MAX_N; row++)
            right &=
                answer->by_square[row][column].low == by_square * expected->by_square[row][column];
    }
    cr_assert(right, "N=%d, %s", answer->result.n, nqueens_kind_name(kind));
}

/* Returns the board's solutions that a half turn leaves unchanged. */
static uint64_t assert_every_kind(const nqueens_board *board, nqueens_options options)
{
    const census expected = take_census(board);
    options.board = board;
    for (nqueens_kind kind = 0; nqueens_kind_name(kind); kind++) {
        nqueens_answer answer;
        nqueens_error error;
        cr_assert_eq(nqueens_count_kind(kind, NULL, board->n, &options, &answer, &error),
                     NQUEENS_OK, "N=%d, %s: %s", board->n, nqueens_kind_name(kind), error.message);
        assert_answer(&answer, kind, &expected);
    }
    return expected.total[NQUEENS_KIND_HALF_TURN];
}

Test(kinds, of_empty_boards)
{
    for (int n = 0; n <= 12; n++)
        assert_every_kind(&(nqueens_board){.n = n}, (nqueens_options){.verify = true});
}

/* Adds the images of the blocked squares under a reflection or a turn. */
static void make_symmetric(nqueens_board *board, int shape)
{
    const int last = board->n - 1;
    for (int pass = 0; pass < 3; pass++)
        for (int row = 0; row <= last; row++)
            for (int column = 0; column <= last; column++) {
                const nqueens_square images[BOARD_SHAPES] = {{row, column},
                                                             {row, last - column},
                                                             {column, row},
                                                             {last - row, last - column},
                                                             {column, last - row}};
                board->blocked[images[shape].row] |= (board->blocked[row] >> column & 1)
                                                     << images[shape].column;
            }
}

Test(kinds, of_random_boards_with_and_without_symmetry)
{
    uint64_t seed = 1;
    int with_symmetric_solutions = 0;
    for (int i = 0; i < 330; i++) {
        nqueens_board board = reference_random_board(&seed, 1 + i % 11, i % 3 == 0, i % 4 * 4);
        make_symmetric(&board, i % BOARD_SHAPES);
        with_symmetric_solutions +=
            assert_every_kind(&board, (nqueens_options){.verify = true}) > 0;
    }
    cr_assert_geq(with_symmetric_solutions, 80);
}

Test(kinds, of_large_tight_boards)
{
    uint64_t seed = 2;
    for (int n = 12; n <= NQUEENS_MAX_N; n++) {
        const nqueens_board board = reference_random_board(&seed, n, n - 10, 0);
        assert_every_kind(&board, (nqueens_options){.threads = 2});
    }
}

/* At sizes that the reference cannot reach, and where the search is cut into units. */
Test(kinds, symmetric_counts_add_up_over_the_first_row)
{
    const struct {
        nqueens_kind kind;
        int n;
        uint64_t published; /* OEIS A032522 and A033148 */
    } cases[] = {
        {NQUEENS_KIND_HALF_TURN, 17, 8152},     {NQUEENS_KIND_HALF_TURN, 20, 144620},
        {NQUEENS_KIND_QUARTER_TURN, 12, 8},     {NQUEENS_KIND_QUARTER_TURN, 25, 3264},
        {NQUEENS_KIND_QUARTER_TURN, 28, 32896},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const int n = cases[i].n;
        nqueens_answer answer;
        cr_assert_eq(nqueens_count_kind(cases[i].kind, NULL, n, NULL, &answer, NULL), NQUEENS_OK);
        cr_assert(answer.result.checked && answer.result.total.low == cases[i].published);
        uint64_t sum = 0;
        for (int column = 0; column < n; column++) {
            const nqueens_options options = {.board =
                                                 &(nqueens_board){n, .queens = {1U << column}}};
            cr_assert_eq(nqueens_count_kind(cases[i].kind, NULL, n, &options, &answer, NULL),
                         NQUEENS_OK);
            cr_assert_not(answer.result.checked);
            sum += answer.result.total.low;
        }
        cr_assert_eq(sum, cases[i].published, "N=%d", n);
    }
}

Test(kinds, shards_merge_into_the_answer)
{
    enum { SHARDS = 3 };
    char folder[] = "/tmp/nqueens-kinds-XXXXXX", names[SHARDS][64];
    cr_assert_not_null(mkdtemp(folder));
    const char *const paths[SHARDS] = {names[0], names[1], names[2]};
    const nqueens_board boards[] = {{.n = 12}, {11, .blocked = {[3] = 6}}};
    for (const nqueens_board *board = boards; board < boards + 2; board++) {
        const census expected = take_census(board);
        for (nqueens_kind kind = 0; nqueens_kind_name(kind); kind++) {
            nqueens_answer answer;
            for (int i = 0; i < SHARDS; i++) {
                (void)snprintf(names[i], sizeof names[i], "%s/%d", folder, i);
                const nqueens_options options = {
                    .board = board, .checkpoint = paths[i], .shard = i + 1, .shards = SHARDS};
                const char *like = i ? paths[0] : NULL;
                cr_assert_eq(nqueens_count_kind(kind, like, board->n, &options, &answer, NULL),
                             NQUEENS_OK);
            }
            cr_assert_eq(nqueens_merge_kind(paths, SHARDS, NULL, &answer, NULL), NQUEENS_OK);
            assert_answer(&answer, kind, &expected);
            cr_assert_eq(answer.result.checked, board == boards);

            const bool symmetric = kind >= NQUEENS_KIND_HALF_TURN;
            cr_assert_eq(nqueens_merge(paths, SHARDS, NULL, &answer.result, NULL),
                         symmetric ? NQUEENS_INVALID : NQUEENS_OK);
            assert_answer(&answer, kind, &expected);
            for (int i = 0; i < SHARDS; i++)
                cr_assert_eq(unlink(paths[i]), 0);
        }
    }
    cr_assert_eq(rmdir(folder), 0);
}

Test(kinds, bad_combinations_are_named)
{
    const struct {
        nqueens_kind kind;
        nqueens_options options;
        const char *cause;
    } cases[] = {
        {(nqueens_kind)KINDS, {0}, "`kind`"},
        {NQUEENS_KIND_BY_SQUARE, {.by_first_row = true}, "`by_first_row`"},
        {NQUEENS_KIND_BY_SQUARE, {.unique = true}, "`unique`"},
        {NQUEENS_KIND_HALF_TURN, {.engine = NQUEENS_ENGINE_CHECKERBOARD}, "`engine`"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        nqueens_answer answer;
        nqueens_forecast forecast;
        nqueens_error error;
        const nqueens_options *options = &cases[i].options;
        cr_assert_eq(nqueens_count_kind(cases[i].kind, NULL, 8, options, &answer, &error),
                     NQUEENS_INVALID);
        cr_assert(strstr(error.message, cases[i].cause), "%s", error.message);
        cr_assert_eq(nqueens_estimate_kind(cases[i].kind, 8, options, &forecast, NULL),
                     NQUEENS_INVALID);
    }
}

static bool cancel(const nqueens_progress *progress, void *context)
{
    (void)progress, (void)context;
    return false;
}

Test(kinds, the_largest_board_can_be_cancelled)
{
    const nqueens_options options = {.threads = 2, .progress = cancel};
    for (nqueens_kind kind = NQUEENS_KIND_BY_FIRST_ROW; kind <= NQUEENS_KIND_HALF_TURN; kind++) {
        nqueens_answer answer;
        cr_assert_eq(nqueens_count_kind(kind, NULL, NQUEENS_MAX_N, &options, &answer, NULL),
                     NQUEENS_CANCELLED);
    }
}
