#include "checkerboard/queries.h"

#include <stdlib.h>
#include <string.h>

static uint64_t tallied_bits(int n, int depth, int i, int j)
{
    (void)i;
    return (uint64_t)(depth % 2 ? j * half_width(n, QUERIES) : j) << PART_SHIFTS[depth / 2];
}

static uint64_t joined_bits(int n, int depth, int i, int j)
{
    (void)n, (void)depth;
    return (uint64_t)1 << (i + j) | (uint64_t)1 << (32 + j - i + MAX_HALF);
}

/* A prime above every count. Placements that are listed together are alike, and so would often
 * match the same target, which a rare tally must avoid. */
static const uint32_t SCATTER = 2654435761;

/* Even an empty group takes one step, which clears its counts. */
static uint32_t whole_steps(uint32_t size)
{
    return size ? (size + QUERY_STEP - 1) / QUERY_STEP * QUERY_STEP : QUERY_STEP;
}

/* Writes the diagonals of each record after the records. A filler takes them all, and so no sieve
 * keeps it. */
static const uint64_t *add_diagonals(const table_spec *spec, uint64_t *records, size_t count)
{
    const int width = half_width(spec->n, QUERIES);
    uint64_t *diagonals = memset(records + count, 0, (count + SIEVE_SLACK) * sizeof *records);
    unsigned rows = spec->row_sets[0];
    for (int part = 0; rows; part++) {
        const int first = half_start(rows), second = half_start(rows &= rows - 1);
        uint64_t of_part[NO_PART + 1];
        for (int k = 0; k < width; k++)
            for (int j = 0; j < width; j++)
                of_part[k * width + j] =
                    joined_bits(0, 0, first, j) | (rows ? joined_bits(0, 0, second, k) : 0);
        of_part[NO_PART] = UINT64_MAX;
        for (size_t i = 0; i < count; i++)
            diagonals[i] |= of_part[records[i] >> PART_SHIFTS[part] & UINT8_MAX];
        rows &= rows - 1;
    }
    return diagonals;
}

static query_table *arrange(const table_spec *spec, const placements *found)
{
    const int groups = spec->groups->count;
    const bool tallied = !is_join(spec->method);
    uint32_t next[MAX_QUERY_GROUPS + 1] = {0};
    for (int group = 0; group < groups; group++) {
        const uint32_t size = found->sizes[group];
        next[group + 1] = next[group] + (tallied ? whole_steps(size) : size);
    }
    const size_t words = next[groups] + (spec->forked ? next[groups] + SIEVE_SLACK : 0);
    query_table *table = malloc(sizeof *table + words * sizeof *table->records +
                                (size_t)(groups + 1) * sizeof *table->start);
    if (!table)
        return NULL;
    uint32_t *start = (uint32_t *)(table->records + words);
    for (int group = 0; group <= groups; group++)
        start[group] = next[group];
    table->start = start;

    for (uint32_t j = 0; j < found->count; j++) {
        const uint64_t i = spec->method == RARE_TALLY ? (uint64_t)j * SCATTER % found->count : j;
        const uint64_t group = found->labels[i];
        const uint32_t place = next[group]++;
        const uint64_t top = group << GROUP_SHIFT | (uint64_t)(place > start[group])
                                                        << CONTINUES_SHIFT;
        table->records[place] = found->records[i] | (tallied ? top : 0);
    }
    for (int group = 0; group < groups; group++)
        for (uint32_t i = next[group]; i < start[group + 1]; i++)
            table->records[i] = filler_query(group);
    table->diagonals = spec->forked ? add_diagonals(spec, table->records, start[groups]) : NULL;
    return table;
}

query_table *queries_build(const table_spec *spec, const worker *self, placements *found)
{
    queen_bits_fn *bits = is_join(spec->method) ? joined_bits : tallied_bits;
    query_table *table = placements_list(spec, bits, self, found) ? arrange(spec, found) : NULL;
    placements_free(found);
    return table;
}

uint64_t queries_bytes(const table_spec *spec)
{
    /* Each group has its padding, and its start. */
    const double records = placements_in_table(spec) + (QUERY_STEP + 1) * (spec->groups->count + 1);
    return (uint64_t)((spec->forked ? 2 * records + SIEVE_SLACK : records) * sizeof(uint64_t)) +
           sizeof(query_table);
}
