/* Cuts any board into numbered units. Checkpoints store these numbers, so a plan depends on the
 * question alone.
 *
 * Nothing slides here, so every choice of rows and columns is counted where it lies. The heavy
 * colour's lines come from four lists of halves. Each list is cut into slices, and a unit takes one
 * slice of each. A slice of columns is a band.
 */
#ifndef NQUEENS_CHECKERBOARD_BOARD_PLAN_H
#define NQUEENS_CHECKERBOARD_BOARD_PLAN_H

#include "base/board.h"
#include "checkerboard/groups.h"
#include "checkerboard/method.h"
#include "engine/shuffle.h"

/* The lists: the columns of each role, and then the rows on which the heavy colour plays it. */
enum { ROWS = 2, LISTS = 4 };

/* The halves that leave each of their lines to a colour that has a square there. */
typedef struct half_list {
    int width, size; /* how many lines there are, and how many the heavy colour takes */
    int count, slices;
    /* The set in the low 16 bits, and its half_moment above them. The widest come first. */
    uint32_t *entries;
} half_list;

/* The solutions in which each colour has so many queens. If squares are tracked, it is only those
 * that have a queen on a tracked square of one row and one colour. */
typedef struct board_section {
    bool heavy_is_black;
    int queens[2]; /* by colour */
    int tracked_row, tracked_colour;
    uint32_t tracked; /* the columns of those squares, or 0 */
    half_list lists[LISTS];
    uint64_t first_unit, units;

    /* A kernel has a say in these, which are the planner's. */
    method methods[2];    /* by colour */
    groups *groups[2][2]; /* [colour][role][band] */
} board_section;

typedef struct board_plan {
    question question; /* masked, even if the board is empty */
    int section_count;
    board_section *sections;
    uint64_t units;
    uint64_t run; /* so many neighbours stay together in the shuffle, since they share tables */
    shuffle order;
} board_plan;

typedef struct board_unit {
    int section;
    int slice[LISTS];
} board_unit;

/* Returns false if memory runs out. The plan must be closed either way. It may have no units. */
bool board_plan_open(board_plan *plan, const question *question);
void board_plan_close(board_plan *plan);

board_unit board_plan_unit(const board_plan *plan, uint64_t number);

static inline int slice_start(const half_list *list, int slice)
{
    return list->count * slice / list->slices;
}

/* What a colour has of an entry's lines. */
static inline unsigned list_set(const half_list *list, int colour, int index)
{
    return (list->entries[index] ^ (colour == HEAVY ? 0 : UINT32_MAX)) & half_full(list->width);
}

static inline int list_moment(const half_list *list, int index)
{
    return (int)(list->entries[index] >> 16);
}

/* The light colour has its targets on the rows where the heavy one has its queries. */
static inline int rows_list(int colour, int role) { return ROWS + (colour ^ role); }

#endif
