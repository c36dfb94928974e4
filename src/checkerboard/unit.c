/* Counts one unit: tallies the light colour, weighs the cells, and matches the heavy colour. */
#include "checkerboard/plan.h"

#include "checkerboard/spread.h"

/* A table's row i is the board's row `first` + 2 * `step` * i. */
typedef struct footing {
    int first, step;
} footing;

static footing footing_of(lines rows, int parity)
{
    const unsigned set = rows.half[parity];
    if (half_shape(set) == half_forward(set))
        return (footing){2 * half_start(set) + parity, 1};
    return (footing){2 * (half_end(set) - 1) + parity, -1};
}

void pass_aim(pass *pass, const section *section, int weight, lines rows)
{
    const int parity = section_row_parity(section, weight, QUERIES);
    const footing queries = footing_of(rows, parity);
    const footing lanes = footing_of(rows, !parity);
    /* In the lanes' own rows and columns, the queries' square (0, 0) is at (y / 2, -1 / 2). */
    const int y = lanes.step * (queries.first - lanes.first);
    pass->origin[0] = (y - 1) / 2;
    pass->origin[1] = (-y - 1) / 2 + falling_origin(section->n);
    pass->slope = lanes.step * queries.step;
    pass->shape = half_shape(rows.half[parity]);
    pass->rows = __builtin_popcount(pass->shape);
    pass->columns = section->halves[QUERIES].width;
    pass->directed = directed_diagonals(section->n);
}

/* As many of a unit's terms as MAX_PASSES passes of each colour can serve. */
typedef struct batch {
    const checker_plan *plan;
    const shelf *shelf;
    const unit *unit;
    const worker *worker;
    weighing weighing;
    lines rows[2][MAX_PASSES]; /* [weight][pass] */
    int copies[2][MAX_PASSES];
} batch;

/* The same for all row sets that slide into each other. */
static lines pass_rows(const section *section, lines rows)
{
    if (!section->slides)
        return rows;
    const lines one = lines_lowered(rows);
    const lines other = lines_reflected(rows);
    return lines_key(one) < lines_key(other) ? one : other;
}

/* Returns false if the batch is full. */
static bool add_term(batch *batch, term term)
{
    const section *section = &batch->shelf->section;
    weighing *weighing = &batch->weighing;
    if (section->least_spread > 0 && lines_spread(term.rows) < section->least_spread)
        return true;
    const lines rows[2] = {pass_rows(section, term.rows),
                           pass_rows(section, lines_complement(term.rows, section->n))};
    int pass[2] = {0};
    for (int weight = HEAVY; weight <= LIGHT; weight++) {
        int *at = &pass[weight];
        while (*at < weighing->passes[weight] &&
               (lines_key(batch->rows[weight][*at]) != lines_key(rows[weight]) ||
                batch->copies[weight][*at] != term.copies))
            ++*at;
        if (*at == MAX_PASSES)
            return false;
    }
    for (int weight = HEAVY; weight <= LIGHT; weight++) {
        weighing->passes[weight] += pass[weight] == weighing->passes[weight];
        weighing->pass_of[weight][weighing->terms] = (uint8_t)pass[weight];
        batch->rows[weight][pass[weight]] = rows[weight];
        batch->copies[weight][pass[weight]] = term.copies;
    }
    weighing->terms++;
    return true;
}

static pass pass_for(const batch *batch, int weight, int index)
{
    const section *section = &batch->shelf->section;
    const lines rows = batch->rows[weight][index];
    const void *tables[2];
    for (int role = QUERIES; role <= LANES; role++) {
        const unsigned shape = half_shape(rows.half[section_row_parity(section, weight, role)]);
        tables[role] = *shelf_table(batch->shelf, weight, role, batch->unit->band[role], shape);
    }
    const window *windows = batch->weighing.windows[weight];
    pass pass = {.queries = tables[QUERIES],
                 .lanes = tables[LANES],
                 .windows = {windows[QUERIES], windows[LANES]},
                 .lane_groups = batch->weighing.lane_groups,
                 .scratch = batch->worker->scratch,
                 .spare = (uint64_t *)batch->weighing.spare,
                 .spare_records = batch->plan->spare_bytes / sizeof(uint64_t),
                 .worker = batch->worker};
    pass_aim(&pass, section, weight, rows);
    return pass;
}

static uint128 count_batch(const batch *batch)
{
    const checkerboard_kernel *kernel = batch->plan->kernel;
    const weighing *weighing = &batch->weighing;
    if (weighing->terms == 0)
        return 0;
    for (int i = 0; i < weighing->passes[LIGHT]; i++) {
        const pass pass = pass_for(batch, LIGHT, i);
        kernel->tally(&pass, weighing->planes + (size_t)i * weighing->plane_cells);
    }
    kernel->weigh(weighing);
    uint128 total = 0;
    for (int i = 0; i < weighing->passes[HEAVY]; i++) {
        const pass pass = pass_for(batch, HEAVY, i);
        const uint32_t *weights = weighing->planes + (size_t)i * weighing->plane_cells;
        total += (batch->shelf->sifted ? kernel->sift : kernel->dot)(&pass, weights) *
                 (unsigned)batch->copies[HEAVY][i];
    }
    return total;
}

/* What all the batches of a unit share. */
static weighing weighing_for(const checker_plan *plan, const unit *unit, const worker *self)
{
    const tile *tile = &plan->tiles[unit->tile];
    const shelf *shelf = &plan->shelves[tile->section];
    const cut cut = tile_cut(&shelf->section, tile);
    uint32_t *planes = (uint32_t *)((char *)self->scratch + PASS_SCRATCH);
    weighing weighing = {.lane_groups =
                             shelf->section.groups[HEAVY][LANES][unit->band[LANES]].count,
                         .links = shelf_links(shelf, unit->band),
                         .planes = planes,
                         .plane_cells = plan->plane_cells,
                         .spare = planes + MAX_PASSES * plan->plane_cells};
    for (int role = QUERIES; role <= LANES; role++) {
        const groups *heavy = &shelf->section.groups[HEAVY][role][unit->band[role]];
        const groups *light = &shelf->section.groups[LIGHT][role][unit->band[role]];
        weighing.windows[HEAVY][role] = groups_below(heavy, cut.limit[role]);
        weighing.windows[LIGHT][role] = groups_below(light, cut.limit[role]);
        weighing.doubled[role] = groups_below(heavy, cut.doubled[role]);
    }
    return weighing;
}

uint128 unit_count(const plan *base, uint64_t number, const worker *self)
{
    const checker_plan *plan = (const checker_plan *)base;
    const unit unit = plan_unit(plan, number);
    const tile *tile = &plan->tiles[unit.tile];
    const weighing weighing = weighing_for(plan, &unit, self);
    int next = unit.bundle * bundle_terms(plan->n);
    const int end =
        tile->terms - next < bundle_terms(plan->n) ? tile->terms : next + bundle_terms(plan->n);
    uint128 total = 0;
    while (next < end) {
        batch batch = {.plan = plan,
                       .shelf = &plan->shelves[tile->section],
                       .unit = &unit,
                       .worker = self,
                       .weighing = weighing};
        while (next < end && add_term(&batch, plan->terms[unit.tile][next]))
            next++;
        total += count_batch(&batch);
    }
    return total;
}
