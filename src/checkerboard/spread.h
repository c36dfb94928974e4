/* A bound that rules out row sets, and whole sections, that are too tight for their queens.
 *
 * The m queens of one colour take m distinct diagonals each way, and distinct integers
 * have a variance of at least (m * m - 1) / 12. With u = (r + c) / 2 and v = (r - c) / 2,
 * Var(u) + Var(v) = (Var(r) + Var(c)) / 2. So Var(r) + Var(c) >= (m * m - 1) / 3.
 *
 * A spread is 12 * m * m times a variance: an integer below 12 * 30^4 < 2^24.
 */
#ifndef NQUEENS_CHECKERBOARD_SPREAD_H
#define NQUEENS_CHECKERBOARD_SPREAD_H

#include "checkerboard/lines.h"

static inline int lines_spread(line_set set)
{
    int count = 0;
    int sum = 0;
    int squares = 0;
    for (int parity = EVEN; parity <= ODD; parity++)
        for (unsigned rest = set.half[parity]; rest; rest &= rest - 1) {
            const int line = 2 * half_start(rest) + parity;
            count++;
            sum += line;
            squares += line * line;
        }
    return 12 * (count * squares - sum * sum);
}

/* No m of n lines have more: the outermost ones, measured from the middle of the board. */
static inline int widest_spread(int n, int m)
{
    int squares = 0;
    for (int i = 0; i < m; i++) {
        const int twice_distance = n - 1 - i / 2 * 2;
        squares += twice_distance * twice_distance;
    }
    return 3 * m * squares;
}

/* What m rows need, even with the widest columns. */
static inline int least_spread(int n, int m)
{
    return 4 * m * m * (m * m - 1) - widest_spread(n, m);
}

/* Moments give a weaker bound, which adds up over the four halves. A half's moment is the sum of
 * the squares of twice its lines' distances from the middle of the board: below 2^13. Those of the
 * rows add up to 4 * m * Var(r) at least, and the same goes for the columns. */
static inline int half_moment(int n, int parity, unsigned set)
{
    int moment = 0;
    for (; set; set &= set - 1) {
        const int twice_distance = 2 * (2 * half_start(set) + parity) - (n - 1);
        moment += twice_distance * twice_distance;
    }
    return moment;
}

static inline int least_moment(int m) { return 4 * m * (m * m - 1) / 3; }

#endif
