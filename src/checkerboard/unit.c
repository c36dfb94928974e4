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

void pass_aim(pass *pass, const section *section, int weight, lines rows, bool fanned)
{
    const int parity = section_row_parity(section, weight, QUERIES);
    const footing queries = footing_of(rows, parity);
    const footing lanes = fanned ? (footing){!parity, 1} : footing_of(rows, !parity);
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

/* The rows of a pass, and how many times its sum counts. */
typedef struct stand {
    lines rows;
    int copies;
} stand;

enum { MAX_WAITING = 2 * MAX_HALF * MAX_HALF + MAX_PASSES };

typedef struct job {
    const checker_plan *plan;
    const shelf *shelf;
    const unit *unit;
    const worker *worker;
    int lane_parity;         /* of the heavy colour's rows */
    int fan_start, fan_size; /* in their list; the size is 0 without fans */

    weighing weighing; /* of the current batch */
    stand light[MAX_PASSES];
    uint32_t *weights; /* a plane for each heavy pass that waits */
    int waiting;
    stand heavy[MAX_WAITING];
} job;

/* Which member of the fan the heavy lanes on `rows` are. Past its size, a mirror image of one.
 * Only the even half of an even board can overhang it once reflected, and these lanes are odd. */
static int member_of(const job *job, lines rows)
{
    const half_sets *half = &job->shelf->section.halves[job->lane_parity];
    return half->position[rows.half[job->lane_parity]] - job->fan_start;
}

/* The same for all row sets that slide into each other. Turning heavy lanes into their fan, and
 * queries the same way wherever both ways serve, gives each fan the fewest passes. */
static lines pass_rows(const job *job, int weight, lines rows)
{
    if (!job->shelf->section.slides)
        return rows;
    const lines ways[2] = {lines_lowered(rows), lines_reflected(rows)};
    uint64_t order[2];
    for (int i = 0; i < 2; i++) {
        const bool outside =
            weight == HEAVY && job->fan_size && member_of(job, ways[i]) >= job->fan_size;
        order[i] = (uint64_t)outside << 48 | lines_order(ways[i], !job->lane_parity);
    }
    return ways[order[1] < order[0]];
}

/* Its index among the `*count` stands, where it is added if it is new. */
static int find_stand(stand *stands, int *count, stand wanted)
{
    int at = *count;
    while (at-- > 0)
        if (lines_key(stands[at].rows) == lines_key(wanted.rows) &&
            stands[at].copies == wanted.copies)
            return at;
    stands[*count] = wanted;
    return (*count)++;
}

/* The batch must have room for one more pass of each colour. */
static void add_term(job *job, term term)
{
    const section *section = &job->shelf->section;
    weighing *weighing = &job->weighing;
    if (section->least_spread > 0 && lines_spread(term.rows) < section->least_spread)
        return;
    const stand light = {pass_rows(job, LIGHT, lines_complement(term.rows, section->n)), 1};
    const stand heavy = {pass_rows(job, HEAVY, term.rows), term.copies};
    const int waited = job->waiting;
    const int index = find_stand(job->heavy, &job->waiting, heavy);
    uint32_t *plane = job->weights + (size_t)index * weighing->plane_cells;
    int pass = 0;
    while (pass < weighing->passes[HEAVY] && weighing->heavy[pass] != plane)
        pass++;
    if (pass == weighing->passes[HEAVY]) {
        weighing->heavy[weighing->passes[HEAVY]++] = plane;
        weighing->adds[pass] = index < waited;
    }
    weighing->pass_of[HEAVY][weighing->terms] = (uint8_t)pass;
    weighing->pass_of[LIGHT][weighing->terms++] =
        (uint8_t)find_stand(job->light, &weighing->passes[LIGHT], light);
}

static pass pass_for(const job *job, int weight, lines rows)
{
    const section *section = &job->shelf->section;
    const bool fanned = weight == HEAVY && job->fan_size;
    const void *tables[2];
    for (int role = QUERIES; role <= LANES; role++) {
        const int parity = section_row_parity(section, weight, role);
        const unsigned shape = fanned && role == LANES
                                   ? section->halves[parity].list[job->fan_start]
                                   : half_shape(rows.half[parity]);
        tables[role] = *shelf_table(job->shelf, weight, role, job->unit->band[role], shape);
    }
    const window *windows = job->weighing.windows[weight];
    pass pass = {.queries = tables[QUERIES],
                 .lanes = tables[LANES],
                 .windows = {windows[QUERIES], windows[LANES]},
                 .lane_groups = job->weighing.lane_groups,
                 .scratch = job->worker->scratch,
                 .spare = (uint64_t *)job->weighing.spare,
                 .spare_records = job->plan->spare_bytes / sizeof(uint64_t),
                 .worker = job->worker};
    pass_aim(&pass, section, weight, rows, fanned);
    return pass;
}

/* Tallies the light colour of as many terms as one batch holds, and weighs the heavy cells.
 * Returns the next term. */
static const term *weigh_batch(job *job, const term *next, const term *end)
{
    weighing *weighing = &job->weighing;
    weighing->terms = weighing->passes[HEAVY] = weighing->passes[LIGHT] = 0;
    for (int room = batch_terms(job->plan->n); room > 0 && next < end; room--)
        if (weighing->passes[HEAVY] < MAX_PASSES && weighing->passes[LIGHT] < MAX_PASSES)
            add_term(job, *next++);
    for (int i = 0; i < weighing->passes[LIGHT]; i++) {
        const pass pass = pass_for(job, LIGHT, job->light[i].rows);
        job->plan->kernel->tally(&pass, weighing->planes + (size_t)i * weighing->plane_cells);
    }
    if (weighing->terms > 0)
        job->plan->kernel->weigh(weighing);
    return next;
}

/* Takes into a fan's pass all the later stands that have the same queries. */
static void gather_fan(job *job, int first, pass *pass)
{
    const stand leader = job->heavy[first];
    const int parity = !job->lane_parity;
    for (int i = first; i < job->waiting; i++) {
        stand *stand = &job->heavy[i];
        if (stand->copies != leader.copies || stand->rows.half[parity] != leader.rows.half[parity])
            continue;
        const int member = member_of(job, stand->rows);
        pass->members |= 1U << member;
        pass->plane_of[member] = (uint32_t)((size_t)(i - first) * job->weighing.plane_cells);
        stand->copies = 0;
    }
}

static uint128 match_waiting(job *job)
{
    const checkerboard_kernel *kernel = job->plan->kernel;
    uint128 total = 0;
    for (int i = 0; i < job->waiting; i++) {
        const stand stand = job->heavy[i];
        if (stand.copies == 0)
            continue;
        pass pass = pass_for(job, HEAVY, stand.rows);
        if (job->fan_size)
            gather_fan(job, i, &pass);
        const uint32_t *weights = job->weights + (size_t)i * job->weighing.plane_cells;
        total += (job->shelf->sifted ? kernel->sift : kernel->dot)(&pass, weights) *
                 (unsigned)stand.copies;
    }
    job->waiting = 0;
    return total;
}

static void begin_job(job *job, const checker_plan *plan, const unit *unit, const worker *self)
{
    const tile *tile = &plan->tiles[unit->tile];
    const shelf *shelf = &plan->shelves[tile->section];
    const section *section = &shelf->section;
    uint32_t *planes = (uint32_t *)((char *)self->scratch + PASS_SCRATCH);
    uint32_t *spare = planes + plan->batch_cells;
    *job = (struct job){
        .plan = plan,
        .shelf = shelf,
        .unit = unit,
        .worker = self,
        .lane_parity = section_row_parity(section, HEAVY, LANES),
        .weighing = {.lane_groups = section->groups[HEAVY][LANES][unit->band[LANES]].count,
                     .links = shelf_links(shelf, unit->band),
                     .planes = planes,
                     .plane_cells = shelf->plane_cells,
                     .spare = spare},
        .weights = planes};
    if (shelf_fanned(shelf)) {
        const half_sets *half = &section->halves[job->lane_parity];
        job->fan_start = half->class_start[tile->class_of[job->lane_parity]];
        job->fan_size = half_fan_size(half, tile->class_of[job->lane_parity]);
        job->weights = spare + plan->spare_bytes / sizeof *spare;
    }
    const cut cut = tile_cut(section, tile);
    for (int role = QUERIES; role <= LANES; role++) {
        const groups *heavy = &section->groups[HEAVY][role][unit->band[role]];
        const groups *light = &section->groups[LIGHT][role][unit->band[role]];
        job->weighing.windows[HEAVY][role] = groups_below(heavy, cut.limit[role]);
        job->weighing.windows[LIGHT][role] = groups_below(light, cut.limit[role]);
        job->weighing.doubled[role] = groups_below(heavy, cut.doubled[role]);
    }
}

uint128 unit_count(const plan *base, uint64_t number, const worker *self)
{
    const checker_plan *plan = (const checker_plan *)base;
    const unit unit = plan_unit(plan, number);
    job job;
    begin_job(&job, plan, &unit, self);
    const int bundle = bundle_terms(&job.shelf->section);
    const int left = plan->tiles[unit.tile].terms - unit.bundle * bundle;
    const term *next = (const term *)plan->terms[unit.tile] + (ptrdiff_t)unit.bundle * bundle;
    const term *const end = next + (left < bundle ? left : bundle);
    const int room = job.fan_size ? fan_planes(&job.shelf->section) : MAX_PASSES;
    uint128 total = 0;
    while (next < end && !worker_stopped(self)) {
        next = weigh_batch(&job, next, end);
        if (next == end || job.waiting + MAX_PASSES > room)
            total += match_waiting(&job);
    }
    return total;
}
