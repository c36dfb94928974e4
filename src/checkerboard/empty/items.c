#include "checkerboard/empty/items.h"

#include "checkerboard/build.h"
#include "checkerboard/empty/links.h"

#include <stdlib.h>

/* Weights have 32 bits. A light cell is at most the product of its two groups' sizes. A weight
 * adds up one for each position of the heavy rows and of the heavy columns, and may be doubled.
 * The heavy colour takes at least half of at most 30 lines, so it has at most 8 positions each
 * way round: and 2 * 16^2 * 2,800^2 < 2^32. Every light table is checked against this limit. */
enum { MAX_LIGHT_GROUP = 2800 };

static bool is_fan(const section *section, int colour, int role)
{
    return role == TARGETS && is_fanned(section, colour);
}

table_spec items_spec(const section *section, int colour, int role, int band, unsigned shape)
{
    table_spec spec = {
        .n = section->n,
        .role = role,
        .groups = &section->groups[colour][role][band],
        .row_sets = {(uint16_t)shape},
        .members = 1,
        .method = section->methods[colour],
        .forked = is_forked(section->methods[colour], section_colour_queens(section, colour))};
    if (!is_fan(section, colour, role))
        return spec;
    const half_sets *rows = section_rows(section, colour, role);
    const unsigned first = half_for_colour(rows, colour, shape);
    spec.members = half_fan_size(rows, half_class(rows, first));
    for (int member = 1; member < spec.members; member++)
        spec.row_sets[member] =
            (uint16_t)half_for_colour(rows, colour, rows->list[rows->index_of[first] + member]);
    return spec;
}

/* Returns the bytes of the tables of one class of rows: one for each shape, or one fan. If there
 * is a stage, asks it for them, unless it has them. */
static uint64_t class_tables(const empty_planner *self, int index, int kind, int band, int class_id,
                             stage *stage)
{
    const section *section = &self->plan.sections[index];
    const int colour = kind / 2, role = kind % 2;
    const half_sets *rows = section_rows(section, colour, role);
    const bool fan = is_fan(section, colour, role);
    const int start = rows->class_start[class_id];
    uint64_t sum = 0;
    for (int i = start; i < (fan ? start + 1 : rows->class_start[class_id + 1]); i++) {
        const unsigned shape = half_for_colour(rows, colour, rows->list[i]);
        if (!fan && shape != half_shape(shape))
            continue;
        const item_name name = table_name(index, colour, role, band, shape);
        if (stage && stage_has(stage, name))
            break;
        const table_spec spec = items_spec(section, colour, role, band, shape);
        const uint64_t bytes = table_bytes(&spec, self->planner.kernel);
        if (stage)
            stage_want(stage, name, bytes);
        sum += bytes;
    }
    return sum;
}

/* All the blocks of two bands have a link for each of their column sets, and at most as many
 * empty ones. Each block also has its starts, and a header of a few words. */
static uint64_t link_bytes(const section *section, const int band[2])
{
    enum { HEADER_WORDS = 8 };
    uint64_t sets[2];
    for (int role = QUERIES; role <= TARGETS; role++) {
        const half_sets *half = &section->halves[role];
        sets[role] = (uint64_t)(half->class_start[half->band_start[band[role] + 1]] -
                                half->class_start[half->band_start[band[role]]]);
    }
    return (2 * sets[QUERIES] + 2 * (uint64_t)BLOCK) * (sets[TARGETS] + HEADER_WORDS) *
           sizeof(uint32_t);
}

uint64_t items_want(planner *planner, uint64_t number)
{
    const empty_planner *self = (const empty_planner *)planner;
    stage *stage = &planner->stage;
    const unit unit = plan_unit(&self->plan, number);
    const tile *tile = &self->plan.tiles[unit.tile];
    const section *section = &self->plan.sections[tile->section];
    for (int kind = 0; kind < TERMS_KIND; kind++) {
        const int parity = row_parity(section->heavy_is_black, kind / 2, kind % 2);
        class_tables(self, tile->section, kind, unit.band[kind % 2], tile->class_of[parity], stage);
    }
    const int blocks = blocks_of(section->groups[HEAVY][QUERIES][unit.band[QUERIES]].count);
    for (int block = 0; block < blocks; block++) {
        const item_name name = links_name(tile->section, unit.band, block);
        if (stage_has(stage, name))
            break;
        stage_want(stage, name, link_bytes(section, unit.band) / (uint64_t)blocks);
    }
    if (!stage_has(stage, terms_name(unit.tile)))
        stage_want(stage, terms_name(unit.tile), (uint64_t)tile->terms * sizeof(term));
    return number + (uint64_t)(tile->term_ranges - unit.term_range);
}

/* Adds the bytes of one kind of table to the most memory. Returns those of its largest class. */
static uint64_t measure_tables(empty_planner *self, int index, int kind)
{
    const section *section = &self->plan.sections[index];
    const int classes = section_rows(section, kind / 2, kind % 2)->classes;
    uint64_t largest = 0;
    for (int band = 0; band < section->halves[kind % 2].bands; band++)
        for (int class_id = 0; class_id < classes; class_id++) {
            const uint64_t bytes = class_tables(self, index, kind, band, class_id, NULL);
            largest = bytes > largest ? bytes : largest;
            self->planner.base.most_memory += bytes;
        }
    return largest;
}

void items_measure(empty_planner *self)
{
    plan *base = &self->planner.base;
    for (int i = 0; i < self->plan.section_count; i++) {
        const section *section = &self->plan.sections[i];
        uint64_t unit = 0;
        for (int query = 0; query < section->halves[QUERIES].bands; query++)
            for (int target = 0; target < section->halves[TARGETS].bands; target++) {
                const uint64_t bytes = link_bytes(section, (const int[]){query, target});
                unit = bytes > unit ? bytes : unit;
                base->most_memory += bytes;
            }
        unit += MAX_TERMS * sizeof(term);
        base->most_memory += MAX_TERMS * sizeof(term);
        for (int kind = 0; kind < TERMS_KIND; kind++)
            unit += measure_tables(self, i, kind);
        base->least_memory = unit > base->least_memory ? unit : base->least_memory;
    }
    for (int i = 0; i < self->plan.tile_count; i++)
        base->most_memory += (uint64_t)self->plan.tiles[i].terms * sizeof(term);
}

static term *build_terms(const empty_plan *plan, const tile *tile)
{
    term *terms = malloc((size_t)tile->terms * sizeof *terms);
    if (terms)
        tile_terms(&plan->sections[tile->section], tile, terms);
    return terms;
}

nqueens_status items_build(const planner *planner, item_name name, const worker *self, void **built)
{
    const empty_plan *plan = &((const empty_planner *)planner)->plan;
    const section *section = &plan->sections[name.section];
    if (name.kind == TERMS_KIND) {
        *built = build_terms(plan, &plan->tiles[name.band << 16 | name.which]);
    } else if (name.kind >= LINKS_KIND) {
        *built = links_build(section, (const int[]){name.band, name.which}, name.kind - LINKS_KIND);
    } else {
        const int colour = name.kind / 2;
        const table_spec spec = items_spec(section, colour, name.kind % 2, name.band, name.which);
        placements found;
        *built = table_build(&spec, planner->kernel, self, &found);
        for (int group = 0; group < spec.groups->count && colour == LIGHT; group++)
            if (found.sizes[group] > MAX_LIGHT_GROUP)
                return NQUEENS_CHECK_FAILED;
    }
    return *built ? NQUEENS_OK : NQUEENS_SYSTEM;
}
