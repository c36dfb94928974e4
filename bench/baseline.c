/* The textbook bitboard search on one thread: what every feature is timed against.
 *
 *     baseline count|by-first-row|by-square|solve N REPEATS [MASK...]
 *
 * The masks, in hexadecimal, give each row's allowed columns. Without them the board is empty,
 * and a count uses its mirror symmetry. The answer goes to standard output in the form that
 * nqueens gives it, and the seconds that all repeats took go to standard error. */
#include "base/clock.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_N = 32, FIRST_MASK_ARGUMENT = 4 };

typedef struct search {
    int n;
    bool symmetric;
    uint32_t allowed[MAX_N];
    uint64_t answer[MAX_N]; /* by column, a count; or by row, a queen's column from 1 */
    uint64_t by_square[MAX_N][MAX_N];
} search;

static uint64_t count_from(const search *search, int row, uint32_t columns, uint32_t left,
                           uint32_t right)
{
    if (row == search->n)
        return 1;
    uint64_t count = 0;
    for (uint32_t open = search->allowed[row] & ~(columns | left | right); open; open &= open - 1) {
        const uint32_t queen = open & -open;
        count +=
            count_from(search, row + 1, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return count;
}

static void count_by_first_row(search *search)
{
    for (int column = 0; column < search->n; column++) {
        const int mirror = search->n - 1 - column;
        const uint32_t queen = UINT32_C(1) << column;
        if (search->symmetric && mirror < column)
            search->answer[column] = search->answer[mirror];
        else if (search->allowed[0] & queen)
            search->answer[column] = count_from(search, 1, queen, queen << 1, queen >> 1);
    }
}

/* `open` is the squares to try in this row. */
static uint64_t tally_from(search *search, int row, uint32_t open, uint32_t columns, uint32_t left,
                           uint32_t right)
{
    uint64_t count = 0;
    for (open &= ~(columns | left | right); open; open &= open - 1) {
        const uint32_t queen = open & -open;
        const uint64_t below =
            row + 1 == search->n
                ? 1
                : tally_from(search, row + 1, search->allowed[row + 1], columns | queen,
                             (left | queen) << 1, (right | queen) >> 1);
        search->by_square[row][__builtin_ctz(queen)] += below;
        count += below;
    }
    return count;
}

static void count_by_square(search *search)
{
    const int n = search->n;
    memset(search->by_square, 0, sizeof search->by_square);
    const uint32_t mirrored = search->symmetric ? (UINT32_C(1) << n / 2) - 1 : 0;
    tally_from(search, 0, mirrored, 0, 0, 0);
    for (int row = 0; row < n; row++)
        for (int column = 0; 2 * column < n; column++) {
            uint64_t *counts = search->by_square[row];
            const uint64_t both = counts[column] + counts[n - 1 - column];
            counts[column] = counts[n - 1 - column] = both;
        }
    const uint32_t middle = (uint32_t)(n % 2) << n / 2;
    tally_from(search, 0, search->symmetric ? middle : search->allowed[0], 0, 0, 0);
}

static bool solve_from(search *search, int row, uint32_t columns, uint32_t left, uint32_t right)
{
    if (row == search->n)
        return true;
    for (uint32_t open = search->allowed[row] & ~(columns | left | right); open; open &= open - 1) {
        const uint32_t queen = open & -open;
        if (solve_from(search, row + 1, columns | queen, (left | queen) << 1,
                       (right | queen) >> 1)) {
            search->answer[row] = (uint64_t)__builtin_ctz(queen) + 1;
            return true;
        }
    }
    return false;
}

static void solve(search *search) { solve_from(search, 0, 0, 0, 0); }

static void print_total(const search *search)
{
    uint64_t total = 0;
    for (int column = 0; column < search->n; column++)
        total += search->answer[column];
    printf("%" PRIu64 "\n", total);
}

static void print_by_first_row(const search *search)
{
    for (int column = 0; column < search->n; column++)
        printf("%d %" PRIu64 "\n", column + 1, search->answer[column]);
}

static void print_by_square(const search *search)
{
    for (int row = 0; row < search->n; row++)
        for (int column = 0; column < search->n; column++)
            printf("%" PRIu64 "%c", search->by_square[row][column],
                   column + 1 < search->n ? ' ' : '\n');
}

static void print_solution(const search *search)
{
    for (int row = 0; row < search->n; row++)
        printf("%" PRIu64 "%c", search->answer[row], row + 1 < search->n ? ' ' : '\n');
}

static const struct job {
    const char *name;
    void (*run)(search *search);
    void (*print)(const search *search);
} JOBS[] = {
    {"count", count_by_first_row, print_total},
    {"by-first-row", count_by_first_row, print_by_first_row},
    {"by-square", count_by_square, print_by_square},
    {"solve", solve, print_solution},
    {0},
};

int main(int argc, char **argv)
{
    const int masks = argc - FIRST_MASK_ARGUMENT;
    const long n = masks < 0 ? 0 : strtol(argv[2], NULL, 10);
    const struct job *job = JOBS;
    while (n && job->name && strcmp(job->name, argv[1]) != 0)
        job++;
    if (n < 1 || n > MAX_N || !job->name || (masks != 0 && masks != n)) {
        fputs("usage: baseline count|by-first-row|by-square|solve N REPEATS [MASK...]\n", stderr);
        return 2;
    }

    search search = {.n = (int)n, .symmetric = masks == 0};
    for (int row = 0; row < n; row++)
        search.allowed[row] = masks ? (uint32_t)strtoul(argv[FIRST_MASK_ARGUMENT + row], NULL, 16)
                                    : UINT32_MAX >> (MAX_N - n);

    const double began = clock_seconds();
    for (long repeats = strtol(argv[3], NULL, 10); repeats > 0; repeats--)
        job->run(&search);
    fprintf(stderr, "%.9f\n", clock_seconds() - began);
    job->print(&search);
    return 0;
}
