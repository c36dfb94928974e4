/* Each line has a factor, and a square's likelihood is the product of its four lines' factors. The
 * factors are scaled in turn, until each open row and column holds one queen's worth, and each
 * diagonal at most that. Where that cannot be, the factors of the scarce lines fall without end.
 * A line's price is how far its factor has fallen, as a logarithm. The fall in the later sweeps
 * alone makes a proof soonest, and the whole fall rules out more squares. */
#include "tight/prices.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SWEEPS = 8, STEPS_PER_ROW = 8 };

/* Factors stay within 2^-200 and 2^200, so that no product of four overflows, and each price is
 * below 2^29 in size. No sum has 2^17 terms, so all are far inside 64 bits. */
static const double LEAST_FACTOR = 0x1p-200, PRICE_OF_HALVING = 0x1p20;
static const int64_t ABOVE_ANY_COST = INT64_C(1) << 31;

struct prices {
    const puzzle *puzzle;
    int64_t slack;                    /* all prices, less the cheapest square of each open row */
    int64_t *price;                   /* by line; a row has the cost of its cheapest square here */
    double *factor, *earlier, *total; /* by line; `earlier` is the factor at the last proof tried */
    int *columns;                     /* of one row's free squares */
};

prices *prices_new(const puzzle *puzzle)
{
    const size_t lines = (size_t)line_count(puzzle->n);
    prices *self = malloc(sizeof *self + lines * (sizeof(int64_t) + 3 * sizeof(double)) +
                          (size_t)puzzle->n * sizeof(int));
    if (!self)
        return NULL;
    *self = (prices){puzzle, .price = (int64_t *)(self + 1)};
    self->factor = (double *)(self->price + lines);
    self->earlier = self->factor + lines;
    self->total = self->earlier + lines;
    self->columns = (int *)(self->total + lines);
    for (size_t line = 0; line < lines; line++)
        self->factor[line] = 1;
    return self;
}

double prices_likelihood(const prices *self, int row, int column)
{
    const int n = self->puzzle->n;
    return self->factor[row] * self->factor[line_through(n, LINE_COLUMN, row, column)] *
           self->factor[line_through(n, LINE_RISING, row, column)] *
           self->factor[line_through(n, LINE_FALLING, row, column)];
}

static int64_t cost(const prices *self, int row, int column)
{
    int64_t sum = 0;
    for (int kind = LINE_COLUMN; kind < LINE_KINDS; kind++)
        sum += self->price[line_through(self->puzzle->n, kind, row, column)];
    return sum;
}

bool prices_rule_out(const prices *self, int row, int column)
{
    return cost(self, row, column) - self->price[row] > self->slack;
}

static void rescale(prices *self, int line, double total, double most)
{
    const double factor = self->factor[line];
    self->factor[line] = factor < total * most ? fmax(factor / total, LEAST_FACTOR) : most;
}

/* Scales each open row, and then each line of one other kind. */
static void scale(prices *self, int kind, effort *effort)
{
    const puzzle *puzzle = self->puzzle;
    const int n = puzzle->n;
    const int first = kind == LINE_COLUMN ? n : kind == LINE_RISING ? 2 * n : 4 * n;
    const int end = first + (kind == LINE_COLUMN ? n : 2 * n);
    for (int line = first; line < end; line++)
        self->total[line] = 0;
    double *likelihood = self->total; /* the rows need no totals, and have room for one row */
    for (int i = 0; i < puzzle->open && !effort->stopped; i++) {
        const int row = puzzle->rows[i];
        const int count = puzzle_free_columns(puzzle, row, self->columns);
        double in_row = 0;
        for (int j = 0; j < count; j++)
            in_row += likelihood[j] = prices_likelihood(self, row, self->columns[j]);
        const double before = self->factor[row];
        rescale(self, row, in_row, 1 / LEAST_FACTOR);
        const double change = self->factor[row] / before;
        double *totals = self->total + line_through(n, kind, row, 0);
        for (int j = 0; j < count; j++)
            totals[self->columns[j]] += likelihood[j] * change;
        effort_spend(effort, 2 * (uint64_t)count + puzzle->words + STEPS_PER_ROW);
    }
    for (int line = first; line < end; line++)
        rescale(self, line, self->total[line], kind == LINE_COLUMN ? 1 / LEAST_FACTOR : 1);
    effort_spend(effort, (uint64_t)(end - first));
}

static int64_t set_price(prices *self, int line, bool lately, int64_t least)
{
    const double from = lately ? self->earlier[line] : 1;
    const int64_t price = (int64_t)(log2(from / self->factor[line]) * PRICE_OF_HALVING);
    return self->price[line] = price < least ? least : price;
}

/* The proof: all that follows the rounding is exact. */
static bool too_dear(prices *self, bool lately, effort *effort)
{
    const puzzle *puzzle = self->puzzle;
    const int n = puzzle->n;
    self->slack = 0;
    for (int i = 0; i < puzzle->open; i++)
        self->slack += set_price(self, n + puzzle->columns[i], lately, INT64_MIN);
    for (int line = 2 * n; line < line_count(n); line++)
        self->slack += set_price(self, line, lately, 0);
    for (int i = 0; i < puzzle->open; i++) {
        const int row = puzzle->rows[i];
        const int count = puzzle_free_columns(puzzle, row, self->columns);
        int64_t cheapest = ABOVE_ANY_COST;
        for (int j = 0; j < count; j++) {
            const int64_t each = cost(self, row, self->columns[j]);
            cheapest = each < cheapest ? each : cheapest;
        }
        self->slack -= self->price[row] = cheapest;
        if (!effort_spend(effort, (uint64_t)count + puzzle->words))
            return false;
    }
    return self->slack < 0;
}

uint64_t prices_least_steps(const puzzle *puzzle)
{
    const uint64_t rows = (uint64_t)puzzle->open * (puzzle->words + STEPS_PER_ROW);
    return LEAST_SWEEPS * 3 * (2 * puzzle->squares + rows + 2 * (uint64_t)puzzle->n);
}

finding prices_seek(prices *self, uint64_t steps, effort *effort)
{
    for (int line = 0; line < line_count(self->puzzle->n); line++)
        self->earlier[line] = self->factor[line] = 1;
    const uint64_t end = effort->steps + steps;
    for (uint64_t sweeps = 1; !effort->stopped; sweeps++) {
        for (int kind = LINE_FALLING; kind >= LINE_COLUMN; kind--)
            scale(self, kind, effort);
        const bool last = effort->steps >= end;
        const bool power_of_two = (sweeps & (sweeps - 1)) == 0;
        if ((last || power_of_two) && too_dear(self, true, effort))
            return FINDING_IMPOSSIBLE;
        if (last)
            return too_dear(self, false, effort) ? FINDING_IMPOSSIBLE : FINDING_NOTHING;
        if (power_of_two)
            memcpy(self->earlier, self->factor,
                   (size_t)line_count(self->puzzle->n) * sizeof(double));
    }
    return FINDING_NOTHING;
}
