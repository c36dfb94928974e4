/* Tells which solutions have been seen before. It keeps each one whole, so it is exact. */
#ifndef NQUEENS_API_SOLUTION_SET_H
#define NQUEENS_API_SOLUTION_SET_H

#include "nqueens.h"

/* Begins as all zeros. Its solutions all have one size. */
typedef struct solution_set {
    uint8_t *packed; /* the solutions, in the order of their coming */
    size_t count, room;
    uint32_t *slots; /* a hash table of 2 * room places in `packed`, from 1; NULL until needed */
} solution_set;

/* Adds the solution unless it is there, and gives its place from 0. False if memory ran out. */
bool solution_set_add(solution_set *set, const int *columns, int n, size_t *place);

void solution_set_free(solution_set *set);

#endif
