#include "tight/tree.h"

#include "tight/random.h"
#include "tight/squares.h"

#include <math.h>
#include <stdlib.h>

enum {
    PRICING_PART = 32,
    STEPS_PER_SQUARE = 16 /* what a run gets on top, so that it can always reach the bottom */
};

/* A queen that was tried, and not forced. */
typedef struct guess {
    int square;
    squares_mark before;
    uint64_t began;     /* the effort's steps */
    double share, rest; /* of the whole tree: under this queen, and in its line's other squares */
} guess;

struct tree {
    puzzle *puzzle;
    effort *effort;
    squares squares;
    prices *prices;
    uint64_t random;
    int *lines, line_count; /* the rows and columns that need a queen at the top of the tree */
    int depth;
    guess guesses[];
};

tree *tree_open(puzzle *puzzle, prices *prices, int most_squares, effort *effort)
{
    tree *self = malloc(sizeof *self + (size_t)puzzle->open * (sizeof(guess) + 2 * sizeof(int)));
    if (!self)
        return NULL;
    *self =
        (tree){puzzle, effort, .prices = prices, .lines = (int *)(self->guesses + puzzle->open)};
    if (squares_open(&self->squares, puzzle, most_squares, effort))
        return self;
    tree_close(self);
    return NULL;
}

void tree_close(tree *self)
{
    if (!self)
        return;
    squares_close(&self->squares);
    free(self);
}

static bool needs_queen(const squares *squares, int line)
{
    return squares->free_count[line] <= squares->n;
}

/* Returns -1 if every line has its queen. */
static int choose_line(tree *self)
{
    squares *squares = &self->squares;
    int best = -1;
    double most = 0;
    for (int i = 0; i < self->line_count; i++) {
        const int line = self->lines[i];
        const double urgency = squares->blame[line] / squares->free_count[line];
        const bool better = needs_queen(squares, line) & (urgency > most);
        best = better ? line : best;
        most = better ? urgency : most;
    }
    squares->steps += 2 * (uint64_t)self->line_count;
    return best;
}

/* The likeliest free square of a line, or a random one among equals. */
static int choose_square(tree *self, int line)
{
    const squares *squares = &self->squares;
    int best = -1;
    int equals = 0;
    double most = -1;
    for (int i = squares->first[line]; i < squares->first[line + 1]; i++) {
        const int square = squares->members[i];
        if (!squares->is_free[square])
            continue;
        const listed_square at = squares->at[square];
        const double likelihood = prices_likelihood(self->prices, at.row, at.column);
        if (likelihood > most)
            equals = 0;
        if (likelihood >= most && random_below(&self->random, ++equals) == 0) {
            best = square;
            most = likelihood;
        }
    }
    return best;
}

static void flip_removed(tree *self)
{
    const squares *squares = &self->squares;
    for (int i = 0; i < squares->now.removed; i++) {
        const listed_square at = squares->at[squares->removed[i]];
        puzzle_flip(self->puzzle, at.row, at.column);
    }
}

/* Seeks prices for what is left of the puzzle, if `steps` are enough, and removes the squares that
 * they rule out. Returns false at a dead end. */
static bool apply_prices(tree *self, uint64_t steps)
{
    if (steps < prices_least_steps(self->puzzle))
        return true;
    flip_removed(self);
    bool alive = prices_seek(self->prices, steps, self->effort) != FINDING_IMPOSSIBLE;
    flip_removed(self);
    squares *squares = &self->squares;
    for (int square = 0; square < squares->count && alive && !self->effort->stopped; square++)
        if (squares->is_free[square] &&
            prices_rule_out(self->prices, squares->at[square].row, squares->at[square].column))
            alive = squares_remove(squares, square);
    return alive && squares_place_forced(squares);
}

static bool try_queen(tree *self, int line, double *share)
{
    squares *squares = &self->squares;
    const int square = choose_square(self, line);
    const double part = *share / squares->free_count[line];
    self->guesses[self->depth++] =
        (guess){square, squares->now, self->effort->steps, part, *share - part};
    *share = part;
    return squares_place(squares, square) && squares_place_forced(squares);
}

/* A guess that took long to refute may have been doomed, with all its rivals, for a reason that
 * only prices can show. They get a fixed part of the time that it took. */
static bool take_back(tree *self, double *share)
{
    squares *squares = &self->squares;
    const guess *wrong = &self->guesses[--self->depth];
    *share = wrong->rest;
    squares_undo(squares, wrong->before);
    return squares_remove(squares, wrong->square) && squares_place_forced(squares) &&
           apply_prices(self, (self->effort->steps - wrong->began) / PRICING_PART);
}

static finding finish(tree *self)
{
    const squares *squares = &self->squares;
    for (int i = 0; i < squares->now.placed; i++) {
        const listed_square at = squares->at[squares->placed[i]];
        self->puzzle->queens[at.row] = at.column;
    }
    return FINDING_SOLVED;
}

finding tree_restart(tree *self, uint64_t pricing_steps)
{
    squares *squares = &self->squares;
    if (self->depth > 0)
        squares_undo(squares, self->guesses[0].before);
    self->depth = 0;
    if (!squares_place_forced(squares) || !apply_prices(self, pricing_steps))
        return FINDING_IMPOSSIBLE;
    self->line_count = 0;
    for (int line = 0; line < 2 * squares->n; line++)
        if (needs_queen(squares, line))
            self->lines[self->line_count++] = line;
    return FINDING_NOTHING;
}

finding tree_run(tree *self, uint64_t steps)
{
    squares *squares = &self->squares;
    effort *effort = self->effort;
    bool alive = true;
    double share = 1;
    double done = 0;
    const uint64_t end = effort->steps + steps + STEPS_PER_SQUARE * (uint64_t)squares->count;
    while (alive || self->depth > 0) {
        if (alive) {
            if (effort->steps >= end || effort->stopped)
                return FINDING_NOTHING;
            const int line = choose_line(self);
            if (line < 0)
                return finish(self);
            alive = try_queen(self, line, &share);
        } else {
            done = fmin(done + share, 1);
            effort->done = fmax(done, effort->done);
            alive = take_back(self, &share);
        }
        effort_spend(effort, squares->steps);
        squares->steps = 0;
    }
    return FINDING_IMPOSSIBLE;
}
