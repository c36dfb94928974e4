/* A group is the placements of a table that have the same columns. A band is some groups. */
#ifndef NQUEENS_CHECKERBOARD_GROUPS_H
#define NQUEENS_CHECKERBOARD_GROUPS_H

#include "checkerboard/lines.h"

enum { HEAVY, LIGHT }; /* the values of every `colour` */

/* A colour's queens on even columns are its queries; those on odd columns, its targets. So a
 * role is also the parity of its columns. */
enum { QUERIES = EVEN, TARGETS = ODD };

enum {
    MAX_GROUPS = 2048,      /* in a band */
    MAX_QUERY_GROUPS = 256, /* in a band of queries */
    MAX_MEMBERS = MAX_HALF  /* of a fan */
};

/* A range of groups, in two tiers. Queries from `split` on meet only targets from `split` on. */
typedef struct group_range {
    int first, split, end;
} group_range;

/* The column sets of one band that one colour counts in one role. */
typedef struct groups {
    int count, split;
    uint16_t *set;
    /* These serve to estimate the size of a table. */
    int takers[MAX_HALF];      /* by column: the sets that have it */
    int pairs_apart[MAX_HALF]; /* by distance: the pairs of columns in all the sets */
} groups;

static inline void groups_add(groups *groups, unsigned set)
{
    groups->set[groups->count++] = (uint16_t)set;
    for (unsigned rest = set; rest; rest &= rest - 1) {
        groups->takers[half_start(rest)]++;
        for (unsigned above = half_forward(rest) - 1; above; above &= above - 1)
            groups->pairs_apart[half_start(above)]++;
    }
}

/* Each queen past eight makes a group several times as large, so bands then narrow: by half for
 * the first, and to a quarter for each one more. The result may be 0. */
static inline int narrowed_band(int sets, int queens)
{
    return queens > 8 ? sets >> (2 * (queens - 8) - 1) : sets;
}

/* The parity of the rows on which a colour plays a role. */
static inline int row_parity(bool heavy_is_black, int colour, int role)
{
    return heavy_is_black ^ colour ^ role;
}

#endif
