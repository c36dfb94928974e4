/* Builds tables of targets, for tallying. */
#ifndef NQUEENS_CHECKERBOARD_TARGETS_H
#define NQUEENS_CHECKERBOARD_TARGETS_H

#include "checkerboard/kernel.h"
#include "checkerboard/placements.h"

/* As table_build and table_bytes in build.h. */
target_table *targets_build(const table_spec *spec, const checkerboard_kernel *kernel,
                            const worker *self, placements *found);
uint64_t targets_bytes(const table_spec *spec, const checkerboard_kernel *kernel);

#endif
