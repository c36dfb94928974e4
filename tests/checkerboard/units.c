/* The values of the checkerboard engine's units, against a reference that shares none of its code.
 */
#include "reference/numbering.h"
#include "reference/pinned.h"
#include "run.h"
#include "support/reference.h"

#include <criterion/criterion.h>
#include <inttypes.h>

static uint64_t reference_value(const slow_numbering *numbering, uint64_t number)
{
    spelled_unit unit;
    numbering_spell(numbering, number, &unit);
    return spelled_value(&unit);
}

Test(checkerboard_units, the_reference_adds_up_to_the_total_of_a_small_board)
{
    for (int n = 0; n <= 12; n++) {
        slow_numbering *numbering = numbering_open(NUMBERINGS, n);
        uint64_t total = 0;
        for (uint64_t unit = 0; unit < numbering_units(numbering); unit++)
            total += reference_value(numbering, unit);
        cr_assert_eq(total, reference_total(n), "N=%d", n);
        numbering_close(numbering);
    }
}

/* Every unit up to N=14, and evenly spaced ones up to N=18. */
Test(checkerboard_units, those_of_small_boards_have_the_reference_s_values)
{
    enum { WHOLE_UP_TO_N = 14, SAMPLES = 4 };
    for (int i = 0; i < NUMBERINGS * 19; i++) {
        const int version = 1 + i % NUMBERINGS;
        const int n = i / NUMBERINGS;
        slow_numbering *numbering = numbering_open(version, n);
        run run = open_numbered(n, version, fastest(), FASTEST);
        const uint64_t units = numbering_units(numbering);
        cr_assert_eq(run.plan->units, units, "N=%d", n);
        for (uint64_t unit = 0; unit<units; unit += n> WHOLE_UP_TO_N ? units / SAMPLES : 1) {
            count_range(&run, (unit_range){unit, unit + 1}, UINT64_MAX);
            cr_assert(run.total == reference_value(numbering, unit), "N=%d, unit %" PRIu64, n,
                      unit);
        }
        close_run(run);
        numbering_close(numbering);
    }
}

Test(checkerboard_units, the_reference_still_gives_the_first_pinned_value)
{
    slow_numbering *numbering = numbering_open(PINNED_UNITS->version, PINNED_UNITS->n);
    cr_assert_eq(reference_value(numbering, PINNED_UNITS->number), PINNED_UNITS->value);
    numbering_close(numbering);
}

/* The next kernel that runs here, round and round. */
static const kernel *kernel_after(const kernel *kernel)
{
    do
        kernel = kernel[1].variant ? kernel + 1 : kernels;
    while (!kernel->runs_here());
    return kernel;
}

/* The kernels take turns, which keeps this quick where there are many. Returns the last N. */
static int check_pinned(int from_n, int to_n)
{
    const kernel *kernel = fastest();
    int last = 0;
    for (const pinned_unit *unit = PINNED_UNITS; unit->n; unit++, kernel = kernel_after(kernel)) {
        if (unit->n < from_n || unit->n > to_n)
            continue;
        run run = open_numbered(unit->n, unit->version, kernel, FASTEST);
        count_range(&run, (unit_range){unit->number, unit->number + 1}, UINT64_MAX);
        cr_assert(run.total == unit->value, "N=%d, unit %" PRIu64 " on %s gave %" PRIu64, unit->n,
                  unit->number, kernel->variant, (uint64_t)run.total);
        close_run(run);
        last = unit->n;
    }
    return last;
}

enum { HUGE_FROM_N = 27 };

Test(checkerboard_units, those_of_large_boards_have_their_pinned_values)
{
    cr_assert_eq(check_pinned(0, HUGE_FROM_N - 1), HUGE_FROM_N - 1);
}

Test(checkerboard_huge, units_have_their_pinned_values)
{
    cr_assert_eq(check_pinned(HUGE_FROM_N, CHECKERBOARD_MAX_N), CHECKERBOARD_MAX_N,
                 "a new size needs pinned units");
}
