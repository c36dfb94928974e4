/* The ways to match a colour's queries with its targets. All give the same cells. */
#ifndef NQUEENS_CHECKERBOARD_METHOD_H
#define NQUEENS_CHECKERBOARD_METHOD_H

#include <stdbool.h>

typedef enum method { FASTEST_METHOD, TALLY, RARE_TALLY, DENSE_JOIN, SPARSE_JOIN } method;

static inline bool is_join(method method) { return method == DENSE_JOIN || method == SPARSE_JOIN; }

/* Whether a tally's targets have forks. With fewer queens, groups are too small to repay them. */
static inline bool is_forked(method method, int queens) { return !is_join(method) && queens >= 11; }

/* How rare matches are. They thin out about as much with one queen more than the other colour
 * has as with four more lines on the board. */
static inline int sparseness_of(int n, int queens) { return n + 4 * (2 * queens - n); }

#endif
