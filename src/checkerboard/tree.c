#include "checkerboard/tree.h"

#include "checkerboard/forks.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Smaller leaves would rule out more pairs, but each slab would serve too few tests to pay for
     * its slicing. About half of a leaf is live in a chunk. */
    LEAST_LEAF = 512,
    HASH_BITS = 10,
    MAX_NODE_BYTES = (int)sizeof(tree_node) + MAX_ENTRIES * MAX_ENTRY_WIDTH
};

typedef struct tree_builder {
    const worker *worker;
    uint64_t *records; /* a leaf's are encoded where they lie */
    uint16_t *labels;
    tree_node *nodes;
    size_t node_bytes, node_room;
} tree_builder;

static tree_node *node_at(const tree_builder *builder, size_t offset)
{
    return (tree_node *)((char *)builder->nodes + offset);
}

/* Makes room for the largest node. Returns false if memory runs out or the pool stops. */
static bool make_room(tree_builder *builder)
{
    const size_t needed = builder->node_bytes + MAX_NODE_BYTES;
    if (needed > builder->node_room) {
        tree_node *nodes = realloc(builder->nodes, builder->node_room = 2 * needed);
        if (!nodes)
            return false;
        builder->nodes = nodes;
    }
    return !worker_stopped(builder->worker);
}

/* ---- Leaves ------------------------------------------------------------------------------ */

typedef struct dictionary {
    uint64_t entries[MAX_ENTRIES];
    int count;
    uint16_t places[1 << HASH_BITS]; /* 1 + an entry, or 0 */
} dictionary;

static inline uint64_t look_up(dictionary *known, uint64_t diagonals)
{
    uint64_t hash = diagonals * UINT64_C(0x9e3779b97f4a7c15) >> (64 - HASH_BITS);
    for (; known->places[hash]; hash = (hash + 1) % (1 << HASH_BITS))
        if (known->entries[known->places[hash] - 1] == diagonals)
            return known->places[hash] - 1U;
    known->entries[known->count] = diagonals;
    known->places[hash] = (uint16_t)++known->count;
    return known->places[hash] - 1U;
}

/* Each part takes the lowest two diagonals that are left, or more if the later parts could not
 * take the rest in twos. */
static inline uint64_t encode(dictionary *known, uint64_t open, int diagonals, int parts)
{
    uint64_t record = 0;
    for (int part = 0; part < parts; part++) {
        uint64_t rest = open & (open - 1);
        rest &= rest - 1;
        for (int more = diagonals - 2 * parts - part; more > 0; more -= parts)
            rest &= rest - 1;
        record |= look_up(known, open ^ rest) << (LABEL_BITS + 8 * part);
        open = rest;
    }
    assert(!open);
    return record;
}

/* Makes a leaf of as many of the branch's records as one dictionary serves. */
static __attribute__((noinline)) void add_leaf(tree_builder *builder, branch *from)
{
    uint64_t *records = builder->records + from->first;
    const uint16_t *labels = builder->labels + from->first;
    const int diagonals = __builtin_popcountll(records[0] & ~from->path);
    const int parts = diagonals > 2 * MAX_PARTS ? MAX_PARTS : parts_for(diagonals);
    dictionary known = {0};
    uint32_t count = 0;
    for (; count < from->count && count < MAX_LEAF && known.count <= MAX_ENTRIES - parts; count++)
        records[count] =
            encode(&known, records[count] & ~from->path, diagonals, parts) | labels[count];

    const int width = diagonals > 2 * parts ? (diagonals + parts - 1) / parts : 2;
    tree_node *leaf = node_at(builder, builder->node_bytes);
    *leaf =
        (tree_node){.bytes = (uint32_t)sizeof *leaf + (uint32_t)(known.count * width + 3) / 4 * 4,
                    .first = from->first,
                    .count = (uint16_t)count,
                    .entries = (uint16_t)known.count,
                    .parts = (uint8_t)parts,
                    .width = (uint8_t)width};
    uint8_t *byte = leaf->dictionary;
    for (int entry = 0; entry < known.count; entry++) {
        uint64_t rest = known.entries[entry];
        for (int i = 0; i < width; i++, rest &= rest - 1)
            *byte++ = rest ? (uint8_t)__builtin_ctzll(rest) : NO_DIAGONAL;
    }
    builder->node_bytes += leaf->bytes;
    from->first += count;
    from->count -= count;
}

/* ---- Forks ------------------------------------------------------------------------------- */

/* Moves the records that take a diagonal to the front, and returns how many. No branch
 * depends on a record, since it would be mispredicted half the time. */
static uint32_t split(const tree_builder *builder, const branch *at, uint64_t diagonal)
{
    uint32_t takers = 0;
    uint64_t *records = builder->records + at->first;
    uint16_t *labels = builder->labels + at->first;
    for (uint32_t i = 0, end = at->count; i < end; i++) {
        const uint64_t record = records[i];
        const uint16_t label = labels[i];
        records[i] = records[takers];
        labels[i] = labels[takers];
        records[takers] = record;
        labels[takers] = label;
        takers += (record & diagonal) != 0;
    }
    return takers;
}

static bool grow(tree_builder *builder, branch at)
{
    while (at.count > 0) {
        if (!make_room(builder))
            return false;
        const uint64_t diagonal = branch_best_fork(&at, builder->records, LEAST_LEAF);
        if (!diagonal) {
            add_leaf(builder, &at);
            continue;
        }
        const size_t fork = builder->node_bytes;
        const branch takers = branch_fork(&at, diagonal, split(builder, &at, diagonal));
        builder->node_bytes += sizeof(tree_node);
        if (!grow(builder, takers))
            return false;
        *node_at(builder, fork) = (tree_node){.bytes = (uint32_t)(builder->node_bytes - fork),
                                              .diagonal = (uint8_t)__builtin_ctzll(diagonal)};
    }
    return true;
}

/* ---- The whole tree ---------------------------------------------------------------------- */

/* Turns the records' allocation into the tree's, so that they are never held twice. */
static target_tree *gather(const tree_builder *builder, placements *found)
{
    const size_t record_bytes = found->count * sizeof *found->records;
    target_tree *tree = realloc(found->records, sizeof *tree + record_bytes + builder->node_bytes);
    if (!tree)
        return NULL;
    found->records = NULL;
    memmove(tree->records, tree, record_bytes);
    tree->nodes = memcpy(tree->records + found->count, builder->nodes, builder->node_bytes);
    tree->end = (const tree_node *)((const char *)tree->nodes + builder->node_bytes);
    return tree;
}

static target_tree *arrange(const worker *self, placements *found)
{
    tree_builder builder = {.worker = self, .records = found->records, .labels = found->labels};
    const branch root = branch_root(found->records, found->count);
    const bool grown = root.stand_ins && make_room(&builder) && grow(&builder, root);
    target_tree *tree = grown ? gather(&builder, found) : NULL;
    free(root.stand_ins);
    free(builder.nodes);
    return tree;
}

target_tree *tree_build(const table_spec *spec, const worker *self, placements *found)
{
    target_tree *tree =
        placements_list(spec, target_bits, self, found) ? arrange(self, found) : NULL;
    placements_free(found);
    return tree;
}

uint64_t tree_bytes(const table_spec *spec)
{
    const double each = sizeof(uint64_t) + 2; /* its share of the nodes, or its label till then */
    return (uint64_t)(each * placements_in_table(spec)) + sizeof(target_tree) + MAX_NODE_BYTES;
}
