#include "checkerboard/placements.h"

#include "checkerboard/tables.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Bregman's bound: a row with d of a group's columns open adds a factor of d! ^ (1 / d) at most.
 * Leaves the share of the squares that are open in `open_share`. */
static double arrangements_of(const table_spec *spec, unsigned rows, double *open_share)
{
    const int k = __builtin_popcount(rows);
    double arrangements = 1;
    int whole_rows = 0;
    *open_share = 0;
    for (; rows; rows &= rows - 1) {
        double open = k;
        for (unsigned rest = spec->blocked[half_start(rows)]; rest; rest &= rest - 1)
            open -= (double)spec->groups->takers[half_start(rest)] / spec->groups->count;
        whole_rows += open == k;
        if (open < k)
            arrangements *= open > 1 ? pow(tgamma(open + 1), 1 / open) : fmax(open, 0);
        *open_share += open / (k * k);
    }
    double factorial = 1;
    for (int i = 2; i <= k; i++)
        factorial *= i;
    return whole_rows == k ? factorial : arrangements * pow(factorial, (double)whole_rows / k);
}

/* Two rows and two columns at the same distance make an attack in 2 of every k * (k - 1)
 * arrangements. Were attacks independent, exp(-mean) of the arrangements would have none. */
static double placements_on(const table_spec *spec, unsigned rows)
{
    const groups *groups = spec->groups;
    const int k = __builtin_popcount(rows);
    if (k < 2 || groups->count == 0)
        return groups->count;
    int attacks = 0;
    for (unsigned rest = rows; rest; rest &= rest - 1)
        for (unsigned above = half_forward(rest) - 1; above; above &= above - 1)
            attacks += groups->pairs_apart[half_start(above)];
    double open = 0;
    const double arrangements = groups->count * arrangements_of(spec, rows, &open);
    return arrangements * exp(-2 * open * attacks / (groups->count * k * (k - 1)));
}

double placements_in_table(const table_spec *spec)
{
    double expected = 0;
    for (int member = 0; member < spec->members; member++)
        expected += placements_on(spec, spec->row_sets[member]);
    return expected;
}

uint64_t target_bits(int n, int depth, int i, int j)
{
    (void)depth;
    const int each_way = diagonals_each_way(n);
    const int falling = falling_origin(n) + j - i;
    assert(i + j < each_way && falling >= 0 && falling < each_way);
    return (uint64_t)1 << (i + j) | (uint64_t)1 << (each_way + falling);
}

/* Some rows placed, and the columns still to try in the next. */
typedef struct partial_placement {
    uint64_t record;
    uint32_t rising, falling; /* bit i + j, and bit j - i + MAX_HALF, for each queen */
    uint32_t used, open;
} partial_placement;

/* A depth-first search mispredicts at most nodes. A sweep over this many does not. */
enum { SWEEP = 64 };

typedef struct row_stack {
    int row, count;
    uint32_t blocked;
    partial_placement partials[2 * SWEEP];
} row_stack;

typedef struct placement_search {
    int last; /* the depth of the last row */
    uint64_t queen_bits[MAX_ROWS][MAX_HALF];
    const worker *worker;
    placements *found;
    size_t room;
    /* By the columns used: the columns that still lead to a group, or at the end its number. */
    uint16_t onward[1 << MAX_HALF];
    row_stack stacks[MAX_ROWS + 1];
    uint32_t sizes[MAX_GROUPS], spare[MAX_GROUPS + 1];
} placement_search;

_Static_assert(sizeof(placement_search) <= PLACEMENTS_SCRATCH, "the search fits its scratch");

static void plan_columns(placement_search *search, const groups *groups, int width)
{
    memset(search->onward, 0, sizeof *search->onward << width);
    for (int group = 0; group < groups->count; group++)
        search->onward[groups->set[group]] = 1;
    for (unsigned set = half_full(width); set > 0; set--)
        for (unsigned rest = search->onward[set] ? set : 0; rest; rest &= rest - 1)
            search->onward[set ^ (rest & -rest)] |= (uint16_t)(rest & -rest);
    for (int group = 0; group < groups->count; group++)
        search->onward[groups->set[group]] = (uint16_t)group;
}

static bool make_room(placement_search *search, size_t room)
{
    search->room = room;
    if (search->room > INT32_MAX)
        return false;
    uint64_t *records = realloc(search->found->records, search->room * sizeof *records);
    if (records)
        search->found->records = records;
    uint16_t *labels = realloc(search->found->labels, search->room * sizeof *labels);
    if (labels)
        search->found->labels = labels;
    return records && labels;
}

/* Places a queen on each of the newest SWEEP partial placements of a row. */
static inline void sweep(placement_search *search, int depth, bool is_last)
{
    row_stack *here = &search->stacks[depth];
    row_stack *next = here + 1;
    const uint64_t *queen_bits = search->queen_bits[depth];
    const int row = here->row;
    const int next_row = is_last ? 0 : next->row;
    const uint32_t blocked = is_last ? 0 : next->blocked;
    const partial_placement *end = here->partials + here->count;
    partial_placement *kept = here->partials + (here->count > SWEEP ? here->count - SWEEP : 0);
    partial_placement *child = next->partials + next->count;
    uint64_t *record = search->found->records + search->found->count;
    uint16_t *label = search->found->labels + search->found->count;
    for (const partial_placement *each = kept; each < end; each++) {
        partial_placement at = *each;
        const unsigned bit = at.open & -at.open;
        at.open ^= bit;
        *kept = at;
        kept += at.open != 0;
        at.record += queen_bits[__builtin_ctz(bit)];
        at.used |= bit;
        if (is_last) {
            *record++ = at.record;
            *label++ = search->onward[at.used];
            continue;
        }
        at.rising |= bit << row;
        at.falling |= bit << (MAX_HALF - row);
        at.open = search->onward[at.used] &
                  ~(blocked | at.rising >> next_row | at.falling >> (MAX_HALF - next_row));
        *child = at;
        child += at.open != 0;
    }
    here->count = (int)(kept - here->partials);
    next->count = (int)(child - next->partials);
    search->found->count = (uint32_t)(record - search->found->records);
}

/* Sweeps a row while its stack holds `least`, and keeps each later stack under one sweep. */
static bool drain(placement_search *search, int depth, int least)
{
    while (search->stacks[depth].count >= least)
        if (depth < search->last) {
            sweep(search, depth, false);
            if (worker_stopped(search->worker) || !drain(search, depth + 1, SWEEP))
                return false;
        } else {
            if (search->found->count + SWEEP > search->room && !make_room(search, 2 * search->room))
                return false;
            sweep(search, depth, true);
        }
    return true;
}

/* Adds the placements on the rows that the stacks are set to. */
static bool list_rows(placement_search *search)
{
    placements *found = search->found;
    if (search->last < 0) { /* no queens have one placement */
        found->records[found->count] = 0;
        found->labels[found->count++] = 0;
        return true;
    }
    row_stack *top = search->stacks;
    top->partials[0] = (partial_placement){.open = search->onward[0] & ~top->blocked};
    top->count = top->partials[0].open != 0;
    for (int depth = 0; depth <= search->last; depth++)
        if (!drain(search, depth, 1))
            return false;
    return true;
}

/* Turns the groups of the records from `first` on into the labels of one member. */
static void label_member(placements *found, uint32_t first, int member, int groups)
{
    uint32_t *sizes = memset(found->spare, 0, (size_t)groups * sizeof *sizes);
    for (uint32_t i = first; i < found->count; i++) {
        sizes[found->labels[i]]++;
        found->labels[i] = (uint16_t)(found->labels[i] + member * groups);
    }
    for (int group = 0; group < groups; group++)
        found->sizes[group] =
            sizes[group] > found->sizes[group] ? sizes[group] : found->sizes[group];
}

bool placements_list(const table_spec *spec, queen_bits_fn *queen_bits, const worker *self,
                     placements *found)
{
    placement_search *search = self->scratch;
    search->worker = self;
    search->found = found;
    *found = (placements){.sizes = search->sizes, .spare = search->spare};
    memset(found->sizes, 0, (size_t)spec->groups->count * sizeof *found->sizes);
    if (!make_room(search, (size_t)placements_in_table(spec) + SWEEP))
        return false;
    const int width = half_width(spec->n, spec->role);
    plan_columns(search, spec->groups, width);
    for (int member = 0; member < spec->members; member++) {
        assert(__builtin_popcount(spec->row_sets[member]) <= MAX_ROWS);
        assert(spec->groups->count == 0 || __builtin_popcount(spec->row_sets[member]) ==
                                               __builtin_popcount(spec->groups->set[0]));
        search->last = -1;
        for (unsigned rest = spec->row_sets[member]; rest; rest &= rest - 1) {
            const int depth = ++search->last;
            search->stacks[depth].row = half_start(rest);
            search->stacks[depth].blocked = spec->blocked[half_start(rest)];
            search->stacks[depth + 1].count = 0;
            for (int j = 0; j < width; j++)
                search->queen_bits[depth][j] = queen_bits(spec->n, depth, half_start(rest), j);
        }
        const uint32_t first = found->count;
        if (!list_rows(search))
            return false;
        label_member(found, first, member, spec->groups->count);
    }
    return true;
}

void placements_free(placements *found)
{
    free(found->records);
    free(found->labels);
}
