/* The tables that the units of a board need from their stage. */
#ifndef NQUEENS_CHECKERBOARD_BOARD_ITEMS_H
#define NQUEENS_CHECKERBOARD_BOARD_ITEMS_H

#include "checkerboard/board/plan.h"
#include "checkerboard/placements.h"
#include "checkerboard/stage.h"

typedef struct board_planner {
    planner planner;
    board_plan plan;
} board_planner;

/* One colour, perhaps with a queen on a tracked square. The tracked colour has tables of its own
 * for each such square, without the placements that this queen would attack. */
typedef struct board_side {
    int colour;
    int column; /* of that queen, or NO_COLUMN */
} board_side;

enum { NO_COLUMN = -1, MAX_SIDES = MAX_HALF + 1 };

/* Writes the side that is matched first, and then one for each value. Returns how many. */
int board_sides(const board_section *section, board_side sides[MAX_SIDES]);

static inline bool is_board_fan(const board_section *section, int colour, int role)
{
    return role == TARGETS && is_join(section->methods[colour]);
}

/* `rows` is the index of a half in its list, or of a slice if the table is a fan. */
static inline item_name board_table_name(const board_unit *unit, board_side side, int role,
                                         int rows)
{
    return (item_name){(uint16_t)unit->section,
                       (uint16_t)(4 * (side.column + 1) + 2 * side.colour + role),
                       (uint16_t)unit->slice[role], (uint16_t)rows};
}

table_spec board_table_spec(const board_plan *plan, item_name name);

/* As `want` and `build` in stage.h. */
uint64_t board_items_want(planner *planner, uint64_t number);
nqueens_status board_items_build(const planner *planner, item_name name, const worker *self,
                                 void **built);

/* Sets the plan's least and most memory. */
void board_items_measure(board_planner *self);

#endif
