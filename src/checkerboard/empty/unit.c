#include "checkerboard/empty/unit.h"

#include "checkerboard/empty/scratch.h"
#include "checkerboard/match.h"
#include "checkerboard/spread.h"

#include <assert.h>
#include <string.h>

/* The rows of a pass, by role, and how many times its sum counts. */
typedef struct pass_rows {
    line_set rows;
    int copies;
} pass_rows;

/* The passes of one colour that wait to be matched, or for their cells to be used. */
typedef struct pass_list {
    int count, room;
    uint32_t *planes; /* one for each */
    const half_sets *target_rows;
    int fan_start, fan_size; /* in their list; the size is 0 without fans */
    pass_rows passes[MAX_WAITING];
} pass_list;

typedef struct unit_state {
    const planner *planner;
    const section *section;
    int section_index;
    const term *terms; /* of the tile */
    const int *band;
    const worker *worker;
    void *room;
    size_t room_bytes, plane_cells;
    int first_light_plane; /* see scratch.h */
    weighing weighing;     /* of the current batch */
    pass_list waiting[2];  /* by colour */
    /* By term, while its light cells wait: the first light pass that is still needed. */
    int first_needed[MAX_TERMS];
    fan_pass joined[MAX_WAITING];
} unit_state;

size_t unit_scratch(const empty_plan *plan)
{
    size_t most = PASS_SCRATCH;
    for (int i = 0; i < plan->section_count; i++) {
        const size_t bytes = scratch_lay_out(&plan->sections[i], sizeof(unit_state)).end;
        most = bytes > most ? bytes : most;
    }
    return most;
}

/* ---- From terms to passes ---------------------------------------------------------------- */

/* The rows of a colour, where the heavy one has `heavy_rows`. They are moved by one line if need
 * be, so that the queries' rows are the even half and the targets' the odd one. */
static line_set rows_by_role(const section *section, int colour, line_set heavy_rows)
{
    const line_set rows = colour == HEAVY ? heavy_rows : lines_complement(heavy_rows, section->n);
    if (row_parity(section->heavy_is_black, colour, QUERIES) == EVEN)
        return rows;
    return lines_of((unsigned)rows.half[ODD] << 1, rows.half[EVEN]);
}

/* Which member of the fan the targets on `rows` are. Past its size, a mirror image of one. */
static int member_of(const pass_list *list, int colour, line_set rows)
{
    const half_sets *half = list->target_rows;
    assert(rows.half[TARGETS] <= half_full(half->width));
    return half->index_of[half_for_colour(half, colour, rows.half[TARGETS])] - list->fan_start;
}

/* The same for all row sets that slide into each other. Turning targets into their fan, and
 * queries the same way wherever both ways serve, gives each fan the fewest passes. */
static line_set representative_rows(const unit_state *state, int colour, line_set heavy_rows)
{
    const section *section = state->section;
    const pass_list *list = &state->waiting[colour];
    const line_set rows = rows_by_role(section, colour, heavy_rows);
    line_set ways[2] = {lines_lowered(rows), lines_reflected(rows)};
    const bool moved =
        section->n & 1 && row_parity(section->heavy_is_black, colour, QUERIES) == ODD;
    uint64_t order[2];
    for (int i = 0; i < 2; i++) {
        ways[i] = lines_raised(ways[i], moved && ways[i].half[QUERIES] & 1);
        const bool outside = list->fan_size && member_of(list, colour, ways[i]) >= list->fan_size;
        order[i] = (uint64_t)outside << 48 | lines_order(ways[i], QUERIES);
    }
    return ways[order[1] < order[0]];
}

/* The index of a term's pass among those that wait, where it is added if it is new. Returns -1
 * if there is no room for it. */
static int find_pass(unit_state *state, int colour, term term)
{
    pass_list *list = &state->waiting[colour];
    const pass_rows wanted = {representative_rows(state, colour, term.rows),
                              colour == HEAVY ? term.copies : 1};
    for (int at = list->count; at-- > 0;)
        if (lines_key(list->passes[at].rows) == lines_key(wanted.rows) &&
            list->passes[at].copies == wanted.copies)
            return at;
    if (list->count == list->room)
        return -1;
    list->passes[list->count] = wanted;
    return list->count++;
}

static bool is_too_tight(const section *section, term term)
{
    return section->least_spread > 0 && lines_spread(term.rows) < section->least_spread;
}

static uint32_t *plane_of(const unit_state *state, int colour, int index)
{
    return state->waiting[colour].planes + (size_t)index * state->plane_cells;
}

static void add_term(unit_state *state, term term)
{
    weighing *weighing = &state->weighing;
    assert(weighing->terms < MAX_BATCH);
    for (int colour = HEAVY; colour <= LIGHT; colour++) {
        const int waited = state->waiting[colour].count;
        const int index = find_pass(state, colour, term);
        assert(index >= 0);
        uint32_t *plane = plane_of(state, colour, index);
        int pass = 0;
        while (pass < weighing->passes[colour] && weighing->planes[colour][pass] != plane)
            pass++;
        if (pass == weighing->passes[colour]) {
            weighing->planes[colour][weighing->passes[colour]++] = plane;
            if (colour == HEAVY)
                weighing->adds[pass] = index < waited;
        }
        weighing->pass_of[colour][weighing->terms] = (uint8_t)pass;
    }
    weighing->terms++;
}

/* ---- Matching ---------------------------------------------------------------------------- */

static const void *table_for(const unit_state *state, int colour, int role, line_set rows)
{
    const pass_list *list = &state->waiting[colour];
    const half_sets *half = list->target_rows;
    const unsigned shape = role == TARGETS && list->fan_size
                               ? half_for_colour(half, colour, half->list[list->fan_start])
                               : half_shape(rows.half[role]);
    return stage_find(&state->planner->stage,
                      table_name(state->section_index, colour, role, state->band[role], shape));
}

/* Adds a pass to the one that has the same queries and still lacks its member, or to a new one.
 * Returns how many there are then. */
static int gather_pass(unit_state *state, int colour, int index, int count)
{
    const pass_list *list = &state->waiting[colour];
    const line_set rows = list->passes[index].rows;
    const int member = list->fan_size ? member_of(list, colour, rows) : 0;
    assert(member >= 0 && member < (list->fan_size ? list->fan_size : 1));
    const fan_pass wanted = {.queries = table_for(state, colour, QUERIES, rows),
                             .targets = table_for(state, colour, TARGETS, rows),
                             .aim = aim_at(state->section->n, rows, list->fan_size)};
    fan_pass *pass = state->joined + (list->fan_size ? 0 : count);
    while (pass < state->joined + count &&
           (pass->targets != wanted.targets ||
            memcmp(&pass->aim, &wanted.aim, sizeof wanted.aim) != 0 || pass->members >> member & 1))
        pass++;
    if (pass == state->joined + count)
        state->joined[count++] = wanted;
    pass->members |= 1U << member;
    pass->planes[member] = plane_of(state, colour, index);
    pass->copies[member] = (uint8_t)list->passes[index].copies;
    return count;
}

/* Fills the planes of the light passes that wait, or sums the heavy ones' weighted cells. */
static uint128 match_waiting(unit_state *state, int colour)
{
    const pass_list *list = &state->waiting[colour];
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count = gather_pass(state, colour, i, count);
    const match_task task = {.kernel = state->planner->kernel,
                             .worker = state->worker,
                             .n = state->section->n,
                             .weighted = colour == HEAVY,
                             .method = state->section->methods[colour],
                             .ranges = state->weighing.ranges[colour],
                             .members = list->fan_size ? list->fan_size : 1,
                             .target_groups = state->weighing.target_groups,
                             .room = state->room,
                             .room_bytes = state->room_bytes};
    return match_passes(&task, state->joined, count);
}

/* ---- Counting ---------------------------------------------------------------------------- */

/* Counts the light cells of the terms from `first` on, for as many as there are planes. Returns
 * the first term that is left. */
static int count_light(unit_state *state, int first, int end)
{
    const section *section = state->section;
    pass_list *light = &state->waiting[LIGHT];
    if (!light->fan_size && end - first > batch_terms(section->n))
        end = first + batch_terms(section->n);
    light->count = 0;
    int next = first;
    for (; next < end; next++) {
        const term term = state->terms[next];
        state->first_needed[next] =
            is_too_tight(section, term) ? light->count : find_pass(state, LIGHT, term);
        if (state->first_needed[next] < 0)
            break;
    }
    for (int i = next - 1; i > first; i--)
        if (state->first_needed[i - 1] > state->first_needed[i])
            state->first_needed[i - 1] = state->first_needed[i];
    match_waiting(state, LIGHT);
    return next;
}

/* Weighs the heavy cells of as many terms as one batch holds. Returns the first that is left. */
static int weigh_batch(unit_state *state, int next, int end)
{
    weighing *weighing = &state->weighing;
    weighing->terms = weighing->passes[HEAVY] = weighing->passes[LIGHT] = 0;
    if (end - next > batch_terms(state->section->n))
        end = next + batch_terms(state->section->n);
    for (;
         next < end && weighing->passes[HEAVY] < MAX_PASSES && weighing->passes[LIGHT] < MAX_PASSES;
         next++)
        if (!is_too_tight(state->section, state->terms[next]))
            add_term(state, state->terms[next]);
    if (weighing->terms > 0)
        state->planner->kernel->weigh(weighing);
    return next;
}

/* How many heavy passes may wait, if the light passes from `needed` on must stay. */
static int heavy_room(const unit_state *state, int needed)
{
    const int below = state->first_light_plane + needed;
    return below < state->waiting[HEAVY].room ? below : state->waiting[HEAVY].room;
}

static unit_state *begin_unit(const empty_planner *planner, const unit *unit, const worker *self)
{
    const tile *tile = &planner->plan.tiles[unit->tile];
    const section *section = &planner->plan.sections[tile->section];
    const term *terms = stage_find(&planner->planner.stage, terms_name(unit->tile));
    const scratch_layout at = scratch_lay_out(section, sizeof(unit_state));
    char *scratch = self->scratch;
    unit_state *state = (unit_state *)(scratch + PASS_SCRATCH);
    state->planner = &planner->planner;
    state->section = section;
    state->section_index = tile->section;
    state->terms = terms;
    state->band = unit->band;
    state->worker = self;
    state->plane_cells = at.plane_cells;
    state->first_light_plane = at.first_light_plane;
    state->room = scratch + at.room;
    state->room_bytes = at.end - at.room;
    state->weighing =
        (weighing){.target_groups = section->groups[HEAVY][TARGETS][unit->band[TARGETS]].count,
                   .spare = (uint32_t *)(scratch + at.spare)};
    const int blocks = blocks_of(section->groups[HEAVY][QUERIES][unit->band[QUERIES]].count);
    for (int block = 0; block < blocks; block++)
        state->weighing.links[block] =
            stage_find(&planner->planner.stage, links_name(tile->section, unit->band, block));
    const class_limits limits = tile_limits(section, tile);
    for (int colour = HEAVY; colour <= LIGHT; colour++) {
        pass_list *list = &state->waiting[colour];
        const int class_id = tile->class_of[row_parity(section->heavy_is_black, colour, TARGETS)];
        list->count = 0;
        list->room = at.most_waiting[colour];
        list->planes = (uint32_t *)(scratch + at.planes[colour]);
        list->target_rows = section_rows(section, colour, TARGETS);
        list->fan_start = list->target_rows->class_start[class_id];
        list->fan_size =
            is_fanned(section, colour) ? half_fan_size(list->target_rows, class_id) : 0;
        for (int role = QUERIES; role <= TARGETS; role++) {
            const int band = unit->band[role];
            state->weighing.ranges[colour][role] =
                groups_below(section, colour, role, band, limits.kept[role]);
            if (colour == HEAVY)
                state->weighing.doubled[role] =
                    groups_below(section, colour, role, band, limits.doubled[role]);
        }
    }
    return state;
}

void unit_count(const planner *planner, uint64_t number, const worker *self, uint128 values[])
{
    const empty_planner *empty = (const empty_planner *)planner;
    const unit unit = plan_unit(&empty->plan, number);
    unit_state *state = begin_unit(empty, &unit, self);
    pass_list *heavy = &state->waiting[HEAVY];
    const int first = unit.term_range * unit_terms(state->section);
    const int after = first + unit_terms(state->section);
    const int terms = empty->plan.tiles[unit.tile].terms;
    const int end = after < terms ? after : terms;
    for (int next = first, counted = first; next < end && !worker_stopped(self);) {
        if (next == counted)
            counted = count_light(state, next, end);
        next = weigh_batch(state, next, counted);
        if (state->first_light_plane == 0) /* the weights have replaced all the light cells */
            counted = next;
        const int needed = next < counted ? state->first_needed[next] : 0;
        if (next == end || heavy->count + MAX_PASSES > heavy_room(state, needed)) {
            values[0] += match_waiting(state, HEAVY);
            heavy->count = 0;
        }
    }
}
