/* Judges solutions that come from anywhere. It shares no code with the searches. */
#include "api/solution_set.h"
#include "base/attack.h"
#include "base/error.h"
#include "base/grid.h"
#include "reader/reader.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct checker {
    const nqueens_grid *board; /* or NULL */
    nqueens_verdict *verdict;
    nqueens_error *error;
    uint64_t *taken;         /* for attack_among_columns */
    int *columns;            /* of a grid */
    solution_set seen;       /* the valid solutions */
    const char *first_fault; /* where that solution begins in the text */
} checker;

static nqueens_fault judge_against_board(const nqueens_grid *board, const int *columns, int n,
                                         nqueens_square *square)
{
    if (board->n != n)
        return NQUEENS_FAULT_OTHER_SIZE;
    for (int row = 0; row < n; row++) {
        const uint64_t *given = grid_queens(board, row);
        int other = grid_row_next(board, given, 0);
        other = other == columns[row] ? grid_row_next(board, given, other + 1) : other;
        const bool blocked = grid_row_has(grid_blocked(board, row), columns[row]);
        if (blocked || other < n) {
            *square = (nqueens_square){row, blocked ? columns[row] : other};
            return blocked ? NQUEENS_FAULT_BLOCKED : NQUEENS_FAULT_QUEEN_ABSENT;
        }
    }
    return NQUEENS_FAULT_NONE;
}

/* Fills `columns` if there is no fault. */
static nqueens_fault judge_grid(const found_board *found, int *columns, nqueens_square squares[2])
{
    nqueens_grid grid = *found->grid;
    grid.queens = found->only_stars ? grid.blocked : grid.queens;
    if (nqueens_grid_attack(&grid, squares))
        return NQUEENS_FAULT_ATTACK;
    const int empty_row = grid_first_empty_row(&grid);
    if (empty_row < grid.n) {
        squares[0].row = empty_row;
        return NQUEENS_FAULT_EMPTY_ROW;
    }
    for (int row = 0; row < grid.n; row++)
        columns[row] = grid_row_next(&grid, grid_queens(&grid, row), 0);
    return NQUEENS_FAULT_NONE;
}

/* Every solution has the size of the first. */
static bool make_room(checker *self, const found_board *found)
{
    self->verdict->n = found->n;
    if (found->grid)
        return (self->columns = calloc((size_t)found->n, sizeof *self->columns));
    return (self->taken = malloc(ATTACK_WORDS(found->n) * sizeof *self->taken));
}

static nqueens_status judge(found_board *found, void *context)
{
    checker *self = context;
    nqueens_verdict *verdict = self->verdict;
    if (verdict->solutions == 0 && !make_room(self, found))
        return FAIL_NO_MEMORY(self->error);
    const int *columns = found->grid ? self->columns : found->columns;
    nqueens_square squares[2] = {{0}};
    nqueens_fault fault = NQUEENS_FAULT_NONE;
    if (found->grid)
        fault = judge_grid(found, self->columns, squares);
    else if (attack_among_columns(columns, found->n, self->taken, squares))
        fault = NQUEENS_FAULT_ATTACK;
    if (!fault && self->board)
        fault = judge_against_board(self->board, columns, found->n, squares);
    size_t earlier = 0;
    if (!fault) {
        if (!solution_set_add(&self->seen, columns, found->n, &earlier))
            return FAIL_NO_MEMORY(self->error);
        verdict->valid++;
        fault = self->seen.count == verdict->distinct ? NQUEENS_FAULT_REPEAT : NQUEENS_FAULT_NONE;
        verdict->distinct = self->seen.count;
    }
    if (fault && !verdict->fault) {
        verdict->fault = fault;
        verdict->faulty = verdict->solutions;
        verdict->repeated = earlier; /* up to the first fault, every solution is in the set */
        verdict->squares[0] = squares[0];
        verdict->squares[1] = squares[1];
        self->first_fault = found->original;
    }
    verdict->solutions++;
    return NQUEENS_OK;
}

static void describe_fault(const checker *self, char *text, size_t room)
{
    const nqueens_verdict *verdict = self->verdict;
    const int row = verdict->squares[0].row + 1, column = verdict->squares[0].column + 1;
    if (verdict->fault == NQUEENS_FAULT_ATTACK)
        (void)snprintf(text, room, ATTACK_MESSAGE, row, column, verdict->squares[1].row + 1,
                       verdict->squares[1].column + 1);
    else if (verdict->fault == NQUEENS_FAULT_EMPTY_ROW)
        (void)snprintf(text, room, "row %d has no queen", row);
    else if (verdict->fault == NQUEENS_FAULT_BLOCKED)
        (void)snprintf(text, room, BLOCKED_MESSAGE, row, column);
    else if (verdict->fault == NQUEENS_FAULT_QUEEN_ABSENT)
        (void)snprintf(text, room, "the board's queen at row %d, column %d is missing", row,
                       column);
    else if (verdict->fault == NQUEENS_FAULT_OTHER_SIZE && self->board)
        (void)snprintf(text, room, "the solution is %d by %d, but the board is %d by %d",
                       verdict->n, verdict->n, self->board->n, self->board->n);
    else
        (void)snprintf(text, room, "it repeats solution %" PRIu64, verdict->repeated + 1);
}

static nqueens_status conclude(checker *self, nqueens_status status)
{
    free(self->taken);
    free(self->columns);
    solution_set_free(&self->seen);
    const nqueens_verdict *verdict = self->verdict;
    if (status != NQUEENS_OK || !verdict->fault)
        return status;
    char cause[128];
    describe_fault(self, cause, sizeof cause);
    if (verdict->solutions == 1)
        return FAIL(self->error, NQUEENS_NO_SOLUTION, "%s", cause);
    return FAIL(self->error, NQUEENS_NO_SOLUTION, "solution %" PRIu64 ", on line %" PRIu64 ": %s",
                verdict->faulty + 1, verdict->line, cause);
}

nqueens_status nqueens_check(const int *columns, int n, const nqueens_grid *board,
                             nqueens_verdict *verdict, nqueens_error *error)
{
    *verdict = (nqueens_verdict){0};
    if (n < 0 || n > NQUEENS_MAX_SOLVE_N)
        return FAIL(error, NQUEENS_INVALID, "N must be from 0 to %d, not %d", NQUEENS_MAX_SOLVE_N,
                    n);
    for (int row = 0; row < n; row++)
        if (columns[row] < 0 || columns[row] >= n)
            return FAIL(error, NQUEENS_INVALID, "`columns` must be from 0 to %d, not %d", n - 1,
                        columns[row]);
    checker self = {board, verdict, .error = error};
    return conclude(&self, judge(&(found_board){n, .columns = columns}, &self));
}

nqueens_status nqueens_check_text(const char *text, size_t size, const nqueens_grid *board,
                                  nqueens_verdict *verdict, nqueens_error *error)
{
    *verdict = (nqueens_verdict){0};
    checker self = {board, verdict, .error = error};
    const nqueens_status status = reader_read(text, size,
                                              (board_source){.n = -1,
                                                             .most_n = NQUEENS_MAX_SOLVE_N,
                                                             .many = true,
                                                             .receive = judge,
                                                             .context = &self,
                                                             .error = error});
    if (self.first_fault)
        verdict->line = source_line_number(text, self.first_fault);
    return conclude(&self, status);
}
