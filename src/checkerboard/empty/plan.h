/* Cuts an empty board into numbered units. Checkpoints store these numbers, so a plan depends on N
 * and the numbering alone, and knows nothing of tables or kernels. */
#ifndef NQUEENS_CHECKERBOARD_EMPTY_PLAN_H
#define NQUEENS_CHECKERBOARD_EMPTY_PLAN_H

#include "checkerboard/empty/tiles.h"

enum { MAX_SECTIONS = MAX_HALF + 1 };

typedef struct empty_plan {
    int n, numbering;
    int section_count, tile_count;
    section *sections;
    tile *tiles; /* in the order of their units */
    uint64_t units, tapered_units;
} empty_plan;

/* A unit is one range of a tile's terms, on one band of columns for each role. */
typedef struct unit {
    int tile, term_range;
    int band[2];
} unit;

/* Returns false if memory runs out. The plan must be closed either way. */
bool plan_open(empty_plan *plan, int n, int numbering);
void plan_close(empty_plan *plan);

unit plan_unit(const empty_plan *plan, uint64_t number);

#endif
