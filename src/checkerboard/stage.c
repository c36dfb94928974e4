#include "checkerboard/stage.h"

#include "base/error.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct stage_item {
    uint64_t key, bytes;
    void *built;
} stage_item;

static uint64_t key_of(item_name name)
{
    return (uint64_t)name.section << 48 | (uint64_t)name.kind << 32 | (uint64_t)name.band << 16 |
           name.which;
}

static item_name name_of(uint64_t key)
{
    return (item_name){(uint16_t)(key >> 48), (uint16_t)(key >> 32), (uint16_t)(key >> 16),
                       (uint16_t)key};
}

/* The place that has the key, or else the one that would take it. */
static uint32_t *place_of(const stage *stage, uint64_t key)
{
    size_t at = key * UINT64_C(0x9e3779b97f4a7c15) >> __builtin_clzll(2 * stage->room - 1);
    while (stage->places[at] && stage->items[stage->places[at] - 1].key != key)
        at = (at + 1) & (2 * stage->room - 1);
    return &stage->places[at];
}

static void place_all(stage *stage)
{
    memset(stage->places, 0, 2 * stage->room * sizeof *stage->places);
    for (size_t i = 0; i < stage->count; i++)
        *place_of(stage, stage->items[i].key) = (uint32_t)i + 1;
}

static bool grow(stage *stage)
{
    const size_t room = stage->room ? 2 * stage->room : 256;
    stage_item *items = realloc(stage->items, room * sizeof *items);
    if (items)
        stage->items = items;
    uint32_t *places = items ? realloc(stage->places, 2 * room * sizeof *places) : NULL;
    if (!places)
        return false;
    stage->places = places;
    stage->room = room;
    place_all(stage);
    return true;
}

bool stage_has(const stage *stage, item_name name)
{
    return stage->room && *place_of(stage, key_of(name));
}

void stage_want(stage *stage, item_name name, uint64_t bytes)
{
    stage->short_of_memory |= stage->count == stage->room && !grow(stage);
    if (stage->short_of_memory)
        return;
    *place_of(stage, key_of(name)) = (uint32_t)stage->count + 1;
    stage->items[stage->count++] = (stage_item){key_of(name), bytes, NULL};
    stage->bytes += bytes;
}

const void *stage_find(const stage *stage, item_name name)
{
    assert(stage_has(stage, name));
    return stage->items[*place_of(stage, key_of(name)) - 1].built;
}

void stage_clear(stage *stage)
{
    for (size_t i = 0; i < stage->count; i++)
        free(stage->items[i].built);
    free(stage->items);
    free(stage->places);
    *stage = (struct stage){0};
}

static void choose_units(planner *planner, unit_range *units, uint64_t memory)
{
    stage *stage = &planner->stage;
    for (uint64_t unit = units->first; unit < units->end && !stage->short_of_memory;) {
        const size_t before = stage->count;
        const uint64_t next = planner->want(planner, unit);
        if (stage->bytes > memory && unit > units->first) {
            stage->count = before;
            units->end = unit;
        }
        unit = next;
    }
}

typedef struct stage_build {
    const planner *planner;
    _Atomic nqueens_status status;
} stage_build;

static void build_item(void *context, uint64_t index, const worker *self)
{
    stage_build *building = context;
    const planner *planner = building->planner;
    stage_item *item = &planner->stage.items[index];
    if (building->status != NQUEENS_OK)
        return;
    const nqueens_status status = planner->build(planner, name_of(item->key), self, &item->built);
    if (status != NQUEENS_OK)
        building->status = status;
}

static int larger_first(const void *one, const void *other)
{
    const uint64_t left = ((const stage_item *)one)->bytes;
    const uint64_t right = ((const stage_item *)other)->bytes;
    return (left < right) - (left > right);
}

nqueens_status stage_prepare(planner *planner, pool *pool, unit_range *units, uint64_t memory,
                             nqueens_error *error)
{
    stage *stage = &planner->stage;
    stage_clear(stage);
    choose_units(planner, units, memory);
    if (stage->short_of_memory)
        return FAIL_NO_MEMORY(error);
    if (stage->count) {
        qsort(stage->items, stage->count, sizeof *stage->items, larger_first);
        place_all(stage);
    }
    stage_build building = {planner, NQUEENS_OK};
    if (!pool_for(pool, stage->count, build_item, &building))
        return FAIL_CANCELLED(error);
    if (building.status == NQUEENS_CHECK_FAILED)
        return FAIL(error, NQUEENS_CHECK_FAILED, "a table is too large for 32-bit weights");
    return building.status == NQUEENS_OK ? NQUEENS_OK : FAIL_NO_MEMORY(error);
}
