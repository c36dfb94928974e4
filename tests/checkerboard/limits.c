/* The checkerboard engine when memory or stack is short, and when it is misused. */
#include "run.h"

#include <criterion/criterion.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- An allocator that fails once, and counts what is not freed -------------------------- */

/* The linker sends this program's calls here. Only one thread allocates at a time. */
static long until_failure, live_allocations;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
#define WRAP(name, parameters, arguments, is_new)              \
    void *__real_##name parameters, *__wrap_##name parameters; \
    void *__wrap_##name parameters                             \
    {                                                          \
        if (--until_failure == 0)                              \
            return NULL;                                       \
        live_allocations += (is_new);                          \
        return __real_##name arguments;                        \
    }

WRAP(malloc, (size_t bytes), (bytes), 1)
WRAP(calloc, (size_t count, size_t bytes), (count, bytes), 1)
WRAP(aligned_alloc, (size_t alignment, size_t bytes), (alignment, bytes), 1)
WRAP(realloc, (void *memory, size_t bytes), (memory, bytes), memory == NULL)

void __real_free(void *memory);
void __wrap_free(void *memory);
void __wrap_free(void *memory)
{
    live_allocations -= memory != NULL;
    __real_free(memory);
}
// NOLINTEND(bugprone-reserved-identifier)

/* ---- A count on the calling thread, as small boards have it ------------------------------ */

typedef struct lone_count {
    question question;
    const kernel *kernel;
    methods methods;
    unit_range units; /* lowered to those that there are */
    plan *plan;
    nqueens_status status;
    uint128 total;
} lone_count;

static void add_unit(void *context, uint64_t index, const worker *self)
{
    lone_count *count = context;
    count->total += plan_value(count->plan, count->units.first + index, self);
}

static void *count_alone(void *context)
{
    lone_count *count = context;
    count->status = checkerboard_open(&count->question, checkerboard_engine.numbering,
                                      count->kernel, count->methods.by_colour, &count->plan, NULL);
    if (count->status != NQUEENS_OK)
        return NULL;
    if (count->units.end > count->plan->units)
        count->units.end = count->plan->units;
    const team alone = {0};
    const pool_settings settings = {.team = &alone, .scratch_bytes = count->plan->scratch_bytes};
    pool *pool = NULL;
    count->status = pool_open(&settings, &pool, NULL);
    if (count->status == NQUEENS_OK) {
        count->status =
            checkerboard_engine.prepare(count->plan, pool, &count->units, UINT64_MAX, NULL);
        if (count->status == NQUEENS_OK)
            pool_for(pool, count->units.end - count->units.first, add_unit, count);
        pool_close(pool);
    }
    checkerboard_engine.close(count->plan);
    return NULL;
}

Test(checkerboard_limits, each_allocation_may_fail)
{
    for (int i = 0; i < 4; i++) {
        const methods forced = all_by(i % 2 ? SPARSE_JOIN : TALLY);
        const question question = i / 2 ? question_all_squares(7) : (struct question){.n = 9};
        lone_count count = {0};
        long failing = 0;
        for (bool failed = true; failed;) {
            count = (lone_count){.question = question,
                                 .kernel = fastest(),
                                 .methods = forced,
                                 .units = {0, UINT64_MAX}};
            live_allocations = 0;
            until_failure = ++failing;
            count_alone(&count);
            failed = until_failure <= 0;
            until_failure = 0;
            cr_assert_eq(live_allocations, 0, "allocation %ld", failing);
            cr_assert_eq(count.status, failed ? NQUEENS_SYSTEM : NQUEENS_OK, "allocation %ld",
                         failing);
        }
        cr_assert_gt(failing, 50);
        cr_assert(count.total == (i / 2 ? 40 : 352));
    }
}

#ifdef FRAMES_AS_RELEASED
enum { STACK_BYTES = 1 << 20, PAINT = 0xa5 };

static void *do_nothing(void *context) { return context; }

/* How much of a painted stack a thread overwrites. */
static size_t stack_used(void *(*work)(void *), void *context)
{
    unsigned char *stack = aligned_alloc(STACK_BYTES, STACK_BYTES);
    cr_assert_not_null(stack);
    memset(stack, PAINT, STACK_BYTES);
    pthread_attr_t attributes;
    pthread_t thread;
    cr_assert(!pthread_attr_init(&attributes) &&
              !pthread_attr_setstack(&attributes, stack, STACK_BYTES) &&
              !pthread_create(&thread, &attributes, work, context) && !pthread_join(thread, NULL));
    pthread_attr_destroy(&attributes);
    size_t untouched = 0;
    while (stack[untouched] == PAINT)
        untouched++;
    free(stack);
    return STACK_BYTES - untouched;
}

/* A library call promises to need under 32 KiB. Half of that is the engine's. */
Test(checkerboard_limits, a_count_needs_under_16_kib_of_stack)
{
    const size_t for_the_thread = stack_used(do_nothing, NULL);
    for (const kernel *kernel = kernels; kernel->variant; kernel++)
        for (int i = 0; i < 8 && kernel->runs_here(); i++) {
            const method method = (enum method)(TALLY + i / 2);
            const question question = i % 2 ? question_all_squares(19) : (struct question){.n = 21};
            lone_count count = {.question = question,
                                .kernel = kernel,
                                .methods = all_by(method),
                                .units = {78, 80}};
            const size_t used = stack_used(count_alone, &count) - for_the_thread;
            cr_assert(count.status == NQUEENS_OK && count.total > 0);
            cr_assert_lt(used, 16 << 10, "method %d on %s took %zu", method, kernel->variant, used);
        }
}
#endif

/* This also shows that the engine's suites run with its assertions on. */
Test(checkerboard_limits, counting_a_unit_without_its_stage_fails_an_assertion, .signal = SIGABRT)
{
    const run run = open_run(8, fastest(), FASTEST);
    close(STDERR_FILENO);
    plan_value(run.plan, 0, &(worker){0});
}
