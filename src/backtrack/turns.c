/* Masks cannot say "a queen here, then one there too", so the solutions that a
 * turn leaves unchanged get a small search of their own, which places whole orbits. */
#include "backtrack/turns.h"

#include <math.h>
#include <stdlib.h>

enum { QUARTER_TURN = 1, HALF_TURN = 2, FULL_TURN = 4 }; /* in quarters */

/* The lines that some queens hold. Bit `column + row` is a rising diagonal, and
 * bit `column - row + NQUEENS_MAX_N` a falling one. */
typedef struct held_lines {
    uint32_t rows, columns;
    uint64_t rising, falling;
} held_lines;

struct turn_search {
    int n;
    int depth;       /* the orbits that one piece fixes */
    unsigned weight; /* how many solutions each one that is found stands for */
    held_lines start;
    uint32_t upper_rows;                  /* every orbit has a queen on one of them */
    uint32_t peaceful[NQUEENS_MAX_N / 2]; /* squares whose orbit is allowed, and at peace */
    held_lines orbits[NQUEENS_MAX_N / 2][NQUEENS_MAX_N];
};

static held_lines lines_of(nqueens_square square)
{
    return (held_lines){1U << square.row, 1U << square.column,
                        UINT64_C(1) << (square.column + square.row),
                        UINT64_C(1) << (square.column - square.row + NQUEENS_MAX_N)};
}

static held_lines joined(held_lines first, held_lines second)
{
    return (held_lines){first.rows | second.rows, first.columns | second.columns,
                        first.rising | second.rising, first.falling | second.falling};
}

static uint32_t safe_squares(held_lines held, int row)
{
    return ~(held.columns | (uint32_t)(held.rising >> row) |
             (uint32_t)(held.falling >> (NQUEENS_MAX_N - row)));
}

static bool is_allowed(const question *asked, nqueens_square square)
{
    return !asked->masked || asked->allowed[square.row] >> square.column & 1;
}

static void trace_orbit(turn_search *search, const question *asked, nqueens_square first)
{
    const int quarters = asked->kind == NQUEENS_KIND_HALF_TURN ? HALF_TURN : QUARTER_TURN;
    held_lines held = {0};
    nqueens_square square = first;
    for (int turned = 0; turned < FULL_TURN; turned++, square = square_turned(search->n, square)) {
        if (turned % quarters)
            continue;
        if (!is_allowed(asked, square) || held.rows >> square.row & 1 ||
            !(safe_squares(held, square.row) >> square.column & 1))
            return;
        held = joined(held, lines_of(square));
    }
    search->peaceful[first.row] |= 1U << first.column;
    search->orbits[first.row][first.column] = held;
}

/* A search that takes under a millisecond is one piece. */
static int piece_depth(const question *asked)
{
    const int n = asked->n;
    if (asked->kind == NQUEENS_KIND_QUARTER_TURN)
        return n < 24 ? 0 : n < 28 ? 1 : 2;
    return n < 17 ? 0 : n < 20 ? 1 : n < 23 ? 2 : 3;
}

double turns_rough_seconds(const question *asked)
{
    return asked->kind == NQUEENS_KIND_QUARTER_TURN ? 1e-3 * pow(1.8, asked->n - 24)
                                                    : 1e-3 * pow(3, asked->n - 18);
}

turn_search *turns_open(const question *asked)
{
    turn_search *search = malloc(sizeof *search);
    if (!search)
        return NULL;
    const int n = search->n = asked->n;
    search->depth = piece_depth(asked);
    search->upper_rows = all_columns(n / 2);
    /* The middle row's queen must be its own image. */
    const nqueens_square centre = {n / 2, n / 2};
    search->start = n % 2 ? lines_of(centre) : (held_lines){0};
    search->weight = n % 2 == 0 || is_allowed(asked, centre);
    for (int row = 0; row < n / 2; row++) {
        search->peaceful[row] = 0;
        for (int column = 0; search->weight && column < n; column++)
            trace_orbit(search, asked, (nqueens_square){row, column});
    }
    /* Mirror images come in pairs: count those whose first queen is on the left. */
    if (!asked->masked && n >= 2) {
        search->peaceful[n / 2 - 1] &= all_columns(n / 2);
        search->weight = 2;
    }
    return search;
}

uint64_t turns_pieces(const turn_search *search)
{
    uint64_t pieces = 1;
    for (int depth = 0; depth < search->depth; depth++)
        pieces *= (uint64_t)search->n;
    return pieces;
}

/* The vacant row nearest the middle, where a queen attacks most. -1 on a full board. */
static int next_row(const turn_search *search, held_lines held)
{
    const uint32_t vacant = search->upper_rows & ~held.rows;
    return vacant ? NQUEENS_MAX_N - 1 - __builtin_clz(vacant) : -1;
}

static uint64_t completions(const turn_search *search, held_lines held, const worker *self)
{
    const int row = next_row(search, held);
    if (row < 0)
        return 1;
    uint64_t found = 0;
    for (uint32_t open = search->peaceful[row] & safe_squares(held, row);
         open && !worker_stopped(self); open &= open - 1)
        found += completions(search, joined(held, search->orbits[row][__builtin_ctz(open)]), self);
    return found;
}

/* The digits of `piece`, in base n, are the columns of the first orbits. They are too few to
 * fill the board. */
uint64_t turns_count_piece(const turn_search *search, uint64_t piece, const worker *self)
{
    const uint64_t n = (uint64_t)search->n;
    held_lines held = search->start;
    for (int depth = 0; depth < search->depth; depth++, piece /= n) {
        const int row = next_row(search, held);
        if (row < 0 || !((search->peaceful[row] & safe_squares(held, row)) >> piece % n & 1))
            return 0;
        held = joined(held, search->orbits[row][piece % n]);
    }
    return search->weight * completions(search, held, self);
}
