#include "checkerboard/empty/section.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A band ends only where a class does, so room for so many sets is held back. */
enum { HELD_BACK = 28 };

enum { UNLISTED = 0xffff };

/* ---- Classes and bands ------------------------------------------------------------------- */

static unsigned rotated(unsigned set, int width)
{
    return width ? (set << 1 | set >> (width - 1)) & half_full(width) : 0;
}

/* Lists the class of `set` after the others, unless it is listed. */
static void add_class(half_sets *half, unsigned set)
{
    const int start = half->class_start[half->classes];
    int end = start;
    for (int side = 0; side < 2; side++, set = half_mirrored(set, half->width))
        for (; half->index_of[set] == UNLISTED; set = rotated(set, half->width)) {
            half->index_of[set] = (uint16_t)end;
            half->list[end++] = (uint16_t)set;
        }
    assert(end - start <= MAX_CLASS_SETS && (end == start || half->classes < MAX_CLASSES));
    if (end > start)
        half->class_start[++half->classes] = end;
}

static bool is_symmetric(unsigned set, int width)
{
    const unsigned mirrored = half_mirrored(set, width);
    for (int turn = 0; turn < width && set != mirrored; turn++)
        set = rotated(set, width);
    return set == mirrored;
}

/* A tie is counted twice over, and late classes tie the most often. So the symmetric classes,
 * which are half the size, come last. Where the colours are equal in size, a class ties with its
 * complement too: a mirror swaps them. */
static void list_classes(half_sets *half, bool balanced)
{
    const unsigned full = half_full(half->width);
    memset(half->index_of, 0xff, (full + 1) * sizeof *half->index_of);
    for (int last = 0; last < 2; last++)
        for (unsigned set = 0; set <= full; set++) {
            if (half->index_of[set] != UNLISTED || __builtin_popcount(set) != half->size ||
                (!last && is_symmetric(set, half->width)))
                continue;
            const int first = half->classes;
            add_class(half, set);
            if (balanced)
                add_class(half, set ^ full);
            for (int class_id = first; class_id < half->classes; class_id++) {
                half->tie_start[class_id] = first;
                half->tie_end[class_id] = half->classes;
            }
        }
}

static void list_bands(half_sets *half, int most_sets)
{
    most_sets = narrowed_band(most_sets, half->size);
    const int sets = half->class_start[half->classes];
    const int room = most_sets > HELD_BACK ? most_sets - HELD_BACK : 1;
    const int bands = sets <= most_sets ? 1 : (sets + room - 1) / room;
    for (int class_id = 1; class_id <= half->classes; class_id++)
        if (half->class_start[class_id] * bands / sets >
            half->class_start[class_id - 1] * bands / sets)
            half->band_start[++half->bands] = class_id;
    assert(half->bands <= MAX_BANDS && half->band_start[half->bands] == half->classes);
}

int half_fan_size(const half_sets *half, int class_id)
{
    const int sets = half->class_start[class_id + 1] - half->class_start[class_id];
    return is_symmetric(half->list[half->class_start[class_id]], half->width) ? sets : sets / 2;
}

int half_class(const half_sets *half, unsigned set)
{
    int class_id = half->index_of[set] / MAX_CLASS_SETS;
    while (half->class_start[class_id + 1] <= half->index_of[set])
        class_id++;
    return class_id;
}

/* ---- Groups ------------------------------------------------------------------------------ */

/* Turn a column set so that its even half reads forward. If its first column is then even,
 * slide it to column 0. If not, turn it back and slide it to the last odd column. */
line_set section_representative(const section *section, line_set columns)
{
    const line_set one = lines_lowered(columns);
    const line_set other = lines_reflected(columns);
    const bool turned = lines_order(other, EVEN) <= lines_order(one, EVEN);
    const line_set forward = turned ? other : one;
    const line_set backward = turned ? one : other;
    if (forward.half[EVEN] & 1 || !forward.half[ODD])
        return forward;
    return lines_raised(backward, section->halves[ODD].width - half_end(backward.half[ODD]));
}

/* The first kind of representative is tier 0 queries with any targets. The second kind is tier 1
 * queries with tier 1 targets. Returns -1 for a half that is in no representative. */
static int tier_of(const section *section, int role, unsigned set)
{
    if (!set)
        return 0;
    const bool at_far_edge = half_end(set) == section->halves[role].width;
    if (role == TARGETS)
        return at_far_edge;
    if (set & 1 && set <= half_backward(set))
        return 0;
    return half_forward(set) >= half_backward(set) && !(section->n & 1 && at_far_edge) ? 1 : -1;
}

/* Adds the groups of one band to an empty list. */
static groups list_groups(section *section, int colour, int role, int band, groups listed)
{
    const half_sets *half = &section->halves[role];
    const int first = half->band_start[band];
    const int last = half->band_start[band + 1] - 1;
    for (int tier = 0; tier < 2; tier++) {
        listed.split = listed.count;
        for (int step = 0; step <= last - first; step++) {
            const int class_id = tier ? first + step : last - step;
            for (int i = half->class_start[class_id]; i < half->class_start[class_id + 1]; i++) {
                const unsigned set = half_for_colour(half, colour, half->list[i]);
                if (tier_of(section, role, set) != tier)
                    continue;
                section->group_of[colour][role][set] = (uint16_t)listed.count;
                groups_add(&listed, set);
            }
        }
    }
    assert(listed.count <= (role == QUERIES ? MAX_QUERY_GROUPS : MAX_GROUPS));
    /* No target group is left out, so the planes of both colours are equally wide. */
    assert(role == QUERIES ||
           listed.count == half->class_start[last + 1] - half->class_start[first]);
    return listed;
}

group_range groups_below(const section *section, int colour, int role, int band, int limit)
{
    const half_sets *half = &section->halves[role];
    const groups *groups = &section->groups[colour][role][band];
    const int end = half->class_start[limit];
    group_range below = {groups->split, groups->split, groups->split};
    while (below.first > 0 &&
           half->index_of[half_for_colour(half, colour, groups->set[below.first - 1])] < end)
        below.first--;
    while (below.end < groups->count &&
           half->index_of[half_for_colour(half, colour, groups->set[below.end])] < end)
        below.end++;
    return below;
}

/* ---- Sections ---------------------------------------------------------------------------- */

bool section_open(section *section, int n, const int size[2], section_cut cut)
{
    /* For each parity: the list, its index, and two arrays for each colour. */
    enum { ARRAYS = 2 * (2 + 2 * 2) };
    const size_t sets = (size_t)1 << half_width(n, EVEN);
    uint16_t *next = malloc(ARRAYS * sets * sizeof *next);
    if (!next)
        return false;
    section->memory = next;
    section->n = n;
    section->fans = cut.fans;
    section->heavy_is_black = n & 1 && size[EVEN] == size[ODD];
    for (int parity = EVEN; parity <= ODD; parity++) {
        half_sets *half = &section->halves[parity];
        *half = (half_sets){.width = half_width(n, parity),
                            .size = size[parity],
                            .list = next,
                            .index_of = next + sets};
        next += 2 * sets;
        list_classes(half, 2 * (size[EVEN] + size[ODD]) == n);
        list_bands(half, cut.band_sets[parity]);
    }
    for (int role = QUERIES; role <= TARGETS; role++)
        for (int colour = HEAVY; colour <= LIGHT; colour++, next += 2 * sets) {
            const half_sets *half = &section->halves[role];
            section->group_of[colour][role] = next;
            groups *bands = malloc((size_t)half->bands * sizeof *bands);
            if (!(section->groups[colour][role] = bands))
                return false;
            for (int band = 0; band < half->bands; band++) {
                const int start = half->class_start[half->band_start[band]];
                bands[band] =
                    list_groups(section, colour, role, band, (groups){.set = next + sets + start});
            }
        }
    return true;
}

void section_close(section *section)
{
    for (int kind = 0; kind < 4; kind++)
        free(section->groups[kind / 2][kind % 2]);
    free(section->memory);
}
