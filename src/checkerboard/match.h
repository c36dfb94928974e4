/* Matches some passes of one colour, by any method. */
#ifndef NQUEENS_CHECKERBOARD_MATCH_H
#define NQUEENS_CHECKERBOARD_MATCH_H

#include "checkerboard/kernel.h"
#include "checkerboard/placements.h"

/* What those passes share. */
typedef struct match_task {
    const checkerboard_kernel *kernel;
    const worker *worker;
    int n;
    method method;
    bool weighted;              /* the planes hold weights; or else they are to get the cells */
    const group_range *ranges;  /* by role */
    int members, target_groups; /* of each table of targets */
    void *room;                 /* at least match_room bytes */
    size_t room_bytes;
} match_task;

/* The method for a colour with so many queens: the one that is asked for, or else the fastest. */
method match_method(method asked, const checkerboard_kernel *kernel, int n, int queens);

/* The room that suits tables of queries like this one, and targets with so many labels. */
size_t match_room(const table_spec *like, int labels);

/* If the task is weighted, returns the sum of each cell times its weight, times its pass's copies.
 * If not, writes the cells to the planes, and returns 0 unless one has reached 2^31, which takes
 * more than 16 queens. Reorders the passes. */
uint128 match_passes(const match_task *task, fan_pass *passes, int count);

#endif
