#include "api/solution_set.h"

#include <stdlib.h>
#include <string.h>

static size_t column_bytes(int n) { return n <= 1 << 8 ? 1 : n <= 1 << 16 ? 2 : 4; }

/* With the high byte first, so that memcmp gives lexicographic order. */
static void pack(const int *columns, int n, uint8_t *packed)
{
    const size_t bytes = column_bytes(n);
    for (int row = 0; row < n; row++)
        for (size_t byte = bytes; byte-- > 0;)
            *packed++ = (uint8_t)(columns[row] >> 8 * byte);
}

/* The slot that holds this solution, or the empty one where it belongs. The hash is FNV-1a, whose
 * high half is the better mixed. */
static uint32_t *slot_for(const solution_set *set, const uint8_t *solution, size_t size)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ solution[i]) * UINT64_C(0x100000001b3);
    for (size_t i = (size_t)(hash ^ hash >> 32);; i++) {
        uint32_t *slot = &set->slots[i & (2 * set->room - 1)];
        if (!*slot || memcmp(set->packed + (*slot - 1) * size, solution, size) == 0)
            return slot;
    }
}

static bool build_table(solution_set *set, size_t size)
{
    free(set->slots);
    set->slots = calloc(2 * set->room, sizeof *set->slots);
    for (size_t i = 0; set->slots && i < set->count; i++)
        *slot_for(set, set->packed + i * size, size) = (uint32_t)i + 1;
    return set->slots;
}

static bool grow(solution_set *set, size_t size)
{
    const size_t room = set->room ? 2 * set->room : 1;
    uint8_t *larger = room < UINT32_MAX ? realloc(set->packed, room * size + 1) : NULL;
    if (!larger)
        return false;
    set->packed = larger;
    set->room = room;
    return !set->slots || build_table(set, size);
}

bool solution_set_add(solution_set *set, const int *columns, int n, size_t *place)
{
    const size_t size = (size_t)n * column_bytes(n);
    if (set->count == set->room && !grow(set, size))
        return false;
    uint8_t *solution = set->packed + set->count * size;
    pack(columns, n, solution);
    /* Solutions that come in order, as lists do, cannot repeat, and need no table. */
    if (!set->slots && (set->count == 0 || memcmp(solution - size, solution, size) < 0)) {
        *place = set->count++;
        return true;
    }
    if (!set->slots && !build_table(set, size))
        return false;
    uint32_t *slot = slot_for(set, solution, size);
    if (!*slot)
        *slot = (uint32_t)++set->count;
    *place = *slot - 1;
    return true;
}

void solution_set_free(solution_set *set)
{
    free(set->packed);
    free(set->slots);
}
