/* Builds any kind of table, by its role and its method. */
#ifndef NQUEENS_CHECKERBOARD_BUILD_H
#define NQUEENS_CHECKERBOARD_BUILD_H

#include "checkerboard/queries.h"
#include "checkerboard/targets.h"
#include "checkerboard/tree.h"

/* One allocation for free(), or NULL as placements_list fails. `found` keeps the sizes. */
static inline void *table_build(const table_spec *spec, const checkerboard_kernel *kernel,
                                const worker *self, placements *found)
{
    if (spec->role == QUERIES)
        return queries_build(spec, self, found);
    if (is_join(spec->method))
        return tree_build(spec, self, found);
    return targets_build(spec, kernel, self, found);
}

/* An estimate of the table's size that errs on the high side. */
static inline uint64_t table_bytes(const table_spec *spec, const checkerboard_kernel *kernel)
{
    if (spec->role == QUERIES)
        return queries_bytes(spec);
    return is_join(spec->method) ? tree_bytes(spec) : targets_bytes(spec, kernel);
}

#endif
