#include "machine/placement.h"

#include <stdlib.h>

enum { KEYS = 2 + LEVELS };

/* A placement is a sort by these keys, the first weighing most. No two CPUs tie. */
typedef struct candidate {
    const cpu *cpu;
    int keys[KEYS];
} candidate;

static int compare_candidates(const void *left, const void *right)
{
    const candidate *first = left, *second = right;
    for (int i = 0; i < KEYS; i++)
        if (first->keys[i] != second->keys[i])
            return first->keys[i] - second->keys[i];
    return 0;
}

/* `rank` counts each group within the one around it, like the wheels of an odometer. */
static void advance_ranks(int rank[LEVELS], const cpu *previous, const cpu *cpu)
{
    bool moved = false;
    for (int level = 0; level < LEVELS; level++)
        if (moved) {
            rank[level] = 0;
        } else if (cpu->group[level] != previous->group[level]) {
            rank[level]++;
            moved = true;
        }
}

/* The fastest kind in the cache domain that begins at `first`. */
static int domain_kind(const cpu *first, const cpu *end)
{
    int kind = first->kind;
    for (const cpu *each = first;
         each < end && each->group[LEVEL_CACHE] == first->group[LEVEL_CACHE]; each++)
        kind = each->kind < kind ? each->kind : kind;
    return kind;
}

static void assign_keys(const topology *topology, placement placement, candidate *candidates)
{
    int rank[LEVELS] = {0};
    int best_kind = 0;
    for (int i = 0; i < topology->cpu_count; i++) {
        const cpu *cpu = &topology->cpus[i];
        const int domain = cpu->group[LEVEL_CACHE];
        if (i > 0)
            advance_ranks(rank, cpu - 1, cpu);
        if (i == 0 || domain != cpu[-1].group[LEVEL_CACHE])
            best_kind = domain_kind(cpu, topology->cpus + topology->cpu_count);

        switch (placement) {
        case PLACEMENT_SPREAD:
            candidates[i] = (candidate){cpu,
                                        {cpu->sibling, cpu->kind, rank[LEVEL_CORE],
                                         rank[LEVEL_CACHE], rank[LEVEL_NODE], rank[LEVEL_PACKAGE]}};
            break;
        case PLACEMENT_COMPACT:
            candidates[i] = (candidate){cpu, {best_kind, domain, cpu->sibling, cpu->kind, i}};
            break;
        case PLACEMENT_BY_CORE:
            candidates[i] = (candidate){cpu, {cpu->sibling, cpu->kind, i}};
            break;
        }
    }
}

cpu *placement_order(const topology *topology, placement placement)
{
    const size_t count = (size_t)topology->cpu_count;
    candidate *candidates = malloc(count * sizeof *candidates);
    cpu *order = candidates ? malloc(count * sizeof *order) : NULL;
    if (order) {
        assign_keys(topology, placement, candidates);
        qsort(candidates, count, sizeof *candidates, compare_candidates);
        for (size_t i = 0; i < count; i++)
            order[i] = *candidates[i].cpu;
    }
    free(candidates);
    return order;
}
