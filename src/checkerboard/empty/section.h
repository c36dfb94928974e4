/* A section of an empty board is the solutions whose heavy colour has one given number of queens.
 * It numbers the halves that those queens' rows and columns can have. */
#ifndef NQUEENS_CHECKERBOARD_EMPTY_SECTION_H
#define NQUEENS_CHECKERBOARD_EMPTY_SECTION_H

#include "checkerboard/groups.h"
#include "checkerboard/method.h"

enum {
    MAX_CLASS_SETS = 2 * MAX_HALF,
    MAX_CLASSES = 232, /* of 7 lines among 15 */
    MAX_BANDS = MAX_CLASSES
};

/* The heavy colour's halves of one parity, listed class by class. A class is closed under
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
    uint16_t *index_of; /* by set: its index in `list` */
} half_sets;

typedef struct section {
    int n;
    bool heavy_is_black;
    bool fans;        /* a unit takes enough terms for its targets to come in fans */
    int least_spread; /* heavy rows with a smaller lines_spread hold no placement */
    half_sets halves[2];
    method methods[2]; /* by colour: the only field in which a kernel has a say */
    /* [colour][role][band]. Classes fall toward `split` and rise after it, so the classes below
     * any limit are one range. */
    groups *groups[2][2];
    uint16_t *group_of[2][2]; /* [colour][role], by set: its group in its band */
    void *memory;
} section;

/* How finely a section is cut into units. */
typedef struct section_cut {
    bool fans;
    int band_sets[2]; /* by role: the most in a band, within the limits of groups.h */
} section_cut;

/* Opens a section that is all zeros. `size` is how many lines of each parity the heavy colour
 * takes. Returns false if memory runs out. It must be closed either way. */
bool section_open(section *section, int n, const int size[2], section_cut cut);
void section_close(section *section);

static inline int section_queens(const section *section)
{
    return section->halves[EVEN].size + section->halves[ODD].size;
}

static inline int section_colour_queens(const section *section, int colour)
{
    return colour == HEAVY ? section_queens(section) : section->n - section_queens(section);
}

/* Whether each table of its targets holds a whole fan of row sets, and not one shape. */
static inline bool is_fanned(const section *section, int colour)
{
    return is_join(section->methods[colour]) && section->fans;
}

static inline const half_sets *section_rows(const section *section, int colour, int role)
{
    return &section->halves[row_parity(section->heavy_is_black, colour, role)];
}

/* What that colour has where the heavy one has `set`, and the other way round. */
static inline unsigned half_for_colour(const half_sets *half, int colour, unsigned set)
{
    return colour == HEAVY ? set : set ^ half_full(half->width);
}

/* A fan is the rotations of a class's first set, which open its list. With their mirror images
 * they are the whole class. */
int half_fan_size(const half_sets *half, int class_id);

int half_class(const half_sets *half, unsigned set);

/* The groups whose class is below `limit`. */
group_range groups_below(const section *section, int colour, int role, int band, int limit);

/* The one column set, among those that slide into `columns`, that passes count. */
line_set section_representative(const section *section, line_set columns);

#endif
