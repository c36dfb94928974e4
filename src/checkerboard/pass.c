#include "checkerboard/pass.h"

/* A table's row i is the board's row `first` + 2 * `step` * i. */
typedef struct row_map {
    int first, step;
} row_map;

static row_map map_rows(line_set rows, int parity)
{
    const unsigned set = rows.half[parity];
    if (half_shape(set) == half_forward(set))
        return (row_map){2 * half_start(set) + parity, 1};
    return (row_map){2 * (half_end(set) - 1) + parity, -1};
}

static aim aim_between(int n, row_map queries, row_map targets, unsigned shape)
{
    /* In the targets' own rows and columns, the queries' square (0, 0) is at (y / 2, -1 / 2). */
    const int y = targets.step * (queries.first - targets.first);
    return (aim){.origin = {(y - 1) / 2, (-y - 1) / 2 + falling_origin(n)},
                 .slope = targets.step * queries.step,
                 .shape = shape};
}

aim aim_at(int n, line_set rows, bool fanned)
{
    const row_map targets = fanned ? (row_map){TARGETS, 1} : map_rows(rows, TARGETS);
    return aim_between(n, map_rows(rows, QUERIES), targets, half_shape(rows.half[QUERIES]));
}

aim aim_in_place(int n, unsigned query_rows, int parity)
{
    return aim_between(n, (row_map){parity, 1}, (row_map){!parity, 1}, query_rows);
}
