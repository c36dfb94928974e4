#include "benchmark/scalar.h"
#include "benchmark/workload.h"

#include <criterion/criterion.h>
#include <stdlib.h>

typedef struct census {
    uint64_t units, nodes, solutions;
    uint64_t order; /* a checksum of the units' values, in their order */
} census;

static census take_census(int n)
{
    const atomic_bool never = false;
    const worker self = {.stop = &never};
    plan *plan = NULL;
    cr_assert_eq(scalar_engine.open(&(question){.n = n}, NULL, &plan, NULL), NQUEENS_OK);
    census census = {.units = plan->units};
    for (uint64_t unit = 0; unit < plan->units; unit++) {
        const uint64_t value = (uint64_t)plan_value(plan, unit, &self);
        census.solutions += value;
        census.order += value * unit;
        census.nodes += scalar_nodes(plan, unit, &self);
    }
    scalar_engine.close(plan);
    return census;
}

/* The safe placements below the units' rows, with the first queen in the left half. */
static uint64_t obvious_nodes(int n, int columns[], int row)
{
    uint64_t nodes = row > SCALAR_UNIT_ROWS;
    for (int column = 0; row < n && column < (row == 0 ? (n + 1) / 2 : n); column++) {
        bool safe = true;
        for (int above = 0; above < row; above++)
            safe &= columns[above] != column && abs(columns[above] - column) != row - above;
        columns[row] = column;
        nodes += safe ? obvious_nodes(n, columns, row + 1) : 0;
    }
    return nodes;
}

Test(scalar, visits_the_nodes_of_the_classic_search)
{
    static const uint64_t TOTALS[] = {[5] = 10, 4, 40, 92, 352, 724, 2680};
    int columns[NQUEENS_MAX_N];
    for (int n = 5; n <= 11; n++) {
        const census census = take_census(n);
        cr_assert_eq(census.solutions, TOTALS[n]);
        cr_assert_eq(census.nodes, obvious_nodes(n, columns, 0));
    }
}

/* If this fails, undo the change: published scores rest on these numbers. */
Test(scalar, is_frozen)
{
    const workload *scalar = &workloads[0];
    cr_assert_str_eq(workload_version(scalar).text, "1.1");
    const census census = take_census(scalar->n);
    cr_assert_eq(census.solutions, 2279184);
    cr_assert_eq(census.units, 7432);
    cr_assert_eq(census.nodes, 91875222);
    cr_assert_eq(census.order, 8515020492);
}
