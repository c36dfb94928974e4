/* Weighing turns the light cells of an empty board into the weight of each heavy cell.
 *
 * Passes count one representative of the column sets that slide into each other, so a heavy cell
 * has a link to a light one for each position of its columns. A link has 32 bits:
 *
 *      31                                   4 3                             0
 *     | BLOCK + the light cell's cell_index  | the heavy cell within its strip |
 *
 * A strip's list opens with one link for each of its cells in turn. If a cell meets nothing, the
 * upper field of that link is 0, which names a light cell that is always empty.
 */
#ifndef NQUEENS_CHECKERBOARD_WEIGHING_H
#define NQUEENS_CHECKERBOARD_WEIGHING_H

#include "checkerboard/plane.h"

/* A batch is the terms that are weighed together. */
enum {
    MAX_BATCH = CHECKERBOARD_MAX_N,
    MAX_PASSES = 16 /* of one colour in a batch: their counts of one cell fill 64 bytes */
};

/* The links of one block of heavy query groups. */
typedef struct links {
    const uint32_t *start; /* by target group, and one more: its first link */
    uint32_t list[];
} links;

typedef struct weighing {
    group_range ranges[2][2]; /* [colour][role] */
    group_range doubled[2];   /* by role: the heavy cells that transposition counts twice */
    int target_groups;
    int passes[2]; /* by colour */
    int terms;
    uint8_t pass_of[2][MAX_BATCH];  /* [colour][term] */
    const links *links[MAX_BLOCKS]; /* by block of heavy queries */

    uint32_t *planes[2][MAX_PASSES]; /* [colour][pass]: heavy ones may be among the light ones */
    bool adds[MAX_PASSES];           /* to the weights that an earlier batch left there */
    uint32_t *spare;                 /* room for MAX_PASSES planes */
} weighing;

#endif
