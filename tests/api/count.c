/* nqueens_count, through the public header alone. */
#include "support/reference.h"

#include <criterion/criterion.h>
#include <pthread.h>
#include <string.h>

static bool tally_first_row(const int *columns, int n, void *context)
{
    if (n > 0)
        ((uint64_t *)context)[columns[0]]++;
    return true;
}

static void assert_by_first_row(const nqueens_board *board, const nqueens_options *options)
{
    uint64_t expected[NQUEENS_MAX_N] = {0};
    const uint64_t total = reference_search(board, tally_first_row, expected);
    nqueens_result result;
    cr_assert_eq(nqueens_count(board->n, options, &result, NULL), NQUEENS_OK);
    cr_assert_eq(result.total.low, total);
    for (int column = 0; column < NQUEENS_MAX_N; column++)
        cr_assert_eq(result.by_first_row[column].low, expected[column], "N=%d", board->n);
}

Test(count, totals_of_each_engine_at_several_thread_counts)
{
    for (int n = 0; n <= 12; n++) {
        const uint64_t expected = reference_total(n);
        for (nqueens_engine engine = 0; engine <= NQUEENS_ENGINE_CHECKERBOARD; engine++)
            for (int threads = 1; threads <= 300; threads *= 6) {
                const nqueens_options options = {threads, .engine = engine};
                nqueens_result result;
                cr_assert_eq(nqueens_count(n, &options, &result, NULL), NQUEENS_OK);
                cr_assert(result.total.low == expected && result.total.high == 0 && result.checked);
                cr_assert(result.threads >= (result.units > 0) && result.threads <= threads);
                cr_assert(engine == NQUEENS_ENGINE_AUTO || result.engine == engine);
            }
    }
}

Test(count, by_first_row)
{
    for (int n = 0; n <= 11; n++)
        assert_by_first_row(&(nqueens_board){.n = n}, &(nqueens_options){.by_first_row = true});
    uint64_t seed = 1;
    for (int i = 0; i < 200; i++) {
        const nqueens_board board = reference_random_board(&seed, 1 + i % 11, i % 3, i % 4 * 5);
        assert_by_first_row(&board, &(nqueens_options){.by_first_row = true, .board = &board});
    }
}

/* Small boards take a shorter way, with no units. */
Test(count, small_boards_on_every_kernel)
{
    uint64_t seed = 3;
    for (int i = 0; i < 240; i++) {
        const int n = i % 12;
        const nqueens_board board =
            i < 12 ? (nqueens_board){.n = n} : reference_random_board(&seed, n, i % 5, i % 7 * 3);
        const uint64_t expected = reference_search(&board, NULL, NULL);
        for (nqueens_kernel kernel = 0; nqueens_kernel_name(kernel); kernel++) {
            static nqueens_thread_stats stats[NQUEENS_MAX_THREADS];
            const nqueens_options options = {
                .kernel = kernel, .board = &board, .thread_stats = stats};
            nqueens_result result;
            const nqueens_status status = nqueens_count(n, &options, &result, NULL);
            if (status == NQUEENS_INVALID && kernel && kernel != NQUEENS_KERNEL_PORTABLE)
                continue;
            cr_assert_eq(status, NQUEENS_OK);
            cr_assert_eq(result.total.low, expected, "board %d", i);
            cr_assert(result.threads == 1 && stats->count.low == expected);
            cr_assert(!kernel || result.kernel == kernel);
        }
    }
}

Test(count, shards_need_no_files)
{
    const uint64_t expected = reference_total(12);
    for (nqueens_engine engine = 1; engine <= NQUEENS_ENGINE_CHECKERBOARD; engine++) {
        uint64_t total = 0;
        for (int shard = 1; shard <= 5; shard++) {
            const nqueens_options options = {.engine = engine, .shard = shard, .shards = 5};
            nqueens_result result;
            cr_assert_eq(nqueens_count(12, &options, &result, NULL), NQUEENS_OK);
            cr_assert_not(result.checked);
            total += result.total.low;
        }
        cr_assert_eq(total, expected);
    }
}

Test(count, bad_arguments_are_named)
{
    const nqueens_board small = {.n = 4};
    const struct {
        int n;
        nqueens_options options;
        const char *cause;
    } cases[] = {
        {-1, {0}, "-1"},
        {33, {0}, "33"},
        {8, {.threads = -1}, "threads"},
        {8, {.threads = NQUEENS_MAX_THREADS + 1}, "threads"},
        {8, {.pin = (nqueens_pin)9}, "pin"},
        {8, {.engine = (nqueens_engine)9}, "engine"},
        {8, {.kernel = (nqueens_kernel)9}, "kernel"},
        {8, {.board = &small}, "board"},
        {8, {.shard = 1}, "1/0"},
        {8, {.shards = 4}, "0/4"},
        {8, {.shard = 5, .shards = 4}, "5/4"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        nqueens_result result;
        nqueens_error error;
        cr_assert_eq(nqueens_count(cases[i].n, &cases[i].options, &result, NULL), NQUEENS_INVALID);
        cr_assert_eq(nqueens_count(cases[i].n, &cases[i].options, &result, &error),
                     NQUEENS_INVALID);
        cr_assert(strstr(error.message, cases[i].cause), "%s", error.message);
    }
}

typedef struct witness {
    pthread_t caller;
    int calls;
    nqueens_progress last;
} witness;

static bool cancel_third_call(const nqueens_progress *progress, void *context)
{
    witness *self = context;
    cr_assert(pthread_equal(pthread_self(), self->caller));
    cr_assert(progress->done >= self->last.done && progress->done < 1);
    cr_assert(progress->seconds > self->last.seconds);
    self->last = *progress;
    return ++self->calls < 3;
}

Test(count, the_progress_callback_cancels)
{
    for (int n = 24; n <= 32; n += 8) {
        witness witness = {.caller = pthread_self()};
        const nqueens_options options = {.progress = cancel_third_call, .context = &witness};
        nqueens_result result;
        cr_assert_eq(nqueens_count(n, &options, &result, NULL), NQUEENS_CANCELLED);
        cr_assert_eq(witness.calls, 3);
    }
}

static void *count_twelve(void *result)
{
    return nqueens_count(12, &(nqueens_options){.verify = true}, result, NULL) == NQUEENS_OK
               ? result
               : NULL;
}

Test(count, several_callers_at_once)
{
    pthread_t callers[4];
    nqueens_result results[4];
    for (int i = 0; i < 4; i++)
        cr_assert_eq(pthread_create(&callers[i], NULL, count_twelve, &results[i]), 0);
    const uint64_t expected = reference_total(12);
    for (int i = 0; i < 4; i++) {
        void *succeeded = NULL;
        pthread_join(callers[i], &succeeded);
        cr_assert(succeeded && results[i].total.low == expected);
    }
}

Test(count, messages_name_fields_and_not_flags)
{
    nqueens_result result;
    nqueens_error error;
    const nqueens_options options = {.unique = true, .by_first_row = true};
    cr_assert_eq(nqueens_count(8, &options, &result, &error), NQUEENS_INVALID);
    cr_assert_str_eq(error.message, "`unique` cannot go with `by_first_row`");
}

Test(count, a_shard_like_one_of_release_1_has_the_sum_that_it_had)
{
    static const char like[] = SPECIMENS "/half-done-empty/nqueens-19.1-of-4.json";
    const nqueens_options options = {.shard = 1, .shards = 4};
    nqueens_result result;
    cr_assert_eq(nqueens_count_like(like, 19, &options, &result, NULL), NQUEENS_OK);
    cr_assert_eq(result.total.low, 1188821828);
    cr_assert_eq(nqueens_count_like(like, 18, &options, &result, NULL), NQUEENS_INVALID);
}
