/* What the units of an empty board need from their stage: tables, links and terms. */
#ifndef NQUEENS_CHECKERBOARD_EMPTY_ITEMS_H
#define NQUEENS_CHECKERBOARD_EMPTY_ITEMS_H

#include "checkerboard/empty/plan.h"
#include "checkerboard/placements.h"
#include "checkerboard/stage.h"

typedef struct empty_planner {
    planner planner;
    empty_plan plan;
} empty_planner;

/* The kinds before these are the tables of each colour and role. Each block of links is a kind. */
enum { TERMS_KIND = 4, LINKS_KIND };

/* A fan's table goes by its first member. */
static inline item_name table_name(int section, int colour, int role, int band, unsigned shape)
{
    return (item_name){(uint16_t)section, (uint16_t)(2 * colour + role), (uint16_t)band,
                       (uint16_t)shape};
}

static inline item_name links_name(int section, const int band[2], int block)
{
    return (item_name){(uint16_t)section, (uint16_t)(LINKS_KIND + block), (uint16_t)band[QUERIES],
                       (uint16_t)band[TARGETS]};
}

static inline item_name terms_name(int tile)
{
    return (item_name){0, TERMS_KIND, (uint16_t)(tile >> 16), (uint16_t)tile};
}

table_spec items_spec(const section *section, int colour, int role, int band, unsigned shape);

/* As `want` and `build` in stage.h. */
uint64_t items_want(planner *planner, uint64_t number);
nqueens_status items_build(const planner *planner, item_name name, const worker *self,
                           void **built);

/* Sets the plan's least and most memory. */
void items_measure(empty_planner *self);

#endif
