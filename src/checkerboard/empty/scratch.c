#include "checkerboard/empty/scratch.h"

#include "checkerboard/empty/items.h"
#include "checkerboard/match.h"

/* With k queens on each half of h lines, a fan of an even board has 2 * k * h passes: its row
 * sets that start on the first line. */
static int most_waiting(const section *section, int colour)
{
    const half_sets *even = &section->halves[EVEN];
    const int queens = colour == HEAVY ? even->size : even->width - even->size;
    if (!is_fanned(section, colour))
        return MAX_PASSES;
    return MAX_PASSES + (section->n & 1 ? unit_terms(section) : 2 * queens * even->width);
}

/* Without fans, one batch's weights replace its light cells. With them, the heavy passes need a
 * start of one batch, and of as many more as they outnumber the light ones. On an odd board the
 * two colours keep less even a pace. */
static int first_light_plane(const section *section)
{
    const int heavy = most_waiting(section, HEAVY);
    if (!is_fanned(section, LIGHT))
        return is_fanned(section, HEAVY) ? heavy : 0;
    const int more = heavy - most_waiting(section, LIGHT);
    return (more > 0 ? more : 0) + MAX_PASSES * (section->n & 1 ? 3 : 1);
}

static int most_groups(const section *section, int role)
{
    int most = 0;
    for (int band = 0; band < section->halves[role].bands; band++)
        for (int colour = HEAVY; colour <= LIGHT; colour++)
            if (most < section->groups[colour][role][band].count)
                most = section->groups[colour][role][band].count;
    return most;
}

scratch_layout scratch_lay_out(const section *section, size_t state_bytes)
{
    const int targets = most_groups(section, TARGETS);
    /* One strip more is for the empty cell of weighing.h. An odd number of strips keeps planes out
     * of each other's cache sets. */
    const int strips = (blocks_of(most_groups(section, QUERIES)) * targets + 1) | 1;
    scratch_layout at = {
        .plane_cells = (size_t)strips * BLOCK,
        .most_waiting = {most_waiting(section, HEAVY), most_waiting(section, LIGHT)},
        .first_light_plane = first_light_plane(section)};
    const size_t plane = at.plane_cells * sizeof(uint32_t);
    at.planes[HEAVY] = PASS_SCRATCH + (state_bytes / CACHE_LINE + 1) * CACHE_LINE;
    at.planes[LIGHT] = at.planes[HEAVY] + plane * (size_t)at.first_light_plane;
    at.spare = at.planes[LIGHT] + plane * (size_t)at.most_waiting[LIGHT];
    at.end = at.room = at.spare + plane * MAX_PASSES;
    for (int colour = HEAVY; colour <= LIGHT; colour++) {
        const unsigned rows = section->groups[colour][QUERIES][0].count
                                  ? section->groups[colour][QUERIES][0].set[0]
                                  : 0;
        const table_spec queries = items_spec(section, colour, QUERIES, 0, rows);
        const int labels = (section->fans ? section->halves[EVEN].width : 1) * targets;
        const size_t end = at.room + match_room(&queries, labels);
        at.end = end > at.end ? end : at.end;
    }
    return at;
}
