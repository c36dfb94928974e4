/* A section is the solutions whose heavy colour has one given number of queens.
 * It numbers the half-sets of lines that those queens can stand on. */
#ifndef NQUEENS_CHECKERBOARD_SECTION_H
#define NQUEENS_CHECKERBOARD_SECTION_H

#include "checkerboard/lines.h"

enum { HEAVY, LIGHT };
enum { WHITE, BLACK };

/* A colour's queens on even columns are its queries; those on odd columns, its lanes. So a
 * role is also the parity of its columns. */
enum { QUERIES = EVEN, LANES = ODD };

enum {
    GROUP_BITS = 9, /* a band has at most 512 groups */
    MAX_CLASS_SETS = 2 * MAX_HALF,
    MAX_CLASSES = 133, /* of 7 lines among 14 */
    MAX_BANDS = 64
};

/* The heavy colour's half-sets of one parity, listed class by class. A class is closed under
 * rotation and reversal, so no slide leaves it. The light colour has their complements. */
typedef struct half_sets {
    int width, size;
    int classes;
    int class_start[MAX_CLASSES + 1];
    /* The classes that tie with each one when rows are compared with columns. */
    int tie_start[MAX_CLASSES], tie_end[MAX_CLASSES];
    int bands; /* runs of classes: a unit takes one band of each parity as its columns */
    int band_start[MAX_BANDS + 1];
    uint16_t *list;
    uint16_t *position; /* by set: where it stands in `list` */
} half_sets;

/* A range of groups, in two tiers. Queries from `split` on meet only lanes from `split` on. */
typedef struct window {
    int first, split, end;
} window;

/* The column sets of one band that one colour counts in one role: its groups. Classes fall
 * toward `split` and rise after it, so the classes below any limit are one window. */
typedef struct groups {
    int count, split;
    const uint16_t *set;
    const uint8_t *class_of;
    int pairs_apart[MAX_HALF]; /* by distance: the pairs of columns in all the sets */
} groups;

typedef struct section {
    int n;
    int heavy_colour;
    bool slides;      /* false: reuse no count for another position of the same lines */
    bool fans;        /* a unit takes enough terms for its heavy lanes to come in fans */
    int least_spread; /* heavy rows with a smaller lines_spread hold no placement */
    half_sets halves[2];
    groups groups[2][2][MAX_BANDS]; /* [weight][role][band] */
    uint16_t *group_of[2][2];       /* [weight][role], by set: its group in its band */
    void *memory;
} section;

/* `size` is how many lines of each parity the heavy colour takes. False if memory runs out. */
bool section_open(section *section, int n, const int size[2], bool slides, bool fans);
void section_close(section *section);

static inline int section_queens(const section *section)
{
    return section->halves[EVEN].size + section->halves[ODD].size;
}

/* The parity of the rows on which the colour of that weight plays that role. */
static inline int section_row_parity(const section *section, int weight, int role)
{
    return section->heavy_colour ^ weight ^ role;
}

/* What the colour of that weight has where the heavy one has `set`, and the other way round. */
static inline unsigned half_for_weight(const half_sets *half, int weight, unsigned set)
{
    return weight == HEAVY ? set : set ^ half_full(half->width);
}

/* A fan is the rotations of a class's first set, which open its list. With their mirror images
 * they are the whole class. */
int half_fan_size(const half_sets *half, int class_id);

int half_class(const half_sets *half, unsigned set);

/* The groups whose class is below `limit`. */
window groups_below(const groups *groups, int limit);

/* The one column set, among those that slide into `columns`, that passes count. */
lines section_representative(const section *section, lines columns);

#endif
