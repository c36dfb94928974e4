#include "checkerboard/empty/tiles.h"

#include <assert.h>
#include <stddef.h>

/* ---- Symmetry ---------------------------------------------------------------------------- */

static bool is_balanced(const section *section)
{
    return 2 * section_queens(section) == section->n;
}

/* The row sets whose sums over all columns equal that of `rows`, itself first. On an even board
 * a half turn swaps the parities; where the colours are equal in size, a mirror swaps those too.
 * An odd board's mirror stays within a cycle: see mirror_copies. */
static int images_of(const section *section, line_set rows, line_set images[4])
{
    const int width = section->halves[EVEN].width;
    int count = 0;
    images[count++] = rows;
    if (section->n & 1)
        return count;
    images[count++] =
        lines_of(half_mirrored(rows.half[ODD], width), half_mirrored(rows.half[EVEN], width));
    for (int i = 0; i < 2 && is_balanced(section); i++)
        images[count++] = lines_complement(images[i], section->n);
    return count;
}

static line_set tile_rows(const section *section, const tile *tile, int even, int odd)
{
    const half_sets *halves = section->halves;
    return lines_of(halves[EVEN].list[halves[EVEN].class_start[tile->class_of[EVEN]] + even],
                    halves[ODD].list[halves[ODD].class_start[tile->class_of[ODD]] + odd]);
}

static int class_sets(const section *section, const tile *tile, int parity)
{
    const int *start = &section->halves[parity].class_start[tile->class_of[parity]];
    return start[1] - start[0];
}

/* Above 0 if `rows` is in a later tile, below 0 if in an earlier one. */
static int compare_tile(const section *section, const tile *tile, line_set rows)
{
    const int even = half_class(&section->halves[EVEN], rows.half[EVEN]) - tile->class_of[EVEN];
    return even ? even : half_class(&section->halves[ODD], rows.half[ODD]) - tile->class_of[ODD];
}

class_limits tile_limits(const section *section, const tile *tile)
{
    /* On an even board the even rows have the highest class of the tile: see tile_describe. */
    const int kept = section->halves[EVEN].tie_end[tile->class_of[EVEN]];
    const int doubled = section->halves[EVEN].tie_start[tile->class_of[EVEN]];
    const int all = section->halves[ODD].classes;
    return section->n & 1 ? (class_limits){{kept, all}, {doubled, all}}
                          : (class_limits){{kept, kept}, {doubled, doubled}};
}

/* ---- Cycles ------------------------------------------------------------------------------ */

static unsigned mirrored_between(unsigned set, int start, int end)
{
    if (end <= start)
        return set;
    const unsigned inside = half_full(end - start) << start;
    return (set & ~inside) | half_mirrored((set & inside) >> start, end - start) << start;
}

/* Reflects the rows from `first` to `last`, whose sum is even. That only slides a colour that
 * has no row outside them. */
static line_set reflected_between(line_set rows, int first, int last)
{
    return lines_of(mirrored_between(rows.half[EVEN], (first + 1) / 2, (last + 2) / 2),
                    mirrored_between(rows.half[ODD], first / 2, (last + 1) / 2));
}

typedef struct tile_walk {
    const section *section;
    const tile *tile;
    bool met[MAX_CLASS_SETS][MAX_CLASS_SETS];
} tile_walk;

static bool *met(tile_walk *walk, line_set rows)
{
    int index[2];
    for (int parity = EVEN; parity <= ODD; parity++) {
        const half_sets *half = &walk->section->halves[parity];
        index[parity] =
            half->index_of[rows.half[parity]] - half->class_start[walk->tile->class_of[parity]];
    }
    return &walk->met[index[EVEN]][index[ODD]];
}

/* On an odd board a row set and its mirror image have the same passes, so one stands for both. */
static int mirror_copies(line_set rows, int n)
{
    if (n % 2 == 0)
        return 1;
    const uint32_t mirrored = lines_key(reflected_between(rows, 0, n - 1));
    return (mirrored >= lines_key(rows)) + (mirrored > lines_key(rows));
}

/* Visits the cycle of `start`: all that the two longest reflections reach, taken in turn.
 * Returns how many terms were new, and writes them to `terms`. */
static int walk_cycle(tile_walk *walk, line_set start, term *terms)
{
    const int n = walk->section->n;
    int count = 0;
    line_set rows = start;
    do
        for (int far = 0; far < 2; far++) {
            bool *seen = met(walk, rows);
            const int copies = *seen ? 0 : mirror_copies(rows, n);
            if (copies)
                terms[count++] = (term){rows, (uint16_t)copies};
            *seen = true;
            rows = far ? reflected_between(rows, 1 + (n & 1), n - 1)
                       : reflected_between(rows, 0, n - 2 + (n & 1));
        }
    while (lines_key(rows) != lines_key(start));
    return count;
}

/* Strikes off the cycles that symmetry makes of the one just walked. Returns how many
 * cycles, in all tiles, that one stands for. */
static int strike_images(tile_walk *walk, line_set rows)
{
    line_set images[4];
    term struck[CHECKERBOARD_MAX_N]; /* only even boards have images, and short cycles */
    const int count = images_of(walk->section, rows, images);
    int in_tile = 1;
    int cycles = 1;
    for (int i = 1; i < count; i++)
        if (compare_tile(walk->section, walk->tile, images[i]) == 0) {
            in_tile++;
            cycles += walk_cycle(walk, images[i], struck) > 0;
        }
    /* A mirror turns the solutions of an even board with black heavy into those with white. */
    const int colours = walk->section->n & 1 || is_balanced(walk->section) ? 1 : 2;
    return colours * cycles * count / in_tile;
}

int tile_terms(const section *section, const tile *tile, term *terms)
{
    tile_walk walk = {.section = section, .tile = tile};
    int count = 0;
    for (int even = 0; even < class_sets(section, tile, EVEN); even++)
        for (int odd = 0; odd < class_sets(section, tile, ODD); odd++) {
            if (walk.met[even][odd])
                continue;
            const line_set start = tile_rows(section, tile, even, odd);
            const int end = count + walk_cycle(&walk, start, terms + count);
            const int copies = strike_images(&walk, start);
            for (; count < end; count++)
                terms[count].copies = (uint16_t)(terms[count].copies * copies);
        }
    assert(tile->terms == 0 || tile->terms == count); /* 0 while the tile is being described */
    return count;
}

static int palindromes(const section *section, const tile *tile, int parity)
{
    const half_sets *half = &section->halves[parity];
    const uint16_t *sets = half->list + half->class_start[tile->class_of[parity]];
    int count = 0;
    for (int i = class_sets(section, tile, parity); i-- > 0;)
        count += sets[i] == half_mirrored(sets[i], half->width);
    return count;
}

/* What tile_terms returns. Walking every tile would delay the start of a large count. */
static int count_terms(const section *section, const tile *tile, bool is_own_image)
{
    term terms[MAX_TERMS];
    if (is_own_image)
        return tile_terms(section, tile, terms);
    const int all = class_sets(section, tile, EVEN) * class_sets(section, tile, ODD);
    if (section->n % 2 == 0)
        return all;
    return (all + palindromes(section, tile, EVEN) * palindromes(section, tile, ODD)) / 2;
}

bool tile_describe(const section *section, int even_class, int odd_class, tile *tile)
{
    *tile = (struct tile){.class_of = {even_class, odd_class}};
    line_set images[4];
    const int count = images_of(section, tile_rows(section, tile, 0, 0), images);
    bool is_own_image = false;
    for (int i = 1; i < count; i++) {
        const int order = compare_tile(section, tile, images[i]);
        if (order > 0)
            return false;
        is_own_image |= order == 0;
    }
    tile->terms = count_terms(section, tile, is_own_image);
    tile->term_ranges = (tile->terms + unit_terms(section) - 1) / unit_terms(section);
    const class_limits limits = tile_limits(section, tile);
    for (int role = QUERIES; role <= TARGETS; role++)
        while (section->halves[role].band_start[tile->bands[role]] < limits.kept[role])
            tile->bands[role]++;
    return true;
}
