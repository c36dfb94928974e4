#include "tight/tight.h"

#include "tight/matching.h"
#include "tight/tree.h"
#include "tight/walk.h"

#include <math.h>
#include <stdlib.h>

enum {
    FEW_SQUARES = 1 << 22,  /* the tree takes so many at first, which is quick */
    MOST_SQUARES = 1 << 24, /* and so many if those hold no proof, which takes 400 MiB */
    LEAST_ROWS_TO_WALK = 65,
    FIRST_STEPS_PER_ROW = 1024,
    GROWTH = 4,             /* steep, because a restart throws away a half-made proof */
    SMALL_PRICING_PART = 16 /* of a round, on a puzzle that is not large */
};

typedef struct attempt {
    puzzle *puzzle;
    effort *effort;
    bool large; /* only then are a walk and long pricing worth their time */
    prices *prices;
    tree *tree;
    int most_squares;
} attempt;

/* Gives each method about `steps`. */
static finding run_round(attempt *self, uint64_t steps)
{
    if (!self->tree)
        self->tree = tree_open(self->puzzle, self->prices, self->most_squares, self->effort);
    if (!self->tree)
        return self->effort->stopped ? FINDING_NOTHING : FINDING_NO_MEMORY;
    finding found = tree_restart(self->tree, self->large ? steps : steps / SMALL_PRICING_PART);
    const bool priced = steps >= prices_least_steps(self->puzzle);
    if (found == FINDING_NOTHING && self->large)
        found = walk_run(self->puzzle, priced ? self->prices : NULL, steps, self->effort);
    if (found != FINDING_NOTHING)
        return found;
    found = tree_run(self->tree, steps);
    if (found != FINDING_SOLVED || self->puzzle->squares <= (uint64_t)self->most_squares)
        return found;
    if (self->most_squares < MOST_SQUARES) {
        self->most_squares = MOST_SQUARES;
        tree_close(self->tree);
        self->tree = NULL;
    }
    return FINDING_NOTHING;
}

finding tight_solve(puzzle *puzzle, effort *effort)
{
    if (puzzle->open == 0)
        return FINDING_SOLVED;
    attempt self = {puzzle, effort, puzzle->open >= LEAST_ROWS_TO_WALK,
                    .most_squares = FEW_SQUARES};
    uint64_t steps = FIRST_STEPS_PER_ROW * (uint64_t)puzzle->open * (1 + puzzle->words / 8);
    finding found = matching_check(puzzle, effort);
    if (found == FINDING_NOTHING && self.large)
        found = walk_run(puzzle, NULL, steps, effort);
    if (found == FINDING_NOTHING && !(self.prices = prices_new(puzzle)))
        found = FINDING_NO_MEMORY;
    for (; found == FINDING_NOTHING && !effort->stopped; steps *= GROWTH)
        found = run_round(&self, steps);
    tree_close(self.tree);
    free(self.prices);
    return found;
}

finding tight_decide(const question *masked, uint64_t steps, effort *effort)
{
    effort_allow(effort, steps);
    puzzle *puzzle = NULL;
    finding found = puzzle_from_question(masked, &puzzle);
    if (found == FINDING_NOTHING)
        found = tight_solve(puzzle, effort);
    free(puzzle);
    effort_allow(effort, 0);
    return found;
}

/* An attempt before a count takes a small part of its time. It cannot be cancelled, so it is short.
 */
enum { COUNT_PART = 16, LEAST_STEPS_BEFORE_COUNT = 1 << 15 };
static const double MOST_SECONDS = 0.1;

bool tight_hopeless(const question *asked, double count_seconds)
{
    const uint64_t steps = effort_steps_in(fmin(count_seconds / COUNT_PART, MOST_SECONDS));
    return asked->masked && steps >= LEAST_STEPS_BEFORE_COUNT &&
           tight_decide(asked, steps, &(effort){0}) == FINDING_IMPOSSIBLE;
}
