/* Boards as masks: by row, the columns where a queen may stand. */
#ifndef NQUEENS_BASE_BOARD_H
#define NQUEENS_BASE_BOARD_H

#include "nqueens.h"

/* What is to be counted or listed. */
typedef struct question {
    int n;
    bool masked;                     /* false: the empty board, and `allowed` is unused */
    uint32_t allowed[NQUEENS_MAX_N]; /* by row, the columns where a queen may stand */
    uint32_t tracked[NQUEENS_MAX_N]; /* by row, allowed squares whose solutions are counted apart */
    nqueens_kind kind;               /* engines heed only the two turns: see kind_is_symmetric */
} question;

enum { MAX_SQUARES = NQUEENS_MAX_N * NQUEENS_MAX_N };

static inline int question_tracked(const question *question)
{
    int squares = 0;
    for (int row = 0; row < question->n; row++)
        if (question->tracked[row])
            squares += __builtin_popcount(question->tracked[row]);
    return squares;
}

/* How many numbers answer a question. With no tracked square it is one: the solutions. Otherwise
 * there is one for each tracked square, in reading order: the solutions with a queen on it. */
static inline int question_values(const question *question)
{
    const int tracked = question_tracked(question);
    return tracked ? tracked : 1;
}

static inline uint32_t all_columns(int n) { return (uint32_t)((UINT64_C(1) << n) - 1); }

/* Which of a question's values belongs to a tracked square. */
static inline int question_value_at(const question *question, int row, int column)
{
    int before = __builtin_popcount(question->tracked[row] & all_columns(column));
    while (row-- > 0)
        before += __builtin_popcount(question->tracked[row]);
    return before;
}

/* Where a quarter turn clockwise takes a square. */
static inline nqueens_square square_turned(int n, nqueens_square square)
{
    return (nqueens_square){square.column, n - 1 - square.row};
}

/* The empty board, as a masked one. */
question question_all_squares(int n);

/* The same masks, after a quarter turn anticlockwise. */
question question_turned_back(const question *masked);

/* Clears the rest of the queen's row, and every square that it attacks. If its
 * own square is not allowed, that leaves its row with none. */
void question_fix_queen(question *masked, int row, int column);

/* Refuses a caller's board that is not `n` by `n`, or has marks outside its grid. */
nqueens_status board_check(const nqueens_board *board, int n, nqueens_error *error);

/* The completions of a board. One with no marks is the empty board, and is not masked. */
question board_question(const nqueens_board *board);

#endif
