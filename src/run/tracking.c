#include "run/tracking.h"

#include <string.h>

/* The eight rotations and reflections are the ways to combine these. */
enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4, MOVES = 8 };

static nqueens_square moved(int n, nqueens_square square, int move)
{
    const int row = move & FLIP_ROWS ? n - 1 - square.row : square.row;
    const int column = move & FLIP_COLUMNS ? n - 1 - square.column : square.column;
    return move & TRANSPOSE ? (nqueens_square){column, row} : (nqueens_square){row, column};
}

static bool is_symmetry(const question *asked, int move)
{
    for (int row = 0; asked->masked && move && row < asked->n; row++)
        for (uint32_t squares = asked->allowed[row]; squares; squares &= squares - 1) {
            const nqueens_square image =
                moved(asked->n, (nqueens_square){row, __builtin_ctz(squares)}, move);
            if (!(asked->allowed[image.row] >> image.column & 1))
                return false;
        }
    return true;
}

/* The square that stands for a class, as row * NQUEENS_MAX_N + column. It is the first whose row
 * and column add up to an even number, or else the first: the checkerboard engine is about twice
 * as fast if all the tracked squares have one colour. */
static int leader_of(int n, nqueens_square square, const bool symmetries[MOVES])
{
    int least = 2 * MAX_SQUARES;
    for (int move = 0; move < MOVES; move++) {
        const nqueens_square image = moved(n, square, move);
        const int rank =
            (image.row + image.column) % 2 * MAX_SQUARES + image.row * NQUEENS_MAX_N + image.column;
        if (symmetries[move] && rank < least)
            least = rank;
    }
    return least % MAX_SQUARES;
}

/* Turns each square's leader into that leader's place among the tracked squares. */
static void number_leaders(const question *asked, tracking *tracking)
{
    for (int row = 0; row < tracking->rows; row++)
        for (int16_t *value = tracking->value[row]; value < tracking->value[row] + asked->n;
             value++)
            if (*value >= 0)
                *value = (int16_t)question_value_at(asked, *value / NQUEENS_MAX_N,
                                                    *value % NQUEENS_MAX_N);
    if (question_tracked(asked) == 0)
        tracking->rows = 0;
}

void tracking_choose(question *asked, tracking *tracking)
{
    const int n = tracking->n = asked->n;
    tracking->rows = asked->kind == NQUEENS_KIND_BY_SQUARE
                         ? n
                         : asked->kind == NQUEENS_KIND_BY_FIRST_ROW && n > 0;
    memset(asked->tracked, 0, sizeof asked->tracked);
    if (tracking->rows == 0)
        return;
    bool symmetries[MOVES];
    for (int move = 0; move < MOVES; move++)
        symmetries[move] = is_symmetry(asked, move);
    for (int row = 0; row < tracking->rows; row++)
        for (int column = 0; column < n; column++) {
            tracking->value[row][column] = -1;
            if (asked->masked && !(asked->allowed[row] >> column & 1))
                continue;
            const int leader = leader_of(n, (nqueens_square){row, column}, symmetries);
            asked->tracked[leader / NQUEENS_MAX_N] |= 1U << leader % NQUEENS_MAX_N;
            tracking->value[row][column] = (int16_t)leader;
        }
    number_leaders(asked, tracking);
}

uint128 tracking_total(const tracking *tracking, const uint128 sums[])
{
    if (tracking->rows == 0)
        return sums[0];
    uint128 total = 0;
    for (int column = 0; column < tracking->n; column++)
        total += tracking_square(tracking, sums, 0, column);
    return total;
}
