#include "checkerboard/empty/plan.h"

#include "checkerboard/empty/numbering.h"
#include "checkerboard/spread.h"

#include <assert.h>
#include <stdlib.h>

/* All of these decide what a unit's number means, so no kernel has a say in them. */
enum {
    /* A few for each thread of a large server. */
    TAPERED_UNITS = 768,
    /* Costs are compared in whole numbers, so that every machine gets the same order. */
    WHOLE_SHARE = 1024
};

static bool add_section(empty_plan *plan, const int size[2])
{
    const int queens = size[EVEN] + size[ODD];
    const int least = least_spread(plan->n, queens);
    if (2 * queens < plan->n || least > widest_spread(plan->n, queens))
        return true;
    assert(plan->section_count < MAX_SECTIONS);
    section *section = &plan->sections[plan->section_count++];
    section->least_spread = least;
    return section_open(section, plan->n, size, numbering_cut(plan->numbering, plan->n, queens));
}

/* Both colours have as many even as odd lines, but for white on an odd board, with one more. */
static bool add_sections(empty_plan *plan)
{
    plan->sections = calloc(MAX_SECTIONS, sizeof *plan->sections);
    bool whole = plan->sections;
    for (int odd = 0; odd <= plan->n / 2; odd++)
        for (int even = odd; even <= odd + (plan->n & 1) && whole; even++)
            whole = add_section(plan, (const int[]){even, odd});
    return whole;
}

static int list_tiles(const empty_plan *plan, tile *tiles)
{
    int count = 0;
    for (int i = 0; i < plan->section_count; i++) {
        const section *section = &plan->sections[i];
        for (int even = 0; even < section->halves[EVEN].classes; even++)
            for (int odd = 0; odd < section->halves[ODD].classes; odd++)
                if (tile_describe(section, even, odd, &tiles[count]))
                    tiles[count++].section = i;
    }
    return count;
}

static int units_of(const tile *tile)
{
    return tile->bands[QUERIES] * tile->bands[TARGETS] * tile->term_ranges;
}

/* How much of its columns a tile keeps, which is what most sets the cost of its units. */
static int share_kept(const empty_plan *plan, const tile *tile)
{
    const half_sets *half = &plan->sections[tile->section].halves[EVEN];
    return WHOLE_SHARE * half->class_start[half->tie_end[tile->class_of[EVEN]]] /
           half->class_start[half->classes];
}

/* Sorts the last tiles from dear to cheap, so that many threads finish together. */
static void taper(empty_plan *plan)
{
    tile *const end = plan->tiles + plan->tile_count;
    tile *first = end;
    while (first > plan->tiles && plan->tapered_units < TAPERED_UNITS) {
        plan->tapered_units += (uint64_t)units_of(--first);
        const tile moving = *first;
        tile *place = first;
        for (; place + 1 < end && share_kept(plan, place + 1) > share_kept(plan, &moving); place++)
            place[0] = place[1];
        *place = moving;
    }
}

/* Tiles are listed by section and class, which is roughly by cost. Taking them in bit-reversed
 * order gives every run of units its fair share of each cost. */
static void deal_tiles(empty_plan *plan, const tile *listed, int count)
{
    const unsigned turns = 1U << half_end((unsigned)count);
    plan->tile_count = 0;
    for (unsigned turn = 0, reversed = 0; turn < turns; turn++) {
        if (reversed < (unsigned)count)
            plan->tiles[plan->tile_count++] = listed[reversed];
        reversed ^= turns - (turns >> half_end(turn ^ (turn + 1)));
    }
    taper(plan);
    for (tile *tile = plan->tiles; tile < plan->tiles + plan->tile_count; tile++) {
        tile->first_unit = plan->units;
        plan->units += (uint64_t)units_of(tile);
    }
}

static bool add_tiles(empty_plan *plan)
{
    size_t most = 1;
    for (int i = 0; i < plan->section_count; i++) {
        const half_sets *halves = plan->sections[i].halves;
        most += (size_t)halves[EVEN].classes * (size_t)halves[ODD].classes;
    }
    tile *listed = malloc(most * sizeof *listed);
    plan->tiles = malloc(most * sizeof *plan->tiles);
    const bool whole = listed && plan->tiles;
    if (whole)
        deal_tiles(plan, listed, list_tiles(plan, listed));
    free(listed);
    return whole;
}

unit plan_unit(const empty_plan *plan, uint64_t number)
{
    assert(number < plan->units);
    int low = 0;
    for (int high = plan->tile_count; high - low > 1;) {
        const int middle = (low + high) / 2;
        *(plan->tiles[middle].first_unit <= number ? &low : &high) = middle;
    }
    const tile *tile = &plan->tiles[low];
    const int within = (int)(number - tile->first_unit);
    const int pair = within / tile->term_ranges;
    return (unit){.tile = low,
                  .term_range = within % tile->term_ranges,
                  .band = {pair % tile->bands[QUERIES], pair / tile->bands[QUERIES]}};
}

bool plan_open(empty_plan *plan, int n, int numbering)
{
    assert(n >= 0 && n <= CHECKERBOARD_MAX_N);
    *plan = (empty_plan){.n = n, .numbering = numbering};
    return add_sections(plan) && add_tiles(plan);
}

void plan_close(empty_plan *plan)
{
    for (int i = 0; i < plan->section_count; i++)
        section_close(&plan->sections[i]);
    free(plan->sections);
    free(plan->tiles);
}
