/* Builds trees of targets, for the join. */
#ifndef NQUEENS_CHECKERBOARD_TREE_H
#define NQUEENS_CHECKERBOARD_TREE_H

#include "checkerboard/placements.h"
#include "checkerboard/tables.h"

/* As table_build and table_bytes in build.h. */
target_tree *tree_build(const table_spec *spec, const worker *self, placements *found);
uint64_t tree_bytes(const table_spec *spec);

#endif
