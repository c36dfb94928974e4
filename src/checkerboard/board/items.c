#include "checkerboard/board/items.h"

#include "checkerboard/build.h"

/* The colour that no tracked square changes goes first, so that all the values share its cells. */
int board_sides(const board_section *section, board_side sides[MAX_SIDES])
{
    int count = 0;
    sides[count++] = (board_side){section->tracked ? !section->tracked_colour : LIGHT, NO_COLUMN};
    if (!section->tracked)
        sides[count++] = (board_side){HEAVY, NO_COLUMN};
    for (uint32_t rest = section->tracked; rest; rest &= rest - 1)
        sides[count++] = (board_side){section->tracked_colour, half_start(rest)};
    return count;
}

table_spec board_table_spec(const board_plan *plan, item_name name)
{
    const board_section *section = &plan->sections[name.section];
    const int role = name.kind % 2, colour = name.kind / 2 % 2, column = name.kind / 4 - 1;
    const half_list *rows = &section->lists[rows_list(colour, role)];
    const bool fan = is_board_fan(section, colour, role);
    const int first = fan ? slice_start(rows, name.which) : name.which;
    table_spec spec = {.n = plan->question.n,
                       .role = role,
                       .groups = &section->groups[colour][role][name.band],
                       .members = fan ? slice_start(rows, name.which + 1) - first : 1,
                       .method = section->methods[colour],
                       .forked = is_forked(section->methods[colour], section->queens[colour])};
    for (int member = 0; member < spec.members; member++)
        spec.row_sets[member] = (uint16_t)list_set(rows, colour, first + member);
    question board = plan->question;
    if (column != NO_COLUMN)
        question_fix_queen(&board, section->tracked_row, column);
    for (int row = row_parity(section->heavy_is_black, colour, role); row < board.n; row += 2)
        spec.blocked[row / 2] = half_of(all_columns(board.n) & ~board.allowed[row], role);
    return spec;
}

/* Returns the bytes of a unit's tables of one role of a side. If there is a stage, asks it for
 * them, unless it has them. */
static uint64_t side_tables(const board_planner *self, const board_unit *unit, board_side side,
                            int role, stage *stage)
{
    const board_section *section = &self->plan.sections[unit->section];
    const half_list *rows = &section->lists[rows_list(side.colour, role)];
    const int slice = unit->slice[rows_list(side.colour, role)];
    const bool fan = is_board_fan(section, side.colour, role);
    const int end = fan ? slice + 1 : slice_start(rows, slice + 1);
    uint64_t sum = 0;
    for (int i = fan ? slice : slice_start(rows, slice); i < end; i++) {
        const item_name name = board_table_name(unit, side, role, i);
        if (stage && stage_has(stage, name))
            break;
        const table_spec spec = board_table_spec(&self->plan, name);
        const uint64_t bytes = table_bytes(&spec, self->planner.kernel);
        if (stage)
            stage_want(stage, name, bytes);
        sum += bytes;
    }
    return sum;
}

uint64_t board_items_want(planner *planner, uint64_t number)
{
    const board_planner *self = (const board_planner *)planner;
    if (self->plan.units == 0)
        return number + 1;
    const board_unit unit = board_plan_unit(&self->plan, number);
    board_side sides[MAX_SIDES];
    for (int i = board_sides(&self->plan.sections[unit.section], sides); i-- > 0;)
        for (int role = QUERIES; role <= TARGETS; role++)
            side_tables(self, &unit, sides[i], role, &planner->stage);
    return number + 1;
}

nqueens_status board_items_build(const planner *planner, item_name name, const worker *self,
                                 void **built)
{
    const table_spec spec = board_table_spec(&((const board_planner *)planner)->plan, name);
    placements found;
    *built = table_build(&spec, planner->kernel, self, &found);
    return *built ? NQUEENS_OK : NQUEENS_SYSTEM;
}

/* There are too many tables to measure each. Those of a few units, from the widest halves to the
 * tightest, stand for the rest. Adds to the most memory, and returns the bytes of the largest. */
static uint64_t measure_side(board_planner *self, int index, board_side side, int role)
{
    enum { SAMPLES = 3 };
    const half_list *lists = self->plan.sections[index].lists;
    uint64_t largest = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
        board_unit unit = {.section = index};
        for (int i = 0; i < LISTS; i++)
            unit.slice[i] = (lists[i].slices - 1) * sample / (SAMPLES - 1);
        const uint64_t bytes = side_tables(self, &unit, side, role, NULL);
        largest = bytes > largest ? bytes : largest;
    }
    self->planner.base.most_memory +=
        largest * (uint64_t)(lists[role].slices * lists[rows_list(side.colour, role)].slices);
    return largest;
}

void board_items_measure(board_planner *self)
{
    plan *base = &self->planner.base;
    for (int index = 0; index < self->plan.section_count; index++) {
        uint64_t unit = 0;
        board_side sides[MAX_SIDES];
        for (int i = board_sides(&self->plan.sections[index], sides); i-- > 0;)
            for (int role = QUERIES; role <= TARGETS; role++)
                unit += measure_side(self, index, sides[i], role);
        base->least_memory = unit > base->least_memory ? unit : base->least_memory;
    }
}
