#include "checkerboard/tables.h"

#include <stdlib.h>

/* Deals the spare bits of the record to the diagonals, outward from the middle of the shape. */
static signature signature_for(unsigned shape, int width)
{
    const int rows = __builtin_popcount(shape);
    uint64_t spare = ((uint64_t)1 << GROUP_SHIFT) - 1;
    for (int part = 0; part < parts_for(rows); part++)
        spare &= ~((uint64_t)0xff << PART_SHIFTS[part]);
    int sum = 0;
    for (unsigned rest = shape; rest; rest &= rest - 1)
        sum += half_start(rest);
    const int twice_middle_row = rows ? (2 * sum + rows / 2) / rows : 0;
    const int middle[2] = {(width - 1 + twice_middle_row) / 2,
                           (width - 1 - twice_middle_row + 2 * MAX_HALF) / 2};
    signature signature = {0};
    for (int turn = 0; spare; turn++, spare &= spare - 1) {
        const int falling = turn % 2;
        const int diagonal = middle[falling] + (turn / 2 % 2 ? turn / 4 + 1 : -(turn / 4));
        if (diagonal >= 0 && diagonal < SIGNED_DIAGONALS)
            signature.bits[falling][diagonal] = spare & -spare;
    }
    return signature;
}

typedef struct marking {
    int width;
    signature signature;
} marking;

static uint64_t mark_query(const void *context, int member, int depth, int i, int j)
{
    (void)member;
    const marking *marking = context;
    return (uint64_t)(depth % 2 ? j * marking->width : j) << PART_SHIFTS[depth / 2] |
           marking->signature.bits[0][i + j] | marking->signature.bits[1][j - i + MAX_HALF];
}

/* Even an empty group has a chunk, which clears its counts. */
static uint32_t whole_chunks(uint32_t size)
{
    return size ? (size + CHUNK - 1) / CHUNK * CHUNK : CHUNK;
}

static query_table *arrange(const table_recipe *recipe, const placements *found)
{
    const int groups = recipe->groups->count;
    uint32_t next[(1 << GROUP_BITS) + 1] = {0};
    for (int group = 0; group < groups; group++) {
        const uint32_t size = found->sizes[group];
        next[group + 1] = next[group] + (recipe->sifted ? size : whole_chunks(size));
    }
    query_table *table = malloc(sizeof *table + next[groups] * sizeof *table->records +
                                (size_t)(groups + 1) * sizeof *table->start);
    if (!table)
        return NULL;
    uint32_t *start = (uint32_t *)(table->records + next[groups]);
    for (int group = 0; group <= groups; group++)
        start[group] = next[group];
    table->start = start;

    const uint64_t continues = (uint64_t)!recipe->sifted << CONTINUES_SHIFT;
    for (uint32_t i = 0; i < found->count; i++) {
        const int group = record_group(found->records[i]);
        const uint32_t place = next[group]++;
        table->records[place] = found->records[i] | (place > start[group] ? continues : 0);
    }
    const uint64_t filler = (uint64_t)NO_PART << PART_SHIFTS[0];
    for (int group = 0; group < groups; group++)
        for (uint32_t i = next[group]; i < start[group + 1]; i++)
            table->records[i] = (uint64_t)group << GROUP_SHIFT | filler;
    return table;
}

query_table *queries_build(const table_recipe *recipe, const worker *self, placements *found)
{
    marking marking = {.width = recipe->section->halves[QUERIES].width};
    if (recipe->sifted)
        marking.signature = signature_for(recipe->row_sets[0], marking.width);
    query_table *table =
        placements_list(recipe, mark_query, &marking, self, found) ? arrange(recipe, found) : NULL;
    free(found->records);
    if (table)
        table->signature = marking.signature;
    return table;
}
