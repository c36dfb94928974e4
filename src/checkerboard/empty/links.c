#include "checkerboard/empty/links.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Two orientations, each in every position. */
enum { MAX_POSITIONS = 2 * MAX_HALF };

/* The column sets that `columns` stands for. None if it is a repeat of another cell, which
 * happens where its even half reads the same both ways. */
static int positions_of(const section *section, line_set columns, line_set positions[MAX_POSITIONS])
{
    if (lines_key(section_representative(section, columns)) != lines_key(columns))
        return 0;
    int count = 0;
    if (!lines_key(columns)) {
        positions[count++] = columns;
        return count;
    }
    const line_set lowest[2] = {lines_lowered(columns), lines_reflected(columns)};
    const int sides = lines_key(lowest[0]) == lines_key(lowest[1]) ? 1 : 2;
    for (int side = 0; side < sides; side++)
        for (line_set at = lowest[side]; lines_fit(at, section->n); at = lines_raised(at, 1))
            positions[count++] = at;
    assert(count <= MAX_POSITIONS);
    return count;
}

static uint32_t light_cell(const section *section, const int band[2], line_set heavy_columns)
{
    const line_set light =
        section_representative(section, lines_complement(heavy_columns, section->n));
    const groups *targets = &section->groups[LIGHT][TARGETS][band[TARGETS]];
    const int query = section->group_of[LIGHT][QUERIES][light.half[EVEN]];
    const int target = section->group_of[LIGHT][TARGETS][light.half[ODD]];
    /* No slide leaves the bands, and every representative lies in the tiers that passes count. */
    assert(section->groups[LIGHT][QUERIES][band[QUERIES]].set[query] == light.half[EVEN]);
    assert(targets->set[target] == light.half[ODD]);
    assert(query < section->groups[LIGHT][QUERIES][band[QUERIES]].split ||
           target >= targets->split);
    return (uint32_t)cell_index(query, target, targets->count);
}

/* Writes the links of one strip, and returns how many. Links to one place are kept apart, so
 * that their sums do not wait for each other. */
static uint32_t link_strip(const section *section, const int band[2], int block, int target,
                           uint32_t *links)
{
    const groups *queries = &section->groups[HEAVY][QUERIES][band[QUERIES]];
    const groups *targets = &section->groups[HEAVY][TARGETS][band[TARGETS]];
    const int met = (target < targets->split ? queries->split : queries->count) - block * BLOCK;
    if (met <= 0)
        return 0;
    line_set positions[BLOCK][MAX_POSITIONS];
    int counts[BLOCK] = {0};
    unsigned waiting = 0;
    for (int place = 0; place < BLOCK; place++) {
        if (place < met)
            counts[place] = positions_of(
                section, lines_of(queries->set[block * BLOCK + place], targets->set[target]),
                positions[place]);
        links[place] = (uint32_t)place;
        waiting |= (unsigned)(counts[place] > 0) << place;
    }
    uint32_t count = BLOCK;
    for (int turn = 0; waiting; turn++)
        for (unsigned rest = waiting; rest; rest &= rest - 1) {
            const uint32_t place = (uint32_t)half_start(rest);
            links[turn ? count++ : place] =
                (light_cell(section, band, positions[place][turn]) + BLOCK) * BLOCK + place;
            waiting ^= (unsigned)(counts[place] == turn + 1) << place;
        }
    return count;
}

links *links_build(const section *section, const int band[2], int block)
{
    const int targets = section->groups[HEAVY][TARGETS][band[TARGETS]].count;
    const size_t starts = (size_t)targets + 1;
    uint32_t *start = malloc(starts * (1 + BLOCK * MAX_POSITIONS) * sizeof *start);
    if (!start)
        return NULL;
    uint32_t *found = start + starts;
    uint32_t count = start[0] = 0;
    for (int target = 0; target < targets; target++)
        start[target + 1] = count += link_strip(section, band, block, target, found + count);
    links *built = malloc(sizeof *built + (count + starts) * sizeof *found);
    if (built) {
        memcpy(built->list, found, count * sizeof *found);
        built->start = memcpy(built->list + count, start, starts * sizeof *start);
    }
    free(start);
    return built;
}
