/* Single cells of boards that are too large to count in a test, against a slow reference. */
#include "catalog/kernels.h"
#include "checkerboard/build.h"
#include "checkerboard/match.h"
#include "support/reference.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

enum { WHITE, BLACK };

/* One colour's queens, on exactly these rows and columns. */
typedef struct cell {
    int n, colour;
    line_set rows, columns;
} cell;

/* ---- The reference: one queen at a time, on board coordinates ---------------------------- */

static bool has_line(line_set set, int line) { return set.half[line % 2] >> line / 2 & 1; }

static uint64_t slow_count(const cell *cell, int row, int column_of[])
{
    if (row == cell->n)
        return 1;
    column_of[row] = -1;
    if (!has_line(cell->rows, row))
        return slow_count(cell, row + 1, column_of);
    uint64_t count = 0;
    for (int column = (row + cell->colour) % 2; column < cell->n; column += 2) {
        bool free = has_line(cell->columns, column);
        for (int above = 0; above < row && free; above++)
            free = column_of[above] < 0 ||
                   (column_of[above] != column && abs(column_of[above] - column) != row - above);
        column_of[row] = column;
        count += free ? slow_count(cell, row + 1, column_of) : 0;
    }
    return count;
}

/* ---- The engine's tables and passes, aimed at one cell ----------------------------------- */

/* A table also has some groups besides the cell's, which must not be mixed up with it. */
enum { NEIGHBOURS = 3 };

typedef struct rig {
    groups groups[2];
    uint16_t sets[2][NEIGHBOURS];
    const checkerboard_kernel *kernel;
    method method;
    size_t cell;
    worker worker;
    pass pass; /* without targets if there is a tree */
    target_tree *tree;
    uint32_t *plane;
} rig;

static const atomic_bool never = false;

/* Lists a set between two others of its size, and returns its group. */
static int list_with_neighbours(groups *groups, unsigned set, int width)
{
    const unsigned before = (set << 1 | set >> (width - 1)) & half_full(width);
    const unsigned after = (set >> 1 | set << (width - 1)) & half_full(width);
    groups_add(groups, before);
    groups_add(groups, set);
    if (after != before)
        groups_add(groups, after);
    groups->split = groups->count;
    return 1;
}

static rig *rig_open(const cell *cell, const checkerboard_kernel *kernel, method method)
{
    rig *rig = calloc(1, sizeof *rig);
    cr_assert_not_null(rig);
    rig->kernel = kernel;
    rig->method = method;
    rig->worker = (worker){.scratch = aligned_alloc(CACHE_LINE, PASS_SCRATCH), .stop = &never};
    cr_assert_not_null(rig->worker.scratch);
    int group[2];
    for (int role = QUERIES; role <= TARGETS; role++) {
        groups *groups = &rig->groups[role];
        groups->set = rig->sets[role];
        group[role] =
            list_with_neighbours(groups, cell->columns.half[role], half_width(cell->n, role));
        const table_spec spec = {.n = cell->n,
                                 .role = role,
                                 .groups = groups,
                                 .row_sets = {cell->rows.half[cell->colour ^ role]},
                                 .members = 1,
                                 .method = method,
                                 .forked = !is_join(method) && cell->n % 4 < 3};
        placements found;
        if (role == QUERIES)
            rig->pass.queries = queries_build(&spec, &rig->worker, &found);
        else if (is_join(method))
            rig->tree = tree_build(&spec, &rig->worker, &found);
        else
            rig->pass.targets = targets_build(&spec, kernel, &rig->worker, &found);
        rig->pass.ranges[role] =
            (group_range){role == QUERIES ? 0 : group[role], group[role] + 1, group[role] + 1};
        rig->pass.target_groups = groups->count;
    }
    rig->cell = cell_index(group[QUERIES], group[TARGETS], rig->pass.target_groups);
    const size_t plane_bytes = sizeof *rig->plane * BLOCK * NEIGHBOURS;
    rig->plane = aligned_alloc(CACHE_LINE, (plane_bytes / CACHE_LINE + 1) * CACHE_LINE);
    cr_assert_not_null(rig->plane);
    memset(rig->plane, 0, plane_bytes);
    rig->pass.aim = aim_in_place(cell->n, cell->rows.half[cell->colour], cell->colour);
    rig->pass.n = cell->n;
    rig->pass.rare = method == RARE_TALLY;
    /* With the least room, a sieve takes the groups in several turns. */
    rig->pass.room_records = 2 * SIEVE_SLACK;
    for (const uint32_t *start = rig->pass.queries->start;
         start < rig->pass.queries->start + rig->groups[QUERIES].count; start++)
        if (rig->pass.room_records < start[1] - start[0] + 2 * SIEVE_SLACK)
            rig->pass.room_records = start[1] - start[0] + 2 * SIEVE_SLACK;
    rig->pass.room = malloc(rig->pass.room_records * sizeof *rig->pass.room);
    cr_assert_not_null(rig->pass.room);
    rig->pass.worker = &rig->worker;
    return rig;
}

static void rig_close(rig *rig)
{
    free((void *)rig->pass.queries);
    free((void *)rig->pass.targets);
    free(rig->tree);
    free(rig->worker.scratch);
    free(rig->plane);
    free(rig->pass.room);
    free(rig);
}

/* With the least room that a join takes. */
static uint128 rig_join(const rig *rig, bool weighted)
{
    const pass *pass = &rig->pass;
    const size_t bytes =
        match_room(&(table_spec){.n = pass->n, .groups = rig->groups, .method = rig->method},
                   pass->target_groups);
    const match_task task = {.kernel = rig->kernel,
                             .worker = &rig->worker,
                             .n = pass->n,
                             .weighted = weighted,
                             .method = rig->method,
                             .ranges = pass->ranges,
                             .members = 1,
                             .target_groups = pass->target_groups,
                             .room = malloc(bytes),
                             .room_bytes = bytes};
    cr_assert_not_null(task.room);
    fan_pass only = {pass->queries, rig->tree, pass->aim, 1, {rig->plane}, {1}};
    const uint128 total = match_passes(&task, &only, 1);
    free(task.room);
    return total;
}

/* Matches the cell as a heavy one with the largest weight, and as a light one. Closes the rig. */
static void check_rig(rig *rig, uint64_t expected, const char *variant)
{
    rig->plane[rig->cell] = UINT32_MAX;
    const uint128 weighed =
        rig->tree ? rig_join(rig, true) : rig->kernel->tally_weighted(&rig->pass, rig->plane);
    if (rig->tree) {
        cr_assert(rig_join(rig, false) == 0);
    } else {
        rig->plane[rig->cell] = 0;
        rig->kernel->tally(&rig->pass, rig->plane);
    }
    cr_assert(weighed == (uint128)expected * UINT32_MAX && rig->plane[rig->cell] == expected,
              "N=%d, %s, method %d", rig->pass.n, variant, rig->method);
    rig_close(rig);
}

/* Checks every method on every kernel. Returns the count. */
static uint64_t check_cell(const cell *cell)
{
    int column_of[CHECKERBOARD_MAX_N];
    const uint64_t expected = slow_count(cell, 0, column_of);
    for (const kernel *each = kernels; each->variant; each++)
        for (method method = TALLY; method <= SPARSE_JOIN && each->runs_here(); method++)
            check_rig(rig_open(cell, each->checkerboard, method), expected, each->variant);
    return expected;
}

/* Found by hill climbing. They run from 252 to 34,255, far past the bytes that tally them. */
static const cell LARGEST[] = {
    {21, BLACK, {{0x68b, 0x2b5}}, {{0x707, 0x333}}},
    {22, WHITE, {{0x707, 0x707}}, {{0x4b3, 0x56a}}},
    {23, BLACK, {{0xe07, 0x4d9}}, {{0xe07, 0x4d9}}},
    {24, WHITE, {{0xe07, 0xe07}}, {{0x8b3, 0xb68}}},
    {25, BLACK, {{0x1c07, 0x969}}, {{0x1c07, 0x999}}},
    {26, WHITE, {{0x11b3, 0x1963}}, {{0x1c0f, 0x1e07}}},
    {27, BLACK, {{0x380f, 0x1333}}, {{0x3c07, 0x11b3}}},
    {28, WHITE, {{0x3c0f, 0x3a17}}, {{0x3363, 0x38d3}}},
    {29, WHITE, {{0x780f, 0x3a17}}, {{0x6363, 0x32d3}}},
    {30, WHITE, {{0x780f, 0x7427}}, {{0x6363, 0x7293}}},
};
enum { LARGEST_CELLS = sizeof LARGEST / sizeof *LARGEST };

Test(checkerboard_cells, the_largest_known_cells_are_exact)
{
    for (int i = 0; i < LARGEST_CELLS; i++)
        cr_assert_gt(check_cell(&LARGEST[i]), 250, "N=%d", LARGEST[i].n);
    cr_assert_eq(LARGEST[LARGEST_CELLS - 1].n, CHECKERBOARD_MAX_N);
}

/* Leaves only the cell's own queries, each so many times in a row. */
static void repeat_queries(rig *rig, uint32_t times)
{
    const query_table *once = rig->pass.queries;
    const int group = rig->pass.ranges[QUERIES].end - 1;
    const uint32_t count = (once->start[group + 1] - once->start[group]) * times;
    query_table *table =
        calloc(1, sizeof *table + (count + MAX_QUERY_GROUPS) * sizeof *table->records);
    cr_assert_not_null(table);
    for (uint32_t i = 0; i < count; i++)
        table->records[i] = once->records[once->start[group] + i / times];
    uint32_t *start = (uint32_t *)(table->records + count);
    start[group + 1] = count;
    table->start = start;
    free((void *)once);
    rig->pass.queries = table;
}

/* This cell overflows the join's counts many times, fills whole windows with matches, and has
 * queries that outlast so many forks that those run short of room. */
Test(checkerboard_cells, a_join_is_exact_far_past_the_largest_known_cell)
{
    enum { TIMES = 300 };
    const cell *cell = &LARGEST[26 - LARGEST->n];
    int column_of[CHECKERBOARD_MAX_N];
    const uint64_t expected = slow_count(cell, 0, column_of) * TIMES;
    cr_assert_gt(expected, 10 * 34255);
    for (const kernel *each = kernels; each->variant; each++)
        for (method method = DENSE_JOIN; method <= SPARSE_JOIN && each->runs_here(); method++) {
            rig *rig = rig_open(cell, each->checkerboard, method);
            repeat_queries(rig, TIMES);
            check_rig(rig, expected, each->variant);
        }
}

static const checkerboard_kernel *honest_kernel;
static uint32_t cell_before;

/* As if earlier chunks had left so much in the rig's cell. */
static uint128 join_onto(const chunk *chunk)
{
    chunk->pieces->pass->planes[0][cell_index(1, 1, chunk->target_groups)] = cell_before;
    return honest_kernel->join(chunk);
}

/* A plane has 32 bits, so its user must hear of a cell that comes near them. */
Test(checkerboard_cells, a_join_reports_a_cell_that_reaches_31_bits)
{
    for (const kernel *each = kernels; each->variant; each++)
        for (uint32_t before = INT32_MAX - 100; before > 0 && each->runs_here();
             before /= 1 << 16) {
            rig *rig = rig_open(LARGEST, each->checkerboard, SPARSE_JOIN);
            checkerboard_kernel rigged = *(honest_kernel = rig->kernel);
            rigged.join = join_onto;
            rig->kernel = &rigged;
            cell_before = before;
            cr_assert_eq(rig_join(rig, false) != 0, before > 1 << 30, "%s", each->variant);
            rig_close(rig);
        }
}

static unsigned random_set(uint64_t *seed, int width, int size)
{
    unsigned set = 0;
    while (__builtin_popcount(set) < size)
        set |= 1U << reference_random(seed, width);
    return set;
}

Test(checkerboard_cells, random_cells_are_exact)
{
    uint64_t seed = 28;
    uint64_t matches = 0;
    for (int n = 17; n <= CHECKERBOARD_MAX_N; n++)
        for (int colour = WHITE; colour <= BLACK; colour++) {
            const int odd = 3 + reference_random(&seed, 3);
            const int size[2] = {odd + (n % 2 && colour == WHITE), odd};
            cell cell = {.n = n, .colour = colour};
            for (int parity = EVEN; parity <= ODD; parity++) {
                const int width = half_width(n, parity);
                cell.rows.half[parity] = (uint16_t)random_set(&seed, width, size[parity]);
                cell.columns.half[parity] = (uint16_t)random_set(&seed, width, size[parity]);
            }
            matches += check_cell(&cell);
        }
    cr_assert_gt(matches, 100);
}

Test(checkerboard_cells, the_longest_queries_are_exact)
{
    uint64_t seed = 11;
    for (int rows = 9; rows <= MAX_ROWS; rows++) {
        cell cell = {.n = CHECKERBOARD_MAX_N, .colour = WHITE};
        for (int parity = EVEN; parity <= ODD; parity++) {
            const int size = parity == EVEN ? rows : 2;
            cell.rows.half[parity] = (uint16_t)random_set(&seed, MAX_HALF, size);
            cell.columns.half[parity] = (uint16_t)random_set(&seed, MAX_HALF, size);
        }
        cr_assert_gt(check_cell(&cell), 0, "%d rows", rows);
    }
}
