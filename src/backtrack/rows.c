#include "backtrack/rows.h"

/* The columns in which just one row has a square. */
static uint32_t lone_columns(const question *masked)
{
    uint32_t once = 0;
    uint32_t twice = 0;
    for (int row = 0; row < masked->n; row++) {
        twice |= once & masked->allowed[row];
        once |= masked->allowed[row];
    }
    return once & ~twice;
}

/* Fixes each queen that is the only choice of its row or column, until none is
 * left. Returns their rows, a bit each. */
static uint32_t force_queens(question *masked)
{
    uint32_t forced = 0;
    uint32_t before = 0;
    do {
        before = forced;
        const uint32_t lone = lone_columns(masked);
        for (int row = 0; row < masked->n; row++) {
            const uint32_t squares = masked->allowed[row];
            const uint32_t only = squares == lowest_bit(squares) ? squares : squares & lone;
            if (only && !(forced >> row & 1)) {
                question_fix_queen(masked, row, __builtin_ctz(only));
                forced |= 1U << row;
            }
        }
    } while (forced != before);
    return forced;
}

bool free_rows_from(const question *masked, free_rows *rows)
{
    question settled = *masked;
    const uint32_t forced = force_queens(&settled);
    *rows = (free_rows){.n = settled.n, .columns = all_columns(settled.n)};
    for (int row = 0; row < settled.n; row++) {
        const uint32_t squares = settled.allowed[row];
        if (!squares)
            return false;
        if (forced >> row & 1) {
            rows->forced[row] = (uint8_t)__builtin_ctz(squares);
            rows->columns ^= squares;
        } else {
            rows->row[rows->levels] = row;
            rows->allowed[rows->levels++] = squares;
        }
    }
    return partial_viable(rows, partial_start(rows));
}

bool partial_viable(const free_rows *rows, partial board)
{
    uint32_t reached = 0;
    for (int level = board.level; level < rows->levels; level++) {
        const int distance = rows->row[level] - rows->row[board.level];
        const uint32_t attacked = board.left << distance | board.right >> distance;
        const uint32_t safe = rows->allowed[level] & board.vacant & ~attacked;
        if (!safe)
            return false;
        reached |= safe;
    }
    return reached == board.vacant;
}
