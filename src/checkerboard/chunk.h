/* A chunk is the queries that go down a tree together: some groups from each of a few passes. */
#ifndef NQUEENS_CHECKERBOARD_CHUNK_H
#define NQUEENS_CHECKERBOARD_CHUNK_H

#include "checkerboard/method.h"
#include "checkerboard/pass.h"
#include "checkerboard/plane.h"

/* The passes that have the same queries, in the same place, on members of one tree. */
typedef struct fan_pass {
    const query_table *queries;
    const void *targets; /* a target_tree, or a target_table with one member if they are tallied */
    aim aim;
    unsigned members;
    uint32_t *planes[MAX_MEMBERS];
    uint8_t copies[MAX_MEMBERS];
} fan_pass;

/* Some query groups of one block, and the first of their seats. */
typedef struct chunk_piece {
    const fan_pass *pass;
    int first, end;
    int seat;
} chunk_piece;

/* Each query group of a chunk has a seat. With D diagonals each way, a query is then:
 *
 *      63    2D 2D-1                                         0
 *     |  seat  | its diagonals, as a target's record has them |
 */
enum { MAX_SEATS = 240 };

typedef struct chunk {
    const target_tree *tree;
    method method;
    bool weighted;
    int seat_shift, seats;
    int piece_count;
    chunk_piece *pieces;

    /* The targets that it meets: these members, with these groups. */
    unsigned members;
    int first_target, end_target, target_groups;

    /* In the order of their seats. The room after them is for those that outlast each fork. It
     * holds LEAST_SIEVE_ROOM at least, and a slab more may be read past its end. */
    uint64_t *queries, *room_end;
    size_t query_count;
    uint16_t *counts; /* counts_stride for each label; a block before them may be read too */
    const worker *worker;
} chunk;

/* Enough to halve at each fork, and still hold some queries at the deepest. */
enum { LEAST_SIEVE_ROOM = 16 << MAX_DEPTH };

/* There is a block more than the seats need, so that a block of counts may start at any seat. An
 * odd number of cache lines keeps the labels out of each other's cache sets. */
static inline size_t counts_stride(int seats)
{
    enum { LINE = 32 };
    return (size_t)((seats + BLOCK + LINE - 1) / LINE | 1) * LINE;
}

#endif
