#include "base/board.h"

#include "base/error.h"

#include <stdlib.h>

question question_all_squares(int n)
{
    question masked = {.n = n, .masked = true};
    for (int row = 0; row < n; row++)
        masked.allowed[row] = all_columns(n);
    return masked;
}

question question_turned_back(const question *masked)
{
    question turned = {.n = masked->n, .masked = true};
    for (int row = 0; row < masked->n; row++)
        for (uint32_t squares = masked->allowed[row]; squares; squares &= squares - 1)
            turned.allowed[masked->n - 1 - __builtin_ctz(squares)] |= 1U << row;
    return turned;
}

void question_fix_queen(question *masked, int row, int column)
{
    const uint32_t queen = 1U << column;
    for (int other = 0; other < masked->n; other++) {
        const int distance = abs(other - row);
        masked->allowed[other] &=
            distance ? ~(queen | queen << distance | queen >> distance) : queen;
    }
}

nqueens_status board_check(const nqueens_board *board, int n, nqueens_error *error)
{
    if (board->n != n)
        return FAIL(error, NQUEENS_INVALID, "the board is %d by %d, but N is %d", board->n,
                    board->n, n);
    for (int row = 0; row < NQUEENS_MAX_N; row++)
        if ((board->queens[row] | board->blocked[row]) & ~(row < n ? all_columns(n) : 0))
            return FAIL(error, NQUEENS_INVALID, "the board has a mark outside its %d by %d squares",
                        n, n);
    return NQUEENS_OK;
}

question board_question(const nqueens_board *board)
{
    question asked = question_all_squares(board->n);
    asked.masked = false;
    for (int row = 0; row < board->n; row++) {
        asked.masked |= board->queens[row] || board->blocked[row];
        asked.allowed[row] &= ~board->blocked[row];
        for (uint32_t queens = board->queens[row]; queens; queens &= queens - 1)
            question_fix_queen(&asked, row, __builtin_ctz(queens));
    }
    return asked;
}
