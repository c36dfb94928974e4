/* Lists the placements of a sub-lattice, by bitboard backtracking. */
#ifndef NQUEENS_CHECKERBOARD_PLACEMENTS_H
#define NQUEENS_CHECKERBOARD_PLACEMENTS_H

#include "checkerboard/groups.h"
#include "checkerboard/method.h"
#include "threads/pool.h"

/* What one table holds. */
typedef struct table_spec {
    int n, role;
    const groups *groups;
    uint16_t row_sets[MAX_MEMBERS]; /* one shape, or a fan as it lies on the board */
    int members;
    method method;
    bool forked;                /* see is_forked */
    uint16_t blocked[MAX_HALF]; /* by row: the columns where no queen may stand */
} table_spec;

typedef struct placements {
    uint64_t *records;
    uint16_t *labels; /* by record: its member * the band's groups + its group */
    uint32_t count;   /* below 2^31, or listing fails as if out of memory */
    /* In the worker's scratch: by group, its size on the member where it is largest, and room for
     * as many numbers again, and one more. */
    uint32_t *sizes, *spare;
} placements;

/* How many placements a table has: an estimate that errs on the high side. */
double placements_in_table(const table_spec *spec);

/* What a queen on row i and column j adds to a record, if she is the table's `depth`th. */
typedef uint64_t queen_bits_fn(int n, int depth, int i, int j);

/* The bits of her two diagonals in a target's record. */
queen_bits_fn target_bits;

/* The bytes of the worker's scratch that listing uses. They are too many for a caller's stack. */
enum { PLACEMENTS_SCRATCH = 128 << 10 };

/* Lists the record of each placement, in no order. Returns false if memory runs out or the pool
 * stops. The caller frees the list either way, which keeps its sizes. */
bool placements_list(const table_spec *spec, queen_bits_fn *queen_bits, const worker *self,
                     placements *found);
void placements_free(placements *found);

#endif
