/* The header promises that a call needs less than 32 KiB of its caller's stack. */
#include "nqueens.h"

#include <criterion/criterion.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PROMISED_BYTES = 32 << 10, STACK_BYTES = 1 << 20, PAINT = 0xa5 };

typedef struct probe {
    nqueens_status (*call)(int n, const nqueens_options *options);
    int n;
    nqueens_options options;
    nqueens_status status;
    uintptr_t top;
} probe;

static void *make_call(void *argument)
{
    probe *self = argument;
    self->top = (uintptr_t)__builtin_frame_address(0);
    self->status = self->call(self->n, &self->options);
    return NULL;
}

/* Makes the call on a painted stack, and sees how far down the paint is disturbed. */
static void assert_shallow(const char *what, probe probe)
{
    unsigned char *stack = aligned_alloc(4096, STACK_BYTES);
    cr_assert_not_null(stack);
    memset(stack, PAINT, STACK_BYTES);
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    cr_assert_eq(pthread_attr_setstack(&attributes, stack, STACK_BYTES), 0);
    cr_assert_eq(pthread_create(&thread, &attributes, make_call, &probe), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    size_t untouched = 0;
    while (stack[untouched] == PAINT)
        untouched++;
    const size_t used = probe.top - (uintptr_t)(stack + untouched);
    free(stack);
    cr_assert(probe.status == NQUEENS_OK || probe.status == NQUEENS_CANCELLED, "%s", what);
    cr_expect_lt(used, PROMISED_BYTES, "%s of N=%d takes %zu bytes", what, probe.n, used);
}

static nqueens_result result;
static nqueens_error error;

static nqueens_status count(int n, const nqueens_options *options)
{
    return nqueens_count(n, options, &result, &error);
}

static nqueens_status estimate(int n, const nqueens_options *options)
{
    static nqueens_forecast forecast;
    return nqueens_estimate(n, options, &forecast, &error);
}

static nqueens_status by_square(int n, const nqueens_options *options)
{
    static nqueens_forecast forecast;
    return nqueens_estimate_kind(NQUEENS_KIND_BY_SQUARE, n, options, &forecast, &error);
}

static bool ignore(const int *columns, int n, void *context)
{
    (void)columns, (void)n, (void)context;
    return true;
}

static nqueens_status list(int n, const nqueens_options *options)
{
    return nqueens_list(n, options, ignore, &error);
}

static nqueens_status solve(int n, const nqueens_options *options)
{
    static int columns[NQUEENS_MAX_N];
    return nqueens_solve(n, options, columns, &error);
}

static char path[] = "/tmp/nqueens-stack-XXXXXX";

static nqueens_status merge(int n, const nqueens_options *options)
{
    (void)n;
    return nqueens_merge((const char *[]){path}, 1, options, &result, &error);
}

static bool cancel(const nqueens_progress *progress, void *context)
{
    (void)progress, (void)context;
    return false;
}

Test(stack, counts_and_estimates)
{
    const nqueens_board board = {14, .queens = {[5] = 1}};
    for (int n = 8; n <= 28; n += 4) {
        const nqueens_options both = {.verify = true, .unique = true, .progress = cancel};
        assert_shallow("count", (probe){.call = count, n, both});
        assert_shallow("estimate", (probe){.call = estimate, n, both});
    }
    assert_shallow("a board", (probe){.call = estimate, 14, {.board = &board}});
    assert_shallow("by first row", (probe){.call = estimate, 14, {.by_first_row = true}});
    assert_shallow("by square", (probe){.call = by_square, 11, {.verify = true}});
    assert_shallow("pinning",
                   (probe){.call = estimate, 15, {.threads = 99, .pin = NQUEENS_PIN_SPREAD}});
}

Test(stack, lists_and_solutions)
{
    assert_shallow("list", (probe){.call = list, 12, {.threads = 1, .unique = true}});
    assert_shallow("list", (probe){.call = list, 13, {.threads = 0}});
    assert_shallow("solve", (probe){.call = solve, NQUEENS_MAX_N, {.threads = 1}});
}

Test(stack, files)
{
    cr_assert(close(mkstemp(path)) == 0 && unlink(path) == 0);
    assert_shallow("a checkpoint", (probe){.call = count, 17, {.checkpoint = path}});
    assert_shallow("merge", (probe){.call = merge, 17, {.unique = true}});
    unlink(path);
}
