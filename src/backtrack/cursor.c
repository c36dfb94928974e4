#include "backtrack/cursor.h"

#include "backtrack/symmetry.h"

/* Long beside a hand-over between threads, and short enough that its solutions fill one chunk. */
enum { PIECE_NODES = 1 << 18, SAMPLE = 64 };

static void add_part(cursor *cursor, const question *masked)
{
    free_rows *rows = &cursor->parts[cursor->part_count].rows;
    if (!free_rows_from(masked, rows))
        return;
    const uint128 nodes = split_nodes(rows, SAMPLE);
    const uint64_t pieces = split_pieces(nodes, PIECE_NODES);
    cursor->parts[cursor->part_count++].pieces = pieces;
    cursor->pieces += (double)pieces;
    cursor->nodes += (double)nodes;
}

void cursor_begin(cursor *cursor, const question *masked, bool unique)
{
    *cursor = (struct cursor){0};
    if (!unique || masked->n == 0) {
        add_part(cursor, masked);
        return;
    }
    /* The first of a class has, in row 0, the border queen that is nearest a corner. */
    for (int column = 0; 2 * column < masked->n; column++) {
        const question part = symmetry_first_queen(masked->n, column);
        add_part(cursor, &part);
    }
}

const free_rows *cursor_next(cursor *cursor, piece *piece)
{
    if (cursor->part == cursor->part_count)
        return NULL;
    const free_rows *rows = &cursor->parts[cursor->part].rows;
    const uint64_t pieces = cursor->parts[cursor->part].pieces;
    *piece = split_piece(rows, cursor->number, pieces);
    cursor->passed += (double)(piece->next - cursor->number);
    cursor->number = piece->next % pieces;
    cursor->part += cursor->number == 0;
    return rows;
}
