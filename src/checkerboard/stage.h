/* A stage holds the items that some units read: their tables, and whatever else is built once for
 * many units. It takes as many units as the memory has room for, and builds their items on the
 * pool. Empty boards and others are planned in different ways, and each of those begins with a
 * planner. */
#ifndef NQUEENS_CHECKERBOARD_STAGE_H
#define NQUEENS_CHECKERBOARD_STAGE_H

#include "checkerboard/kernel.h"
#include "engine/engine.h"

/* Only the planner gives these fields a meaning. */
typedef struct item_name {
    uint16_t section, kind, band, which;
} item_name;

typedef struct stage {
    struct stage_item *items;
    uint32_t *places; /* a hash table with twice the room: 1 + an item, or 0 */
    size_t count, room;
    uint64_t bytes;
    bool short_of_memory;
} stage;

typedef struct planner planner;
struct planner {
    plan base;
    const checkerboard_kernel *kernel;
    stage stage;

    /* Asks the stage for all that a unit reads. Returns the first unit that may need more. */
    uint64_t (*want)(planner *self, uint64_t unit);
    /* Makes one allocation for free(). Each worker has PLACEMENTS_SCRATCH. */
    nqueens_status (*build)(const planner *self, item_name name, const worker *worker,
                            void **built);
    void (*count)(const planner *self, uint64_t unit, const worker *worker, uint128 values[]);
    void (*close)(planner *self); /* also frees the planner */
};

/* Whether an item has been asked for. If not, stage_want may do so. */
bool stage_has(const stage *stage, item_name name);
void stage_want(stage *stage, item_name name, uint64_t bytes);

/* An item of a unit in this stage. */
const void *stage_find(const stage *stage, item_name name);

/* As `prepare` in engine/engine.h. */
nqueens_status stage_prepare(planner *planner, pool *pool, unit_range *units, uint64_t memory,
                             nqueens_error *error);

/* Frees all that the stage holds, and leaves it all zeros, as it began. */
void stage_clear(stage *stage);

#endif
