/* The placements of one sub-lattice, on one shape of rows and one band of columns.
 *
 * Row i and column j of a table are bit i of its shape and bit j of a group's set. Its
 * diagonals are i + j and j - i, whichever way a pass slides or reflects it on the board.
 */
#ifndef NQUEENS_CHECKERBOARD_TABLES_H
#define NQUEENS_CHECKERBOARD_TABLES_H

#include "checkerboard/section.h"
#include "run/pool.h"

/* A placement is one 64-bit record, with its group in the top bits.
 *
 * A lane has a bit for each diagonal that it takes: 2 * 27 at most, below bit 54.
 * A query has the column of each row in 4 bits, so a byte names a part of two rows. The spread
 * bound leaves 11 rows at most. The bits between are for sifting or for tallying. */
enum {
    GROUP_SHIFT = 64 - GROUP_BITS,
    CONTINUES_SHIFT = GROUP_SHIFT - 1, /* tallied queries: set unless the chunk opens its group */
    MAX_ROWS = 11,
    MAX_PARTS = (MAX_ROWS + 1) / 2,
    NO_PART = 0xff, /* matches no lane: fills the last chunk of a group */
    CHUNK = 4,      /* tallied queries come in whole chunks */
    MAX_PATH = 15
};

static inline int record_group(uint64_t record) { return (int)(record >> GROUP_SHIFT); }

/* Lanes have `directed` rising diagonals, then as many falling ones. */
static inline int directed_diagonals(int n) { return n > 1 ? n - 1 : 1; }
static inline int falling_origin(int n) { return half_width(n, EVEN) - 1; }

/* Which of a sifted query's diagonals have a bit in its record: the middle `length` each way. */
typedef struct signature {
    int shift, length;
    int first[2]; /* the lowest i + j, and the lowest j - i */
} signature;

/* The bit of a diagonal in the record, or 0 if it has none. */
static inline uint64_t signature_bit(const signature *signature, int falling, int diagonal)
{
    const int index = diagonal - signature->first[falling];
    if (index < 0 || index >= signature->length)
        return 0;
    return (uint64_t)1 << (signature->shift + falling * signature->length + index);
}

typedef struct queries {
    signature signature;
    const uint32_t *start; /* by group, and one more: its first record */
    uint64_t records[];
} queries;

/* All the lanes of a sifted slab take the diagonals on its path. */
typedef struct slab_path {
    uint8_t shared; /* how much of the path the slab before has too */
    uint8_t length;
    uint8_t diagonals[MAX_PATH];
} slab_path;

/* Lanes are bit-sliced into slabs. A slab has a vector for each diagonal, with a 1 for each
 * lane that leaves it free, and then one with a 1 for each lane that is in use. */
typedef struct lanes {
    const void *slabs;
    int split, end; /* the slabs of tier 1 */

    /* Tallied lanes lie in group order. Each group has whole bytes, one at least. */
    const uint32_t *start;    /* by group, and one more: its first byte */
    const uint8_t *continues; /* by byte: 0xff unless it opens its group */

    /* Sifted lanes lie in clusters that share diagonals, and in group order within a slab. */
    const uint16_t *group; /* by lane */
    const slab_path *paths;
} lanes;

typedef struct checkerboard_kernel checkerboard_kernel;

typedef struct table_recipe {
    const section *section;
    const groups *groups;
    int role;
    unsigned shape;
    bool sifted;
} table_recipe;

typedef struct placements {
    uint64_t *records;
    uint32_t count;
    uint32_t sizes[1 << GROUP_BITS]; /* by group */
} placements;

/* How many placements a table will have: an estimate that errs on the high side. */
double placements_expected(unsigned shape, const groups *groups);

/* Lists, in no order, the OR of the marks of each placement's squares, with its group. The
 * caller frees `records`. Returns false if memory runs out or the pool stops. */
bool placements_list(const table_recipe *recipe, uint64_t marks[MAX_ROWS][MAX_HALF],
                     const worker *self, placements *found);

/* Each returns one block for free(), or NULL as placements_list fails. `found` keeps the sizes. */
queries *queries_build(const table_recipe *recipe, const worker *self, placements *found);
lanes *lanes_build(const table_recipe *recipe, const checkerboard_kernel *kernel,
                   const worker *self, placements *found);

#endif
