#include "checkerboard/board/plan.h"

#include "checkerboard/spread.h"

#include <assert.h>
#include <stdlib.h>

enum { WHITE, BLACK };

/* All of these decide what a unit's number means. */
enum {
    /* From here on a kernel may join the light colour too, so both lists of rows make fans. */
    TWO_FANS_FROM_N = 26,
    LARGE_TARGETS_FROM_N = 27,
    AMPLE_RUNS = 2048,
    LONGEST_RUN = 256
};

static uint32_t squares_of(int colour, int row)
{
    return UINT32_C(0x55555555) << ((colour ^ row) & 1);
}

/* The rows and the columns in which one colour has a square. */
typedef struct reach {
    line_set rows, columns;
} reach;

static reach reach_of(const question *board, int colour)
{
    reach lines = {0};
    for (int row = 0; row < board->n; row++) {
        const uint32_t open = board->allowed[row] & squares_of(colour, row);
        lines.rows.half[row % 2] |= (uint16_t)((open != 0) << row / 2);
        lines.columns.half[(colour ^ row) & 1] |= half_of(open, (colour ^ row) & 1);
    }
    return lines;
}

static int wider_first(const void *one, const void *other)
{
    const uint32_t left = *(const uint32_t *)one, right = *(const uint32_t *)other;
    return (left < right) - (left > right);
}

/* `heavy` and `light` are the lines that each colour may take. False if memory runs out. */
static bool list_halves(half_list *list, int n, int parity, unsigned heavy, unsigned light)
{
    const unsigned either = heavy & light;
    const unsigned forced = half_full(list->width) & ~light;
    list->entries = malloc(sizeof *list->entries << __builtin_popcount(either));
    if (!list->entries)
        return false;
    for (unsigned chosen = either, more = !(forced & ~heavy); more;
         chosen = (chosen - 1) & either) {
        const unsigned set = chosen | forced;
        if (__builtin_popcount(set) == list->size)
            list->entries[list->count++] = (uint32_t)half_moment(n, parity, set) << 16 | set;
        more = chosen;
    }
    qsort(list->entries, (size_t)list->count, sizeof *list->entries, wider_first);
    return true;
}

static int most_in_slice(const board_section *section, int n, int index)
{
    static const int MOST[2][LISTS] = {{MAX_QUERY_GROUPS, 512, 1, MAX_MEMBERS},
                                       {32, 1320, MAX_MEMBERS, MAX_MEMBERS}};
    int most = MOST[n >= TWO_FANS_FROM_N][index];
    /* Each tracked square has targets of its own, which must all fit in memory. */
    if (index == TARGETS && section->tracked && n >= LARGE_TARGETS_FROM_N)
        most /= 4;
    if (index < ROWS)
        most = narrowed_band(most, section->lists[index].size);
    return most ? most : 1;
}

/* Drops the halves that are too tight even with the widest of the other three lists, and cuts the
 * rest into slices. Returns the number of units. */
static uint64_t slice_lists(board_section *section, int n)
{
    int spare = -least_moment(section->queens[HEAVY]);
    for (int i = 0; i < LISTS; i++) {
        if (section->lists[i].count == 0)
            return 0;
        spare += list_moment(&section->lists[i], 0);
    }
    uint64_t units = spare >= 0;
    for (int i = 0; i < LISTS && units; i++) {
        half_list *list = &section->lists[i];
        while (list_moment(list, list->count - 1) < list_moment(list, 0) - spare)
            list->count--;
        list->slices = (list->count - 1) / most_in_slice(section, n, i) + 1;
        units *= (uint64_t)list->slices;
    }
    return units;
}

static void close_section(board_section *section)
{
    for (int i = 0; i < LISTS; i++) {
        free(section->lists[i].entries);
        free(section->groups[i / 2][i % 2]);
    }
}

/* Adds the section in which white takes so many lines of each parity, unless it is empty. */
static bool add_section(board_plan *plan, const reach reaches[2], const int white[2], int row,
                        int tracked_colour)
{
    const int n = plan->question.n;
    const int white_queens = white[EVEN] + white[ODD];
    const int heavy = 2 * white_queens < n ? BLACK : WHITE;
    const int queens = heavy == WHITE ? white_queens : n - white_queens;
    if (least_spread(n, queens) > widest_spread(n, queens))
        return true;
    board_section section = {.heavy_is_black = heavy == BLACK,
                             .queens = {queens, n - queens},
                             .tracked_row = row,
                             .tracked_colour = tracked_colour == heavy ? HEAVY : LIGHT,
                             .tracked =
                                 plan->question.tracked[row] & squares_of(tracked_colour, row),
                             .first_unit = plan->units};
    bool whole = true;
    for (int i = 0; i < LISTS && whole; i++) {
        const int parity = i < ROWS ? i : row_parity(section.heavy_is_black, HEAVY, i - ROWS);
        half_list *list = &section.lists[i];
        list->width = half_width(n, parity);
        list->size = heavy == WHITE ? white[parity] : list->width - white[parity];
        const line_set own = i < ROWS ? reaches[heavy].columns : reaches[heavy].rows;
        const line_set other = i < ROWS ? reaches[!heavy].columns : reaches[!heavy].rows;
        whole = list_halves(list, n, parity, own.half[parity], other.half[parity]);
    }
    section.units = whole ? slice_lists(&section, n) : 0;
    plan->units += section.units;
    if (section.units)
        plan->sections[plan->section_count++] = section;
    else
        close_section(&section);
    return whole;
}

/* Those of the tracked squares of one row and colour, or of the whole board if there are none.
 * Black has as many even as odd lines, so white has one more even line on an odd board. */
static bool add_sections(board_plan *plan, int row, int colour)
{
    question board = plan->question;
    if (board.tracked[row])
        board.allowed[row] = board.tracked[row] & squares_of(colour, row);
    const reach reaches[2] = {reach_of(&board, WHITE), reach_of(&board, BLACK)};
    bool whole = true;
    for (int odd = 0; odd <= board.n / 2 && whole; odd++)
        whole = add_section(plan, reaches, (const int[]){odd + board.n % 2, odd}, row, colour);
    return whole;
}

bool board_plan_open(board_plan *plan, const question *question)
{
    const int n = question->n;
    assert(n <= CHECKERBOARD_MAX_N);
    *plan = (board_plan){.question = *question};
    for (int row = 0; row < n && !question->masked; row++)
        plan->question.allowed[row] = all_columns(n);
    plan->question.masked = true;
    const bool tracks = question_tracked(question);
    plan->sections = malloc((size_t)((tracks ? 2 * n : 1) * (n / 2 + 1)) * sizeof *plan->sections);
    bool whole = plan->sections && (tracks || add_sections(plan, 0, WHITE));
    for (int row = 0; row < n; row++)
        for (int colour = WHITE; colour <= BLACK; colour++)
            if (whole && question->tracked[row] & squares_of(colour, row))
                whole = add_sections(plan, row, colour);
    plan->run = plan->units / AMPLE_RUNS < LONGEST_RUN ? plan->units / AMPLE_RUNS + 1 : LONGEST_RUN;
    plan->order = shuffle_of(plan->units ? plan->units / plan->run : 1);
    return whole;
}

void board_plan_close(board_plan *plan)
{
    for (int i = 0; i < plan->section_count; i++)
        close_section(&plan->sections[i]);
    free(plan->sections);
}

/* Neighbours differ in their queries, and so share the heavy colour's targets, which are the
 * dearest tables. */
board_unit board_plan_unit(const board_plan *plan, uint64_t number)
{
    static const int FASTEST_FIRST[LISTS] = {QUERIES, ROWS + QUERIES, ROWS + TARGETS, TARGETS};
    assert(number < plan->units);
    if (number / plan->run < plan->order.count)
        number = shuffled(plan->order, number / plan->run) * plan->run + number % plan->run;
    board_unit unit = {.section = plan->section_count - 1};
    while (plan->sections[unit.section].first_unit > number)
        unit.section--;
    const board_section *section = &plan->sections[unit.section];
    number -= section->first_unit;
    for (int i = 0; i < LISTS; i++) {
        const uint64_t slices = (uint64_t)section->lists[FASTEST_FIRST[i]].slices;
        unit.slice[FASTEST_FIRST[i]] = (int)(number % slices);
        number /= slices;
    }
    return unit;
}
