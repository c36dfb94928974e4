#include "backtrack/cursor.h"

#include "backtrack/split.h"
#include "backtrack/symmetry.h"

#include <math.h>
#include <string.h>

/* Long beside a hand-over between threads, and short enough that its solutions fill one chunk. */
enum { PIECE_NODES = 1 << 18, SAMPLE = 16 };

/* The first pieces are smaller, so that the first solution need not wait for thousands of others.
 */
enum { FIRST_PIECE_NODES = 1 << 10 };
static const double PIECE_GROWTH = 1.1;

enum { LEAST_SCOUTED_NODES = 1 << 14 };

static void add_part(cursor *cursor, const question *masked)
{
    free_rows *rows = &cursor->parts[cursor->part_count];
    if (free_rows_from(masked, rows)) {
        cursor->nodes += (double)split_nodes(rows, partial_start(rows), SAMPLE);
        cursor->part_count++;
    }
}

void cursor_begin(cursor *cursor, const question *masked, bool unique)
{
    *cursor = (struct cursor){0};
    if (!unique || masked->n == 0)
        add_part(cursor, masked);
    /* The first of a class has, in row 0, the border queen that is nearest a corner. */
    for (int column = 0; unique && 2 * column < masked->n; column++) {
        const question part = symmetry_first_queen(masked->n, column);
        add_part(cursor, &part);
    }
    cursor->pieces = 1 + cursor->nodes / PIECE_NODES;
    cursor->piece_nodes = cursor->nodes < PIECE_NODES ? PIECE_NODES : FIRST_PIECE_NODES;
}

static void step_down(cursor *cursor, const free_rows *rows, partial board, double share)
{
    if (!partial_viable(rows, board)) {
        cursor->done += share;
        return;
    }
    cursor->steps[cursor->depth++] = (cursor_step){
        .board = board,
        .share_a_square = share / __builtin_popcount(board.open),
        .squares = board.open,
        .nodes = (double)split_nodes(rows, board, SAMPLE),
    };
}

/* 0 if even one is too much. */
static uint32_t squares_a_piece(const cursor *cursor, const cursor_step *step)
{
    const double fitting = __builtin_popcount(step->squares) * cursor->piece_nodes / step->nodes;
    return (uint32_t)fmin(fitting, NQUEENS_MAX_N);
}

static bool deal(const cursor *cursor, partial board, piece *piece)
{
    piece->rows = &cursor->parts[cursor->parts_begun - 1];
    piece->board = board;
    memcpy(piece->columns, cursor->columns, sizeof piece->columns);
    return true;
}

void cursor_note(cursor *cursor, bool had_solution)
{
    cursor->empty_nodes = had_solution ? 0 : cursor->empty_nodes + cursor->piece_nodes;
}

static bool is_hopeless(cursor *cursor, cursor_step *step, const scout *scout)
{
    if (step->scouted || step->nodes < LEAST_SCOUTED_NODES)
        return false;
    step->scouted = true;
    piece whole;
    deal(cursor, step->board, &whole);
    whole.board.open = step->squares;
    return scout_piece(scout, &whole, false) == FINDING_IMPOSSIBLE;
}

/* Asks from the top, since the first step that is hopeless takes the rest with it. */
static void leave_hopeless_steps(cursor *cursor, const scout *scout)
{
    int kept = 0;
    while (kept < cursor->depth && !is_hopeless(cursor, &cursor->steps[kept], scout))
        kept++;
    while (cursor->depth > kept) {
        const cursor_step *step = &cursor->steps[--cursor->depth];
        cursor->done += step->share_a_square * __builtin_popcount(step->board.open);
    }
}

bool cursor_next(cursor *cursor, piece *piece, const scout *scout)
{
    while (!scout->effort->stopped) {
        if (cursor->empty_nodes >= PIECE_NODES)
            leave_hopeless_steps(cursor, scout);
        if (cursor->depth == 0 && cursor->parts_begun == cursor->part_count)
            break;
        if (cursor->depth == 0) {
            const free_rows *rows = &cursor->parts[cursor->parts_begun++];
            memcpy(cursor->columns, rows->forced, sizeof cursor->columns);
            if (rows->levels == 0)
                return deal(cursor, partial_start(rows), piece);
            step_down(cursor, rows, partial_start(rows), 1.0 / cursor->part_count);
            continue;
        }
        const free_rows *rows = &cursor->parts[cursor->parts_begun - 1];
        cursor_step *step = &cursor->steps[cursor->depth - 1];
        partial board = step->board;
        const uint32_t squares = squares_a_piece(cursor, step);
        if (!board.open) {
            cursor->depth--;
        } else if (squares > 0) {
            step->board.open = without_lowest_bits(board.open, squares);
            board.open ^= step->board.open;
            cursor->done += step->share_a_square * __builtin_popcount(board.open);
            cursor->piece_nodes = fmin(PIECE_GROWTH * cursor->piece_nodes, PIECE_NODES);
            return deal(cursor, board, piece);
        } else {
            step->board.open = without_lowest_bits(board.open, 1);
            cursor->columns[rows->row[board.level]] = (uint8_t)__builtin_ctz(board.open);
            step_down(cursor, rows, partial_place(rows, board, lowest_bit(board.open)),
                      step->share_a_square);
        }
    }
    return false;
}
