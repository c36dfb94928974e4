/* A worker's scratch:
 *
 *     | PASS_SCRATCH | passes | a plane for each term of a batch | match_room |
 */
#include "checkerboard/board/unit.h"

#include "checkerboard/match.h"
#include "checkerboard/spread.h"

enum {
    PLANES_START =
        PASS_SCRATCH + (sizeof(fan_pass[MAX_MEMBERS][MAX_MEMBERS]) / CACHE_LINE + 1) * CACHE_LINE
};

/* The terms that are matched together: some halves from each list of rows. */
typedef struct board_batch {
    const planner *planner;
    const board_section *section;
    const board_unit *unit;
    int first[LISTS], count[LISTS];
    size_t plane_cells;
    match_task task; /* all but what depends on the colour */
} board_batch;

static int largest_slice(const half_list *list) { return (list->count - 1) / list->slices + 1; }

/* Fans need all of a unit's terms at once. Without them, one plane stays in a near cache. */
static bool has_fans(const board_section *section)
{
    return is_join(section->methods[HEAVY]) || is_join(section->methods[LIGHT]);
}

static size_t plane_cells(const board_section *section)
{
    const int blocks = blocks_of(largest_slice(&section->lists[QUERIES]));
    return (size_t)(blocks * largest_slice(&section->lists[TARGETS]) | 1) * BLOCK;
}

static size_t planes_end(const board_section *section)
{
    const int terms = has_fans(section) ? largest_slice(&section->lists[ROWS + QUERIES]) *
                                              largest_slice(&section->lists[ROWS + TARGETS])
                                        : 1;
    return PLANES_START + (size_t)terms * plane_cells(section) * sizeof(uint32_t);
}

size_t board_unit_scratch(const board_plan *plan)
{
    size_t most = PASS_SCRATCH;
    for (int i = 0; i < plan->section_count; i++)
        for (int colour = HEAVY; colour <= LIGHT; colour++) {
            const board_section *section = &plan->sections[i];
            const table_spec queries = board_table_spec(
                plan, board_table_name(&(board_unit){.section = i}, (board_side){colour, NO_COLUMN},
                                       QUERIES, 0));
            const int labels = MAX_MEMBERS * largest_slice(&section->lists[TARGETS]);
            const size_t bytes = planes_end(section) + match_room(&queries, labels);
            most = bytes > most ? bytes : most;
        }
    return most;
}

static const void *table_of(const board_batch *batch, board_side side, int role, int half)
{
    const int list = rows_list(side.colour, role);
    const int rows = is_board_fan(batch->section, side.colour, role) ? batch->unit->slice[list]
                                                                     : batch->first[list] + half;
    return stage_find(&batch->planner->stage, board_table_name(batch->unit, side, role, rows));
}

/* As match_passes. */
static uint128 match_side(const board_batch *batch, board_side side, bool weighted)
{
    const board_section *section = batch->section;
    const int lists[2] = {rows_list(side.colour, QUERIES), rows_list(side.colour, TARGETS)};
    match_task task = batch->task;
    task.method = section->methods[side.colour];
    task.weighted = weighted;
    task.members = is_join(task.method) ? batch->count[lists[TARGETS]] : 1;
    char *scratch = task.worker->scratch;
    fan_pass *passes = (fan_pass *)(scratch + PASS_SCRATCH);
    int count = 0;
    for (int i = 0; i < batch->count[lists[QUERIES]]; i++)
        for (int j = 0; j < batch->count[lists[TARGETS]]; j++) {
            const unsigned rows = list_set(&section->lists[lists[QUERIES]], side.colour,
                                           batch->first[lists[QUERIES]] + i);
            const int parity = row_parity(section->heavy_is_black, side.colour, QUERIES);
            const int member = j % task.members;
            if (member == 0)
                passes[count++] = (fan_pass){.queries = table_of(batch, side, QUERIES, i),
                                             .targets = table_of(batch, side, TARGETS, j),
                                             .aim = aim_in_place(task.n, rows, parity),
                                             .members = half_full(task.members)};
            const int term = side.colour == HEAVY ? i * batch->count[ROWS + TARGETS] + j
                                                  : j * batch->count[ROWS + TARGETS] + i;
            passes[count - 1].planes[member] =
                (uint32_t *)(scratch + PLANES_START) + (size_t)term * batch->plane_cells;
            passes[count - 1].copies[member] = 1;
        }
    return match_passes(&task, passes, count);
}

/* Leaves out the groups that are too tight even with the widest of the batch's other halves.
 * Returns false if that is all of them. */
static bool cut_ranges(const board_batch *batch, group_range ranges[2])
{
    const half_list *lists = batch->section->lists;
    int spare = -least_moment(batch->section->queens[HEAVY]);
    for (int i = 0; i < LISTS; i++)
        spare += list_moment(&lists[i], batch->first[i]);
    for (int role = QUERIES; role <= TARGETS && spare >= 0; role++) {
        const int least = list_moment(&lists[role], batch->first[role]) - spare;
        int end = batch->count[role];
        while (list_moment(&lists[role], batch->first[role] + end - 1) < least)
            end--;
        ranges[role] = (group_range){0, end, end};
    }
    return spare >= 0;
}

static void count_batch(board_batch *batch, const question *question, uint128 values[])
{
    board_side sides[MAX_SIDES];
    const int count = board_sides(batch->section, sides);
    /* A heavy cell could in theory pass the 32 bits of a weight, while a light one cannot. If that
     * happens to the first side, each of the other sides serves as its weights instead. */
    const bool fits = match_side(batch, sides[0], false) == 0;
    for (int i = 1; i < count; i++) {
        if (!fits)
            match_side(batch, sides[i], false);
        const int row = batch->section->tracked_row, column = sides[i].column;
        values[column == NO_COLUMN ? 0 : question_value_at(question, row, column)] +=
            match_side(batch, sides[fits ? i : 0], true);
    }
}

void board_unit_count(const planner *planner, uint64_t number, const worker *self, uint128 values[])
{
    const board_plan *plan = &((const board_planner *)planner)->plan;
    if (plan->units == 0)
        return;
    const board_unit unit = board_plan_unit(plan, number);
    const board_section *section = &plan->sections[unit.section];
    board_batch whole = {planner, section, &unit, .plane_cells = plane_cells(section)};
    for (int i = 0; i < LISTS; i++) {
        whole.first[i] = slice_start(&section->lists[i], unit.slice[i]);
        whole.count[i] = slice_start(&section->lists[i], unit.slice[i] + 1) - whole.first[i];
    }
    group_range ranges[2];
    whole.task = (match_task){.kernel = planner->kernel,
                              .worker = self,
                              .n = plan->question.n,
                              .ranges = ranges,
                              .target_groups = whole.count[TARGETS],
                              .room = (char *)self->scratch + planes_end(section),
                              .room_bytes = planner->base.scratch_bytes - planes_end(section)};
    const bool at_once = has_fans(section);
    const int across = whole.count[ROWS + TARGETS];
    const int batches = at_once ? 1 : whole.count[ROWS + QUERIES] * across;
    for (int i = 0; i < batches && !worker_stopped(self); i++) {
        board_batch batch = whole;
        if (!at_once) {
            batch.first[ROWS + QUERIES] += i / across;
            batch.first[ROWS + TARGETS] += i % across;
            batch.count[ROWS + QUERIES] = batch.count[ROWS + TARGETS] = 1;
        }
        if (cut_ranges(&batch, ranges))
            count_batch(&batch, &plan->question, values);
    }
}
