/* The constants are nanoseconds. They were fitted to 166 boards of many kinds, from N=12 to 30, on
 * one core of Zen 3. The prediction was within a factor of 2.3 of every one. */
#include "checkerboard/board/cost.h"

#include <math.h>

static const double PLACEMENT = 17, PASS = 620;

/* For one cell whose groups are of this size. */
static double cell_cost(const board_section *section, int n, int colour, const double size[2])
{
    const double pairs = size[QUERIES] * size[TARGETS];
    if (!is_join(section->methods[colour]))
        return 0.014 + 0.014 * size[QUERIES] + 0.024 * size[TARGETS] + 0.0013 * pairs;
    const double tested = exp2((30 - sparseness_of(n, section->queens[colour])) / 6.0);
    return 0.65 + 0.014 * size[TARGETS] + 0.0014 * pairs * tested;
}

/* The tables in the middle of each list stand for all. */
static double side_cost(const board_plan *plan, int index, board_side side)
{
    const board_section *section = &plan->sections[index];
    const half_list *lists = section->lists;
    const board_unit middle = {index, {lists[QUERIES].slices / 2, lists[TARGETS].slices / 2}};
    double size[2], placements = 0, cells = 1, passes = 1;
    for (int role = QUERIES; role <= TARGETS; role++) {
        const half_list *rows = &lists[rows_list(side.colour, role)];
        const int tables = is_board_fan(section, side.colour, role) ? rows->slices : rows->count;
        const table_spec spec =
            board_table_spec(plan, board_table_name(&middle, side, role, tables / 2));
        size[role] = placements_in_table(&spec) / spec.members / spec.groups->count;
        placements += size[role] * rows->count * lists[role].count;
        cells *= rows->count * lists[role].count;
        passes *= tables * lists[role].slices;
    }
    return PLACEMENT * placements + PASS * passes +
           cells * cell_cost(section, plan->question.n, side.colour, size);
}

double board_seconds(const board_plan *plan)
{
    double cost = 0;
    for (int index = 0; index < plan->section_count; index++) {
        board_side sides[MAX_SIDES];
        for (int i = board_sides(&plan->sections[index], sides); i-- > 0;)
            cost += side_cost(plan, index, sides[i]);
    }
    return cost * 1e-9;
}
