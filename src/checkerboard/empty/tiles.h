/* A tile is the heavy colour's row sets whose halves lie in two given classes.
 * They share their tables. Each row set is one term of the sum. */
#ifndef NQUEENS_CHECKERBOARD_EMPTY_TILES_H
#define NQUEENS_CHECKERBOARD_EMPTY_TILES_H

#include "checkerboard/empty/section.h"
#include "checkerboard/weighing.h"

enum { MAX_TERMS = MAX_CLASS_SETS * MAX_CLASS_SETS };

typedef struct term {
    line_set rows;
    uint16_t copies; /* how many row sets it stands for, by symmetry: at most 4 */
} term;

typedef struct tile {
    int section;
    int class_of[2];        /* of the even and the odd rows */
    int terms, term_ranges; /* a range has unit_terms of them, and the last may have fewer */
    int bands[2];           /* how many of each role hold columns that it keeps */
    uint64_t first_unit;
} tile;

/* By transposition a tile keeps only columns whose classes are below `kept`, and counts twice
 * those whose classes are both below `doubled`. */
typedef struct class_limits {
    int kept[2], doubled[2]; /* by role */
} class_limits;

/* Describes a tile. Returns false if another tile stands for it. */
bool tile_describe(const section *section, int even_class, int odd_class, tile *tile);

class_limits tile_limits(const section *section, const tile *tile);

/* Writes the terms in an order in which neighbours share a colour's pass, and returns how many. */
int tile_terms(const section *section, const tile *tile, term *terms);

/* A batch is a whole cycle on an even board. On an odd
 * one, where fewer terms share a pass, it is as many as are sure to fit. */
static inline int batch_terms(int n) { return n & 1 || n == 0 ? MAX_PASSES : n; }

/* A unit takes one batch of terms, or all that meet one fan. */
static inline int unit_terms(const section *section)
{
    const int n = section->n;
    if (!section->fans || n < 2)
        return batch_terms(n);
    return half_width(n, EVEN) * half_width(n, ODD) * (n & 1 ? 1 : 2);
}

#endif
