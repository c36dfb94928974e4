/* Builds tables of queries. */
#ifndef NQUEENS_CHECKERBOARD_QUERIES_H
#define NQUEENS_CHECKERBOARD_QUERIES_H

#include "checkerboard/placements.h"
#include "checkerboard/tables.h"

/* As table_build and table_bytes in build.h. */
query_table *queries_build(const table_spec *spec, const worker *self, placements *found);
uint64_t queries_bytes(const table_spec *spec);

#endif
