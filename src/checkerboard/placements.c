/* Lists the placements of a sub-lattice, by bitboard backtracking. */
#include "checkerboard/tables.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Two rows and two columns at the same distance make an attack in 2 of every k * (k - 1)
 * arrangements. Were attacks independent, exp(-mean) of the arrangements would have none. */
double placements_expected(unsigned rows, const groups *groups)
{
    const int k = __builtin_popcount(rows);
    double arrangements = groups->count;
    for (int i = 2; i <= k; i++)
        arrangements *= i;
    if (k < 2 || groups->count == 0)
        return arrangements;
    int attacks = 0;
    for (unsigned rest = rows; rest; rest &= rest - 1)
        for (unsigned above = half_forward(rest) - 1; above; above &= above - 1)
            attacks += groups->pairs_apart[half_start(above)];
    return arrangements * exp(-2.0 * attacks / (groups->count * k * (k - 1)));
}

double placements_in_table(const table_recipe *recipe)
{
    double expected = 0;
    for (int member = 0; member < recipe->members; member++)
        expected += placements_expected(recipe->row_sets[member], recipe->groups);
    return expected;
}

/* Some rows placed, and the columns still to try in the next. */
typedef struct partial {
    uint64_t record;
    uint32_t rising, falling; /* bit i + j, and bit j - i + MAX_HALF, for each queen */
    uint32_t used, open;
} partial;

/* A depth-first search mispredicts at most nodes. Sweeps over a batch of them do not. */
enum { BATCH = 64 };

typedef struct stack {
    int row, count;
    partial partials[2 * BATCH];
} stack;

typedef struct search {
    int last; /* the depth of the last row */
    uint64_t marks[MAX_ROWS][MAX_HALF];
    const worker *worker;
    placements *found;
    size_t room;
    /* By the columns used: the columns that still lead to a group, or at the end its number. */
    uint16_t onward[1 << MAX_HALF];
    stack levels[MAX_ROWS + 1];
} search;

static void plan_columns(search *search, const groups *groups, int width)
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
    if (search->room > INT32_MAX)
        return false;
    uint64_t *records = realloc(search->found->records, search->room * sizeof *records);
    if (records)
        search->found->records = records;
    return records;
}

/* Places a queen on each of the newest BATCH partials of a level. */
static inline void sweep(search *search, int depth, bool is_last)
{
    stack *here = &search->levels[depth];
    stack *next = here + 1;
    const uint64_t *marks = search->marks[depth];
    const int row = here->row;
    const int next_row = is_last ? 0 : next->row;
    const partial *end = here->partials + here->count;
    partial *kept = here->partials + (here->count > BATCH ? here->count - BATCH : 0);
    partial *child = next->partials + next->count;
    uint64_t *record = search->found->records + search->found->count;
    for (const partial *each = kept; each < end; each++) {
        partial at = *each;
        const unsigned bit = at.open & -at.open;
        at.open ^= bit;
        *kept = at;
        kept += at.open != 0;
        at.record += marks[__builtin_ctz(bit)];
        at.used |= bit;
        if (is_last) {
            *record++ = at.record | (uint64_t)search->onward[at.used] << GROUP_SHIFT;
            continue;
        }
        at.rising |= bit << row;
        at.falling |= bit << (MAX_HALF - row);
        at.open = search->onward[at.used] &
                  ~(at.rising >> next_row | at.falling >> (MAX_HALF - next_row));
        *child = at;
        child += at.open != 0;
    }
    here->count = (int)(kept - here->partials);
    next->count = (int)(child - next->partials);
    search->found->count = (uint32_t)(record - search->found->records);
}

/* Sweeps a level while it holds `least` partials, and keeps those below it under a batch. */
static bool drain(search *search, int depth, int least)
{
    while (search->levels[depth].count >= least)
        if (depth < search->last) {
            sweep(search, depth, false);
            if (worker_stopped(search->worker) || !drain(search, depth + 1, BATCH))
                return false;
        } else {
            if (search->found->count + BATCH > search->room && !make_room(search))
                return false;
            sweep(search, depth, true);
        }
    return true;
}

/* Adds the placements on the rows that the levels are set to. */
static bool list_rows(search *search)
{
    placements *found = search->found;
    if (search->last < 0)
        found->records[found->count++] = 0; /* no queens have one placement */
    search->levels[0].partials[0] = (partial){.open = search->onward[0]};
    search->levels[0].count = search->onward[0] != 0;
    for (int depth = 0; depth <= search->last; depth++)
        if (!drain(search, depth, 1))
            return false;
    return true;
}

bool placements_list(const table_recipe *recipe, mark_fn *mark, const void *context,
                     const worker *self, placements *found)
{
    search search; /* too large to clear */
    search.worker = self;
    search.found = found;
    search.room = (size_t)placements_in_table(recipe) + BATCH;
    *found = (placements){.records = malloc(search.room * sizeof *found->records)};
    if (!found->records)
        return false;
    const int width = recipe->section->halves[recipe->role].width;
    plan_columns(&search, recipe->groups, width);
    for (int member = 0; member < recipe->members; member++) {
        search.last = -1;
        for (unsigned rest = recipe->row_sets[member]; rest; rest &= rest - 1) {
            const int depth = ++search.last;
            search.levels[depth].row = half_start(rest);
            search.levels[depth + 1].count = 0;
            for (int j = 0; j < width; j++)
                search.marks[depth][j] = mark(context, member, depth, half_start(rest), j);
        }
        if (!list_rows(&search))
            return false;
    }
    for (uint32_t i = 0; i < found->count; i++)
        found->sizes[record_group(found->records[i])]++;
    return true;
}
