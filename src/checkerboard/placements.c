/* Lists the placements of a sub-lattice, by bitboard backtracking. */
#include "checkerboard/tables.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Two rows and two columns at the same distance make an attack in 2 of every k * (k - 1)
 * arrangements. Were attacks independent, exp(-mean) of the arrangements would have none. */
double placements_expected(unsigned shape, const groups *groups)
{
    const int k = __builtin_popcount(shape);
    double arrangements = groups->count;
    for (int i = 2; i <= k; i++)
        arrangements *= i;
    if (k < 2 || groups->count == 0)
        return arrangements;
    int attacks = 0;
    for (unsigned rest = shape; rest; rest &= rest - 1)
        for (unsigned above = half_forward(rest) - 1; above; above &= above - 1)
            attacks += groups->pairs_apart[half_start(above)];
    return arrangements * exp(-2.0 * attacks / (groups->count * k * (k - 1)));
}

typedef struct search {
    int last;          /* the depth of the last row */
    int row[MAX_ROWS]; /* by depth */
    uint64_t (*marks)[MAX_HALF];
    const worker *worker;
    placements *found;
    size_t room;
    /* By the columns used: the columns that still lead to a group, or at the end its number. */
    uint16_t *onward;
} search;

static void plan_columns(const search *search, const groups *groups, int width)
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

static bool make_room(search *search)
{
    search->room *= 2;
    uint64_t *records = realloc(search->found->records, search->room * sizeof *records);
    if (records)
        search->found->records = records;
    return records;
}

/* `rising` has bit i + j for each queen, and `falling` bit j - i + MAX_HALF. */
static bool place(search *search, int depth, unsigned used, unsigned rising, unsigned falling,
                  uint64_t record)
{
    const int row = search->row[depth];
    const uint64_t *marks = search->marks[depth];
    unsigned open = search->onward[used] & ~(rising >> row | falling >> (MAX_HALF - row));
    if (depth < search->last) {
        for (; open; open &= open - 1) {
            const unsigned bit = open & -open;
            if (!place(search, depth + 1, used | bit, rising | bit << row,
                       falling | bit << (MAX_HALF - row), record | marks[half_start(open)]))
                return false;
        }
        return !worker_stopped(search->worker);
    }
    placements *found = search->found;
    if (found->count + MAX_HALF > search->room && !make_room(search))
        return false;
    uint64_t *next = found->records + found->count;
    for (; open; open &= open - 1) {
        const uint64_t group = search->onward[used | (open & -open)];
        *next++ = record | marks[half_start(open)] | group << GROUP_SHIFT;
    }
    found->count = (uint32_t)(next - found->records);
    return true;
}

bool placements_list(const table_recipe *recipe, uint64_t marks[MAX_ROWS][MAX_HALF],
                     const worker *self, placements *found)
{
    uint16_t onward[1 << MAX_HALF];
    search search = {.last = -1, .marks = marks, .worker = self, .found = found, .onward = onward};
    for (unsigned rest = recipe->shape; rest; rest &= rest - 1)
        search.row[++search.last] = half_start(rest);
    search.room = (size_t)placements_expected(recipe->shape, recipe->groups) + 2 * (size_t)MAX_HALF;
    *found = (placements){.records = malloc(search.room * sizeof *found->records)};
    if (!found->records)
        return false;
    if (recipe->shape) {
        plan_columns(&search, recipe->groups, recipe->section->halves[recipe->role].width);
        if (!place(&search, 0, 0, 0, 0, 0))
            return false;
    } else {
        found->records[found->count++] = 0; /* no queens have one placement */
    }
    for (uint32_t i = 0; i < found->count; i++)
        found->sizes[record_group(found->records[i])]++;
    return true;
}
