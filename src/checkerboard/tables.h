/* The layout of tables, which the builders write and the kernels read.
 *
 * Row i and column j of a table are bit i of its shape and bit j of a group's set. Its
 * diagonals are i + j and j - i, whichever way a pass slides it on the board. While a table is
 * built, each placement is one record of 64 bits.
 */
#ifndef NQUEENS_CHECKERBOARD_TABLES_H
#define NQUEENS_CHECKERBOARD_TABLES_H

#include "checkerboard/groups.h"

enum { MAX_ROWS = 11 }; /* the spread bound leaves no sub-lattice with more */

/* ---- Queries ----------------------------------------------------------------------------- */

/* A tallied query's record has one byte, a part, for each two of its rows. That is the first
 * queen's column, plus the table's width times the second queen's.
 *
 *      63   55  54  53 51  44 43  36 35  28 27  20 19  12 11   4 3    0
 *     | group |  c |  | part | part | part | part | part | part |      |
 *     |       |    |  |   3  |   2  |   5  |   1  |   4  |   0  |      |
 *
 * Parts 0 to 2 are enough for six rows. Each is then alone in a 16-bit word, where it is already
 * the offset of a 16-byte mask. The bit c is set unless the query is the first of its group.
 *
 * A joined query's record has a bit for each diagonal that it takes:
 *
 *      63                       32 31             0
 *     | falling: j - i + MAX_HALF | rising: i + j  |
 */
enum {
    GROUP_SHIFT = 55,
    CONTINUES_SHIFT = GROUP_SHIFT - 1,
    MAX_PARTS = (MAX_ROWS + 1) / 2,
    PART_SCALE = 4,
    NO_PART = MAX_HALF * MAX_HALF, /* matches no target, and so serves as padding */
    SIEVE_SLACK = 8, /* a sieve reads and writes whole vectors, of up to so many records */
    QUERY_STEP = 4   /* tallying takes so many at once, all of one group */
};
static const int PART_SHIFTS[MAX_PARTS] = {4, 20, 36, 44, 12, 28};
_Static_assert(NO_PART <= UINT8_MAX, "a part fits its byte");

static inline int parts_for(int rows) { return rows ? (rows + 1) / 2 : 1; }

/* What fills the last step of a group, and the only step of an empty one. */
static inline uint64_t filler_query(int group)
{
    return (uint64_t)group << GROUP_SHIFT | (uint64_t)NO_PART << PART_SHIFTS[0];
}

static inline int record_group(uint64_t record) { return (int)(record >> GROUP_SHIFT); }

typedef struct query_table {
    const uint32_t *start;     /* by group, and one more: its first record */
    const uint64_t *diagonals; /* if it is tallied with forks: each query's record for a join */
    uint64_t records[];
} query_table;

/* ---- Targets ----------------------------------------------------------------------------- */

/* A target's record has a bit for each diagonal that it takes. With D diagonals each way:
 *
 *         2D    2D-1                             D D-1            0
 *     |  pad   | falling: j - i + falling_origin  | rising: i + j  |
 *
 * Only tallying has padding, which has all these bits. Its slab is the records transposed:
 *
 *     vectors 0 to 2D-1      a 1 for each target that leaves this diagonal free
 *     vector 2D              a 1 for each target that is not padding
 */
static inline int diagonals_each_way(int n) { return n > 1 ? n - 1 : 1; }
static inline int falling_origin(int n) { return half_width(n, EVEN) - 1; }

/* Byte shuffles stay within a run of 16 aligned bytes of a vector, so tallying sums within those
 * too. A segment is as much of one target group as lies in one run. */
enum { RUN_BYTES = 16 };
typedef struct segment {
    uint16_t group;
    /* Where its sums are once transposed: its last byte's place in the run, times the slab's
     * size, plus the run's start. */
    uint16_t sums;
} segment;

/* Whole slabs, whose targets all take the diagonals of a path. They lie in the order of their
 * groups, and each byte has only one group. */
typedef struct slab_leaf {
    uint64_t path;
    uint32_t first, end;
} slab_leaf;

typedef struct target_table {
    const void *slabs;
    const slab_leaf *leaves, *leaves_end;
    const uint8_t *continues; /* by byte: 0xff if it has the same group as the byte before */
    const segment *segments;
    const uint32_t *lists; /* by slab, and one more: its first segment */
} target_table;

/* ---- Trees of targets -------------------------------------------------------------------- */

/* All the targets below a fork take its diagonal. A leaf has a dictionary, whose entries are a few
 * diagonals each. Its targets name the entries that make up their diagonals, less those of the
 * forks above:
 *
 *      63    56       31    24 23    16 15                                      0
 *     | part 5 | ... | part 1 | part 0 | label: member * the band's groups + group |
 */
enum {
    LABEL_BITS = 16,
    MAX_ENTRIES = 255, /* a part with this value matches no query */
    MAX_ENTRY_WIDTH = (2 * MAX_ROWS + MAX_PARTS - 1) / MAX_PARTS,
    NO_DIAGONAL = 63, /* fills up a short entry */
    MAX_LEAF = 2048,
    MAX_DEPTH = 10
};
_Static_assert(2 * (CHECKERBOARD_MAX_N - 1) < NO_DIAGONAL, "a target fits its record");

/* A fork is followed by the nodes below it. */
typedef struct tree_node {
    uint32_t bytes; /* with its dictionary, or with all the nodes below */
    uint32_t first; /* of its records */
    uint16_t count; /* 0 in a fork */
    uint16_t entries;
    uint8_t parts, width, diagonal;
    _Alignas(uint32_t) uint8_t dictionary[];
} tree_node;

static inline const tree_node *node_after(const tree_node *node)
{
    return (const tree_node *)((const char *)node + node->bytes);
}

typedef struct target_tree {
    const tree_node *nodes, *end;
    uint64_t records[];
} target_tree;

#endif
