/* A pass matches the queries of one colour on one row set against its targets. */
#ifndef NQUEENS_CHECKERBOARD_PASS_H
#define NQUEENS_CHECKERBOARD_PASS_H

#include "checkerboard/tables.h"
#include "threads/pool.h"

/* The queries' square (i, j) lies on the targets' rising diagonal origin[0] + j + slope * i, and
 * on their falling diagonal origin[1] + j - slope * i. */
typedef struct aim {
    int origin[2], slope;
    unsigned shape; /* the values of i */
} aim;

/* A pass that is tallied. */
typedef struct pass {
    const query_table *queries;
    const target_table *targets;
    aim aim;
    group_range ranges[2]; /* by role: the groups to match */
    int target_groups;     /* in the whole band: the width of a plane */
    int n;
    bool rare; /* so few pairs match that it pays to expect none twice: see count_step */
    /* If the targets have forks, this is for the sieved queries. It holds the largest group, and
     * twice SIEVE_SLACK more. */
    uint64_t *room;
    size_t room_records;
    const worker *worker;
} pass;

/* Kernels use so many bytes at the start of a worker's scratch, most of them for masks. */
enum { PASS_SCRATCH = 128 << 10 };

/* Lays tables onto a colour's rows, given so that the queries' are the even half. The queries'
 * table is that of their shape, and so is the targets' unless it is a fan. */
aim aim_at(int n, line_set rows, bool fanned);

/* For tables that both lie as they do on the board. `parity` is that of the queries' rows. */
aim aim_in_place(int n, unsigned query_rows, int parity);

#endif
