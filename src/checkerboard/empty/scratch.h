/* How the units of one section divide a worker's scratch:
 *
 *     | PASS_SCRATCH | the unit's state | heavy planes       | spare planes | match_room |
 *                                             | light planes |
 *
 * The heavy planes fill up as the light ones are used, and so overwrite them.
 */
#ifndef NQUEENS_CHECKERBOARD_EMPTY_SCRATCH_H
#define NQUEENS_CHECKERBOARD_EMPTY_SCRATCH_H

#include "checkerboard/empty/tiles.h"

enum { MAX_WAITING = 2 * MAX_HALF * MAX_HALF + MAX_PASSES }; /* passes of one colour */

typedef struct scratch_layout {
    size_t plane_cells;
    int most_waiting[2];                /* by colour: how many planes it has */
    int first_light_plane;              /* among the heavy ones */
    size_t planes[2], spare, room, end; /* where each part starts, in bytes */
} scratch_layout;

scratch_layout scratch_lay_out(const section *section, size_t state_bytes);

#endif
