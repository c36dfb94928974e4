#include "backtrack/ordered.h"
#include "catalog/kernels.h"
#include "support/reference.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

/* Stands for a sequence of solutions, order included. */
typedef struct digest {
    uint64_t hash, count;
    uint64_t limit; /* 0 for none */
} digest;

static bool digest_add(const int *columns, int n, void *context)
{
    digest *self = context;
    for (int row = 0; row < n; row++)
        self->hash = (self->hash ^ (uint64_t)columns[row]) * 0x100000001b3U + 1;
    return ++self->count != self->limit;
}

static bool digest_first_of_class(const int *columns, int n, void *context)
{
    return !reference_first_of_class(columns, n) || digest_add(columns, n, context);
}

/* Lists with every kernel that runs here, and returns how many solutions there were. */
static uint64_t expect_listing(const nqueens_board *board, bool unique, uint64_t limit)
{
    digest expected = {.limit = limit};
    reference_search(board, unique ? digest_first_of_class : digest_add, &expected);
    int listings = 0;
    for (nqueens_kernel kernel = 0; nqueens_kernel_name(kernel); kernel++) {
        digest listed = {.limit = limit};
        const nqueens_options options = {
            .threads = 1 + 2 * (int)kernel,
            .kernel = kernel,
            .board = unique ? NULL : board,
            .unique = unique,
            .context = &listed,
        };
        const nqueens_status status = nqueens_list(board->n, &options, digest_add, NULL);
        if (status == NQUEENS_INVALID)
            continue;
        listings++;
        cr_assert_eq(status, expected.count ? NQUEENS_OK : NQUEENS_NO_SOLUTION);
        cr_assert_eq(listed.count, expected.count, "N=%d, kernel %d", board->n, kernel);
        cr_assert_eq(listed.hash, expected.hash, "N=%d, kernel %d", board->n, kernel);
    }
    cr_assert_geq(listings, 2);
    return expected.count;
}

Test(list, gives_every_solution_in_order)
{
    for (int n = 0; n <= 13; n++)
        expect_listing(&(nqueens_board){.n = n}, false, 0);
}

Test(list, gives_the_first_of_each_class)
{
    for (int n = 0; n < 12; n++)
        expect_listing(&(nqueens_board){.n = n}, true, 0);
    cr_assert_eq(expect_listing(&(nqueens_board){.n = 12}, true, 0), 1787);
}

Test(list, stops_when_the_receiver_has_had_enough)
{
    for (int n = 14; n <= 21; n++)
        cr_assert_eq(expect_listing(&(nqueens_board){.n = n}, n % 2, 300), 300);
}

Test(list, completes_random_boards)
{
    uint64_t seed = 3;
    int solvable = 0;
    for (int i = 0; i < 160; i++) {
        const int n = 1 + i % NQUEENS_MAX_N;
        const int free_rows =
            n > 20 ? 10 + reference_random(&seed, 6) : reference_random(&seed, 12);
        const nqueens_board board = reference_random_board(&seed, n, n - free_rows, i % 3 * 10);
        solvable += expect_listing(&board, false, 0) > 0;
    }
    cr_assert_geq(solvable, 50);
}

enum { MOST_GATHERED = 1 << 16 };

typedef struct gathering {
    size_t count;
    uint8_t solutions[MOST_GATHERED][NQUEENS_MAX_N];
} gathering;

static bool gather_upside_down(const int *columns, int n, void *context)
{
    gathering *self = context;
    for (int row = 0; row < n; row++)
        self->solutions[self->count][n - 1 - row] = (uint8_t)columns[row];
    return ++self->count < MOST_GATHERED;
}

static int compare_solutions(const void *left, const void *right)
{
    return memcmp(left, right, NQUEENS_MAX_N);
}

/* The last rows have two squares each, so a search from the top meets its trouble late. The
 * reference searches the board upside down, where that is easy. */
Test(list, keeps_every_solution_in_order_where_it_skips_hopeless_parts)
{
    uint64_t seed = 7;
    int solvable = 0;
    for (int i = 0; i < 9; i++) {
        const int n = 24 + i % 9;
        nqueens_board flipped = reference_random_board(&seed, n, 0, 0), board = {.n = n};
        for (int row = 0; row < n - 9; row++)
            flipped.blocked[row] = all_columns(n) & ~(1U << reference_random(&seed, n)) &
                                   ~(1U << nqueens_formula_column(n, row));
        for (int row = 0; row < n; row++)
            board.blocked[n - 1 - row] = flipped.blocked[row];
        gathering *found = calloc(1, sizeof *found);
        cr_assert_lt(reference_search(&flipped, gather_upside_down, found), MOST_GATHERED);
        qsort(found->solutions, found->count, NQUEENS_MAX_N, compare_solutions);
        digest expected = {0}, listed = {0};
        for (size_t j = 0; j < found->count; j++) {
            int columns[NQUEENS_MAX_N];
            for (int row = 0; row < n; row++)
                columns[row] = found->solutions[j][row];
            digest_add(columns, n, &expected);
        }
        free(found);
        const nqueens_options options = {.threads = 1 + i % 3, .board = &board, .context = &listed};
        cr_assert_eq(nqueens_list(n, &options, digest_add, NULL), NQUEENS_OK);
        cr_assert(listed.count == expected.count && listed.hash == expected.hash, "board %d", i);
        solvable += expected.count > 1;
    }
    cr_assert_geq(solvable, 5);
}

enum { OVERSIZED_N = 13 };

static bool digest_chunk(void *context, const uint8_t *solutions, size_t count, bool last)
{
    (void)last;
    cr_assert_leq(count * OVERSIZED_N, ORDERED_CHUNK_BYTES);
    for (size_t i = 0; i < count; i++) {
        int columns[OVERSIZED_N];
        for (int row = 0; row < OVERSIZED_N; row++)
            columns[row] = *solutions++;
        digest_add(columns, OVERSIZED_N, context);
    }
    return true;
}

/* As when the cursor's sample misses a large subtree. */
Test(list, a_piece_may_have_more_solutions_than_a_chunk_holds)
{
    const kernel *kernel = NULL;
    cr_assert_eq(kernel_choose(NQUEENS_KERNEL_AUTO, &kernel, NULL), NQUEENS_OK);
    const question masked = question_all_squares(OVERSIZED_N);
    free_rows rows;
    cr_assert(free_rows_from(&masked, &rows));
    digest listed = {0};
    const ordered_job job = {.kernel = kernel->backtrack,
                             .piece = {.rows = &rows, .board = partial_start(&rows)},
                             .sink = digest_chunk,
                             .context = &listed,
                             .effort = &(effort){0}};
    const atomic_bool stop = false;
    void *scratch = aligned_alloc(CACHE_LINE, (size_t)2 << 20);
    cr_assert_leq(ordered_scratch_bytes(kernel->backtrack, OVERSIZED_N), (size_t)2 << 20);
    cr_assert(ordered_run(&job, &(worker){0, scratch, &stop}));
    free(scratch);

    digest expected = {0};
    reference_search(&(nqueens_board){.n = OVERSIZED_N}, digest_add, &expected);
    cr_assert_eq(listed.hash, expected.hash);
}

static bool ignore(const int *columns, int n, void *context)
{
    (void)columns;
    (void)n;
    (void)context;
    return true;
}

static bool cancel(const nqueens_progress *progress, void *context)
{
    cr_assert(progress->done >= 0 && progress->done < 0.5);
    ++*(int *)context;
    return false;
}

Test(list, an_endless_listing_can_be_cancelled)
{
    for (int threads = 1; threads <= 3; threads++) {
        int calls = 0;
        const nqueens_options options = {.threads = threads, .progress = cancel, .context = &calls};
        cr_assert_eq(nqueens_list(NQUEENS_MAX_N, &options, ignore, NULL), NQUEENS_CANCELLED);
        cr_assert_eq(calls, 1);
    }
}

/* With a third of its diagonals blocked, a large board is too hard to find even one solution of. */
Test(list, a_listing_that_finds_nothing_can_be_cancelled)
{
    uint64_t seed = 1;
    nqueens_board board = {.n = NQUEENS_MAX_N};
    for (int i = 0; i < 24; i++) {
        const int diagonal = reference_random(&seed, 2 * NQUEENS_MAX_N - 1);
        for (int row = 0; row < NQUEENS_MAX_N; row++) {
            const int column = diagonal - (i % 2 ? row : NQUEENS_MAX_N - 1 - row);
            board.blocked[row] |= column >= 0 && column < NQUEENS_MAX_N ? 1U << column : 0;
        }
    }
    for (int threads = 1; threads <= 3; threads++) {
        int calls = 0;
        const nqueens_options options = {
            .threads = threads, .board = &board, .progress = cancel, .context = &calls};
        cr_assert_eq(nqueens_list(NQUEENS_MAX_N, &options, ignore, NULL), NQUEENS_CANCELLED);
        cr_assert_eq(calls, 1);
    }
}

Test(list, refuses_what_it_cannot_do)
{
    const nqueens_board small = {.n = 4};
    const nqueens_board fitting = {.n = 8};
    const nqueens_board overfull = {.n = 8, .queens = {1U << 8}};
    const nqueens_options refused[] = {
        {.board = &small},
        {.board = &overfull},
        {.board = &fitting, .unique = true},
        {.engine = NQUEENS_ENGINE_CHECKERBOARD},
        {.by_first_row = true},
        {.verify = true},
        {.checkpoint = "file"},
        {.threads = -1},
    };
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        cr_expect_eq(nqueens_list(8, &refused[i], ignore, NULL), NQUEENS_INVALID, "case %zu", i);
    cr_expect_eq(nqueens_list(-1, NULL, ignore, NULL), NQUEENS_INVALID);
    cr_expect_eq(nqueens_list(NQUEENS_MAX_N + 1, NULL, ignore, NULL), NQUEENS_INVALID);
}
