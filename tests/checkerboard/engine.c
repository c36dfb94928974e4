/* The checkerboard engine's totals, and the value of each of its units. */
#include "checkerboard/empty/plan.h"
#include "checkerboard/kernel.h"
#include "run.h"
#include "support/reference.h"

#include <criterion/criterion.h>

static void assert_same_units(run one, run other, const char *what)
{
    cr_assert_arr_eq(&one.units, &other.units, sizeof one.units, "%s", what);
    const size_t bytes = (one.units.end - one.units.first) * sizeof *one.values;
    cr_assert_arr_eq(one.values, other.values, bytes, "%s", what);
}

Test(checkerboard, every_kernel_agrees_with_the_reference)
{
    for (int n = 0; n <= 12; n++) {
        const uint64_t expected = reference_total(n);
        for (const kernel *kernel = kernels; kernel->variant; kernel++) {
            if (!kernel->runs_here())
                continue;
            const run run = count_all(n, kernel, FASTEST);
            cr_assert(run.total == expected, "N=%d on %s", n, kernel->variant);
            close_run(run);
        }
    }
}

Test(checkerboard, a_unit_has_one_value_on_every_kernel_by_every_method)
{
    for (int n = 13; n <= 16; n++) {
        const run first = count_all(n, fastest(), FASTEST);
        for (const kernel *kernel = kernels; kernel->variant; kernel++)
            for (int i = 0; i < MIXTURES && kernel->runs_here(); i++) {
                const run run = count_all(n, kernel, MIXED[i]);
                assert_same_units(first, run, kernel->variant);
                close_run(run);
            }
        close_run(first);
    }
}

/* The smallest boards with fans that keep both colours' planes for a whole unit. */
Test(checkerboard, joining_both_colours_of_whole_fans_gives_the_same_units)
{
    for (int n = 17; n <= 18; n++) {
        const run tallied = count_all(n, fastest(), all_by(TALLY));
        const run joined = count_all(n, fastest(), all_by(n == 17 ? DENSE_JOIN : SPARSE_JOIN));
        assert_same_units(tallied, joined, "joined");
        close_run(tallied);
        close_run(joined);
    }
}

/* Weights of a small board stay within 32 bits even when they are this many times too large. */
enum { INFLATION = 1000003 };

static const checkerboard_kernel *honest_kernel;

static void tally_inflated(const pass *pass, uint32_t *plane)
{
    honest_kernel->tally(pass, plane);
    const int query_groups = blocks_of(pass->ranges[QUERIES].end) * BLOCK;
    for (size_t cell = 0; cell < cell_index(query_groups, 0, pass->target_groups); cell++)
        plane[cell] *= INFLATION;
}

/* No unit that is cheap enough for a test has a weight past 16 bits of its own. */
Test(checkerboard, large_light_cells_give_a_total_in_proportion)
{
    for (const kernel *each = kernels; each->variant; each++)
        for (int n = 11; n <= 12 && each->runs_here(); n++) {
            honest_kernel = each->checkerboard;
            checkerboard_kernel inflating = *honest_kernel;
            inflating.tally = tally_inflated;
            const run run = count_all(n, &(kernel){.checkerboard = &inflating}, FASTEST);
            cr_assert(run.total == (uint128)reference_total(n) * INFLATION, "N=%d on %s", n,
                      each->variant);
            close_run(run);
        }
}

/* The smallest tile of a section, among those with the most bands. */
static const tile *small_tile(const empty_plan *plan, int section)
{
    const tile *chosen = NULL;
    for (const tile *tile = plan->tiles; tile < plan->tiles + plan->tile_count; tile++)
        if (tile->section == section &&
            (!chosen || tile->bands[QUERIES] > chosen->bands[QUERIES] ||
             (tile->bands[QUERIES] == chosen->bands[QUERIES] && tile->terms < chosen->terms)))
            chosen = tile;
    cr_assert_not_null(chosen);
    return chosen;
}

static empty_plan opened_plan(int n)
{
    empty_plan plan;
    cr_assert(plan_open(&plan, n, checkerboard_engine.numbering));
    return plan;
}

static unit_range units_of(const tile *tile)
{
    const int units = tile->bands[QUERIES] * tile->bands[TARGETS] * tile->term_ranges;
    return (unit_range){tile->first_unit, tile->first_unit + (uint64_t)units};
}

Test(checkerboard, the_least_memory_gives_the_same_units_in_many_stages)
{
    for (int n = 15; n <= 16; n++) {
        const run whole = count_all(n, fastest(), FASTEST);
        run staged = open_run(n, fastest(), FASTEST);
        count_range(&staged, (unit_range){0, staged.plan->units}, staged.plan->least_memory);
        cr_assert_eq(whole.stages, 1);
        cr_assert_gt(staged.stages, 4);
        assert_same_units(whole, staged, "staged");
        close_run(whole);
        close_run(staged);
    }
}

/* Targets come in several bands only from N=24. */
Test(checkerboard, units_of_many_bands_are_the_same_in_one_stage_as_in_one_each)
{
    empty_plan plan = opened_plan(24);
    const tile *tile = small_tile(&plan, 0);
    cr_assert(tile->bands[QUERIES] > 1 && tile->bands[TARGETS] > 1);
    run together = open_run(24, fastest(), FASTEST);
    run apart = open_run(24, fastest(), FASTEST);
    count_range(&together, units_of(tile), UINT64_MAX);
    count_range(&apart, units_of(tile), 0);
    cr_assert_eq(together.stages, 1);
    cr_assert_eq(apart.stages, tile->bands[QUERIES] * tile->bands[TARGETS]);
    assert_same_units(together, apart, "bands");
    close_run(together);
    close_run(apart);
    plan_close(&plan);
}

Test(checkerboard, the_most_memory_holds_every_table_at_once)
{
    run run = open_run(15, fastest(), FASTEST);
    count_range(&run, (unit_range){0, run.plan->units}, run.plan->most_memory);
    cr_assert_eq(run.stages, 1);
    close_run(run);
}

static uint64_t digest_of(int numbering, int largest)
{
    uint64_t digest = 0;
    for (int n = 0; n <= largest; n++) {
        empty_plan plan;
        cr_assert(plan_open(&plan, n, numbering));
        for (const tile *tile = plan.tiles; tile < plan.tiles + plan.tile_count; tile++)
            digest =
                digest * 1000003 + tile->first_unit +
                (uint64_t)(tile->section << 16 | tile->class_of[EVEN] << 8 | tile->class_of[ODD]);
        digest = digest * 1000003 + plan.units;
        plan_close(&plan);
    }
    for (int n = 15; n <= 16; n++) {
        run run = open_numbered(n, numbering, fastest(), FASTEST);
        cr_assert_eq(run.plan->engine->numbering, numbering);
        count_range(&run, (unit_range){0, run.plan->units}, UINT64_MAX);
        for (uint64_t unit = 0; unit < run.plan->units; unit++)
            digest = digest * 1000003 + (uint64_t)run.values[unit];
        close_run(run);
    }
    return digest;
}

/* Checkpoints store ranges of units. If this fails, restore the numbering and add a new one. */
Test(checkerboard, the_numberings_are_the_stored_ones)
{
    const uint64_t second = digest_of(2, 30);
    cr_assert_eq(digest_of(1, 28), UINT64_C(0x2bf2afeee30e0332));
    cr_assert_eq(second, UINT64_C(0x1ebb67b8f17a17b2), "digest %#llx", (unsigned long long)second);
    cr_assert_eq(checkerboard_engine.numbering, 2);
}

Test(checkerboard, the_largest_boards_keep_to_their_memory)
{
    for (const kernel *kernel = kernels; kernel->variant; kernel++)
        for (int n = 28; n <= CHECKERBOARD_MAX_N; n++) {
            const run run = open_run(n, kernel, FASTEST);
            cr_assert_leq(run.plan->scratch_bytes, 64 << 20, "N=%d on %s", n, kernel->variant);
            cr_assert_leq(run.plan->least_memory, UINT64_C(4) << 30, "N=%d", n);
            close_run(run);
        }
}

/* Records have room for MAX_ROWS queens, and the bound on weights counts on 7 light ones. */
Test(checkerboard, no_section_has_more_queens_than_the_bounds_assume)
{
    for (int n = 0; n <= CHECKERBOARD_MAX_N; n++) {
        empty_plan plan = opened_plan(n);
        for (int i = 0; i < 2 * plan.section_count; i++) {
            const half_sets *half = &plan.sections[i / 2].halves[i % 2];
            cr_assert(half->size <= MAX_ROWS && half->width - half->size <= 7, "N=%d", n);
        }
        plan_close(&plan);
    }
}

Test(checkerboard, refuses_what_it_cannot_count)
{
    const engine *first = checkerboard_engine.earlier;
    plan *plan = NULL;
    cr_assert_eq(checkerboard_engine.open(&(question){.n = 31}, fastest(), &plan, NULL),
                 NQUEENS_INVALID);
    cr_assert_eq(first->open(&(question){.n = 29}, fastest(), &plan, NULL), NQUEENS_INVALID);
    cr_assert_eq(first->open(&(question){.n = 8, .masked = true}, fastest(), &plan, NULL),
                 NQUEENS_INVALID);
}
