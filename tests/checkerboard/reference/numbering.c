#include "numbering.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CLASSES = 232, MOST_CLASS_SETS = 30, MOST_SECTIONS = 16, TILE_BITS = 17 };

typedef struct line_class {
    int count;
    uint32_t sets[MOST_CLASS_SETS];
    int rank; /* equal for classes that tie when rows are compared with columns */
    int band;
} line_class;

typedef struct class_list {
    int count, sets;
    line_class at[MOST_CLASSES];
} class_list;

typedef struct slow_section {
    int n, queens, colour;
    bool fans;
    class_list classes[2]; /* of the even and the odd lines */
} slow_section;

typedef struct slow_tile {
    const slow_section *section;
    const line_class *rows[2];
    int share; /* of the even columns that it keeps, in 1024ths */
    int bands[2], term_ranges;
} slow_tile;

struct slow_numbering {
    slow_section sections[MOST_SECTIONS];
    int version, section_count, tile_count;
    slow_tile *tiles;
};

/* Reverses the lines from `first` to `last`, and leaves the others. */
static uint32_t reversed(uint32_t set, int first, int last)
{
    for (; first < last; first++, last--)
        set ^= ((set >> first ^ set >> last) & 1) * (1U << first | 1U << last);
    return set;
}

static int find_set(const uint32_t *sets, int count, uint32_t set)
{
    while (count-- > 0 && sets[count] != set)
        continue;
    return count;
}

static void add_set(spelled_sets *sets, uint32_t lines, int copies)
{
    sets->lines[sets->count] = lines;
    sets->copies[sets->count++] = copies;
}

/* ---- Classes and bands ------------------------------------------------------------------- */

static int class_of(const class_list *classes, uint32_t set)
{
    int i = classes->count;
    while (i-- > 0 && find_set(classes->at[i].sets, classes->at[i].count, set) < 0)
        continue;
    return i;
}

/* The rotations of a set among the lines of its parity, and then those of its reversal. Returns
 * whether the reversal was one of the rotations. */
static bool fill_class(line_class *class, uint32_t set, int n, int parity)
{
    const int last = n - 1 - (n - 1 + parity) % 2;
    int rotations = 0;
    for (int side = 0; side < 2; side++, set = reversed(set, parity, last)) {
        rotations = class->count;
        while (find_set(class->sets, class->count, set) < 0) {
            class->sets[class->count++] = set;
            set = (set << 2 & all_lines(n)) | (set << 2 > all_lines(n) ? 1U << parity : 0);
        }
    }
    return class->count == rotations;
}

/* By their smallest sets, those that are their own reversal last. Where the colours have as many
 * queens, each class is followed by its complement, with which it ties. */
static void list_classes(class_list *classes, int n, int parity, int size, bool balanced)
{
    const uint32_t full = all_lines(n) & EVEN_LINES << parity;
    for (int symmetric = 0; symmetric < 2; symmetric++) {
        uint32_t set = 0;
        do {
            const int rank = classes->count;
            for (int side = 0; side <= balanced && __builtin_popcount(set) == size; side++) {
                line_class class = {.rank = rank};
                if (fill_class(&class, side ? set ^ full : set, n, parity) == symmetric &&
                    class_of(classes, class.sets[0]) < 0) {
                    classes->at[classes->count++] = class;
                    classes->sets += class.count;
                }
            }
            set = (set - full) & full;
        } while (set);
    }
}

/* A band ends with the first class that passes the next of some equal shares of all the sets. */
static void assign_bands(class_list *classes, int size, int most)
{
    most = size > 8 ? most >> (2 * size - 17) : most;
    const int room = most > 28 ? most - 28 : 1;
    const int shares = classes->sets <= most ? 1 : (classes->sets - 1) / room + 1;
    for (int i = 0, band = 0, before = 0; i < classes->count; i++) {
        const int after = before + classes->at[i].count;
        classes->at[i].band = band;
        band += after * shares / classes->sets != before * shares / classes->sets;
        before = after;
    }
}

/* No section is kept whose queens are too many for the spread bound, even on the outermost lines.
 */
static void add_section(slow_numbering *numbering, int n, int even, int odd)
{
    const int m = even + odd;
    int squares = 0;
    for (int i = 0; i < m; i++)
        squares += (n - 1 - (i & ~1)) * (n - 1 - (i & ~1));
    if (2 * m < n || 3 * squares < 2 * m * (m * m - 1))
        return;
    slow_section *section = &numbering->sections[numbering->section_count++];
    section->n = n;
    section->queens = m;
    section->colour = n % 2 && even == odd;
    int most[2] = {256, 512};
    if (numbering->version == 1) {
        section->fans = 8 * m - 3 * n >= 33 && (n % 2 || n > 20) && n <= 26;
        most[0] = section->fans && n >= 24 ? 128 : 256;
    } else if (n > 26 || (n > 24 && m > 14)) {
        section->fans = true;
        most[0] = 30;
        most[1] = 1320;
    } else {
        section->fans = m > 12 || (8 * m - 3 * n >= 37 && (n % 2 || n > 16));
        if (section->fans && n >= 20 && n != 21 && n != 23)
            most[0] = n == 20 ? 64 : 128;
    }
    list_classes(&section->classes[0], n, 0, even, 2 * m == n);
    list_classes(&section->classes[1], n, 1, odd, 2 * m == n);
    assign_bands(&section->classes[0], even, most[0]);
    assign_bands(&section->classes[1], odd, most[1]);
}

/* ---- Tiles ------------------------------------------------------------------------------- */

/* On an even board: the half turn, and where the colours have as many queens, their exchange. */
static int symmetries(const slow_section *section)
{
    return section->n % 2 ? 1 : 2 * section->queens == section->n ? 4 : 2;
}

static uint32_t image_of(uint32_t rows, int n, int symmetry)
{
    return (symmetry % 2 ? reversed(rows, 0, n - 1) : rows) ^ (symmetry / 2 ? all_lines(n) : 0);
}

/* The row sets that two reversals reach, taken in turn, in the order of their first visit. */
static void list_cycle(uint32_t start, int n, spelled_sets *cycle)
{
    cycle->count = 0;
    uint32_t rows = start;
    for (int step = 0; step == 0 || step % 2 || rows != start; step++) {
        if (find_set(cycle->lines, cycle->count, rows) < 0)
            add_set(cycle, rows, 1);
        rows = step % 2 ? reversed(rows, 1 + n % 2, n - 1) : reversed(rows, 0, n - 2 + n % 2);
    }
}

/* Where a row set comes in its tile, or -1 if it lies in another. */
static int place_in_tile(const slow_tile *tile, uint32_t rows)
{
    const int even = find_set(tile->rows[0]->sets, tile->rows[0]->count, rows & EVEN_LINES);
    const int odd = find_set(tile->rows[1]->sets, tile->rows[1]->count, rows & ~EVEN_LINES);
    return even < 0 || odd < 0 ? -1 : even * tile->rows[1]->count + odd;
}

/* A cycle stands for all its images. On an odd board, a row set stands for its larger mirror. */
static void list_terms(const slow_tile *tile, spelled_sets *terms)
{
    const int n = tile->section->n;
    const int images = symmetries(tile->section);
    const int odd_sets = tile->rows[1]->count;
    bool done[MOST_CLASS_SETS * MOST_CLASS_SETS] = {0};
    terms->count = 0;
    for (int place = 0; place < tile->rows[0]->count * odd_sets; place++) {
        if (done[place])
            continue;
        const uint32_t start =
            tile->rows[0]->sets[place / odd_sets] | tile->rows[1]->sets[place % odd_sets];
        spelled_sets cycle;
        list_cycle(start, n, &cycle);
        int fixed = 1;
        for (int i = 1; i < images; i++)
            fixed += find_set(cycle.lines, cycle.count, image_of(start, n, i)) >= 0;
        for (int i = 0; i < cycle.count; i++) {
            const uint32_t rows = cycle.lines[i];
            for (int symmetry = 0; symmetry < images; symmetry++) {
                const int image = place_in_tile(tile, image_of(rows, n, symmetry));
                done[image < 0 ? place : image] = true;
            }
            /* Odd lines are the more significant in the order of mirror images. */
            const uint32_t differ = rows ^ reversed(rows, 0, n - 1);
            const uint32_t deciding = differ & ~EVEN_LINES ? differ & ~EVEN_LINES : differ;
            if (n % 2 == 0)
                add_set(terms, rows, 4 / fixed);
            else if ((rows & deciding) <= (~rows & deciding))
                add_set(terms, rows, differ ? 2 : 1);
        }
    }
}

static int terms_in_unit(const slow_section *section)
{
    const int n = section->n;
    if (section->fans)
        return n % 2 ? n * n / 4 : n * n / 2;
    return n % 2 || n == 0 ? 16 : n;
}

/* Transposition: how often a tile counts the columns of one class. */
static int column_copies(const slow_tile *tile, int parity, const line_class *columns)
{
    if (parity == 1 && tile->section->n % 2)
        return 2;
    return (columns->rank < tile->rows[0]->rank) + (columns->rank <= tile->rows[0]->rank);
}

/* Of the tiles that are each other's images, only the last is kept. */
static bool describe_tile(const slow_section *section, int even, int odd, slow_tile *tile)
{
    const class_list *classes = section->classes;
    *tile = (slow_tile){.section = section, .rows = {&classes[0].at[even], &classes[1].at[odd]}};
    for (int i = 1; i < symmetries(section); i++) {
        const uint32_t image =
            image_of(tile->rows[0]->sets[0] | tile->rows[1]->sets[0], section->n, i);
        if (class_of(&classes[0], image & EVEN_LINES) * MOST_CLASSES +
                class_of(&classes[1], image & ~EVEN_LINES) >
            even * MOST_CLASSES + odd)
            return false;
    }
    int kept[2] = {0};
    for (int parity = 0; parity < 2; parity++)
        for (int i = 0; i < classes[parity].count; i++)
            if (column_copies(tile, parity, &classes[parity].at[i])) {
                tile->bands[parity] = classes[parity].at[i].band + 1;
                kept[parity] += classes[parity].at[i].count;
            }
    tile->share = 1024 * kept[0] / classes[0].sets;
    spelled_sets terms;
    list_terms(tile, &terms);
    tile->term_ranges = (terms.count - 1) / terms_in_unit(section) + 1;
    return true;
}

static uint64_t units_in(const slow_tile *tile)
{
    return (uint64_t)tile->bands[0] * (uint64_t)tile->bands[1] * (uint64_t)tile->term_ranges;
}

/* ---- The order --------------------------------------------------------------------------- */

/* Tiles come in bit-reversed order. Those that hold the last 768 units are then sorted by falling
 * share, with ties left in order. */
static void order_tiles(slow_numbering *numbering, const slow_tile *listed, int count)
{
    slow_tile *tiles = numbering->tiles = resized(NULL, (size_t)count * sizeof *tiles);
    for (uint32_t turn = 0; turn < 1U << TILE_BITS; turn++)
        if (reversed(turn, 0, TILE_BITS - 1) < (uint32_t)count)
            tiles[numbering->tile_count++] = listed[reversed(turn, 0, TILE_BITS - 1)];
    int first = count;
    for (uint64_t units = 0; first > 0 && units < 768;)
        units += units_in(&tiles[--first]);
    for (int end = count; end > first; end--)
        for (int i = first; i + 1 < end; i++)
            if (tiles[i].share < tiles[i + 1].share) {
                const slow_tile smaller = tiles[i];
                tiles[i] = tiles[i + 1];
                tiles[i + 1] = smaller;
            }
}

slow_numbering *numbering_open(int version, int n)
{
    slow_numbering *numbering = memset(resized(NULL, sizeof *numbering), 0, sizeof *numbering);
    numbering->version = version;
    for (int queens = 0; queens <= n; queens += 2 - n % 2)
        add_section(numbering, n, queens - queens / 2, queens / 2);
    slow_tile *listed = resized(NULL, sizeof *listed << TILE_BITS);
    int count = 0;
    for (int i = 0; i < numbering->section_count; i++) {
        const slow_section *section = &numbering->sections[i];
        for (int even = 0; even < section->classes[0].count; even++)
            for (int odd = 0; odd < section->classes[1].count; odd++)
                count += describe_tile(section, even, odd, &listed[count]);
    }
    order_tiles(numbering, listed, count);
    free(listed);
    return numbering;
}

void numbering_close(slow_numbering *numbering)
{
    free(numbering->tiles);
    free(numbering);
}

uint64_t numbering_units(const slow_numbering *numbering)
{
    uint64_t units = 0;
    for (int i = 0; i < numbering->tile_count; i++)
        units += units_in(&numbering->tiles[i]);
    return units;
}

/* Within a tile the range of terms changes fastest, and the band of odd columns slowest. */
unit_place numbering_spell(const slow_numbering *numbering, uint64_t number, spelled_unit *unit)
{
    const slow_tile *tile = numbering->tiles;
    for (; number >= units_in(tile); tile++)
        number -= units_in(tile);
    const slow_section *section = tile->section;
    const int bands = (int)number / tile->term_ranges;
    const unit_place place = {
        section->queens, {bands % tile->bands[0], bands / tile->bands[0]}, section->fans};
    *unit = (spelled_unit){.n = section->n, .colour = section->colour};

    spelled_sets terms;
    list_terms(tile, &terms);
    for (int i = 0; i < terms.count; i++)
        if (i / terms_in_unit(section) == (int)number % tile->term_ranges)
            add_set(&unit->rows, terms.lines[i], terms.copies[i]);
    for (int parity = 0; parity < 2; parity++)
        for (int i = 0; i < section->classes[parity].count; i++) {
            const line_class *class = &section->classes[parity].at[i];
            const int copies = column_copies(tile, parity, class);
            for (int j = 0; j < class->count && copies && class->band == place.band[parity]; j++)
                add_set(&unit->columns[parity], class->sets[j], copies);
        }
    return place;
}
