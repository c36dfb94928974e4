#include "tight/walk.h"

#include "tight/random.h"

#include <stdlib.h>

enum {
    DRAWS = 32, /* with prices, a move takes the likeliest of so many random squares */
    STEPS_PER_MOVE = 24,
    STEPS_PER_WORD = 4,
    STEPS_PER_DRAW = 8
};

typedef struct walk {
    puzzle *puzzle; /* `queens` holds where each row's queen stands, or last stood */
    const prices *prices;
    uint64_t random;
    uint64_t *taken;   /* the set of lines that hold a queen */
    uint64_t *choices; /* a row's words */
    int *owner;        /* by taken line, the row of its queen */
    int *waiting;      /* the rows with no queen */
    int waiting_count;
    int *words_with_choice;
} walk;

/* A random one of the `choices`, which lie in `count` words. */
static int draw(walk *self, int count)
{
    const int word = self->words_with_choice[random_below(&self->random, count)];
    const int turn = random_below(&self->random, GRID_WORD_BITS);
    const uint64_t onward = self->choices[word] >> turn << turn;
    return word * GRID_WORD_BITS + __builtin_ctzll(onward ? onward : self->choices[word]);
}

/* A random one of a row's free squares that at most `attackers` queens attack, or -1. It does not
 * fight for the square that it has just lost. */
static int choose_square(walk *self, int row, int attackers)
{
    const puzzle *puzzle = self->puzzle;
    const int n = puzzle->n;
    const uint64_t *squares = puzzle_row(puzzle, row);
    for (size_t word = 0; word < puzzle->words; word++) {
        const uint64_t column = line_set_crossing(self->taken, n, LINE_COLUMN, row, word);
        const uint64_t rising = line_set_crossing(self->taken, n, LINE_RISING, row, word);
        const uint64_t falling = line_set_crossing(self->taken, n, LINE_FALLING, row, word);
        const uint64_t once = column | rising | falling;
        const uint64_t twice = (column & rising) | ((column | rising) & falling);
        self->choices[word] = squares[word] & ~(attackers == 0 ? once : attackers == 1 ? twice : 0);
    }
    const int last = puzzle->queens[row];
    if (attackers > 0 && last >= 0)
        self->choices[last / GRID_WORD_BITS] &= ~(UINT64_C(1) << last % GRID_WORD_BITS);

    int count = 0;
    for (size_t word = 0; word < puzzle->words; word++) {
        self->words_with_choice[count] = (int)word;
        count += self->choices[word] != 0;
    }
    if (count == 0)
        return -1;
    int best = draw(self, count);
    for (int i = 1; self->prices && i < DRAWS; i++) {
        const int rival = draw(self, count);
        if (prices_likelihood(self->prices, row, rival) >
            prices_likelihood(self->prices, row, best))
            best = rival;
    }
    return best;
}

static void put_queen(walk *self, int row, int column)
{
    const int n = self->puzzle->n;
    for (int kind = LINE_COLUMN; kind < LINE_KINDS; kind++) {
        const int line = line_through(n, kind, row, column);
        if (grid_row_has(self->taken, line)) {
            const int attacker = self->waiting[self->waiting_count++] = self->owner[line];
            line_set_flip(self->taken, n, attacker, self->puzzle->queens[attacker]);
        }
        self->owner[line] = row;
    }
    line_set_flip(self->taken, n, row, column);
    self->puzzle->queens[row] = column;
}

/* A move nearly always displaces one queen at most, so the waiting rows only get fewer. A rare move
 * to any square frees a walk that goes round in a circle. */
static void move(walk *self, bool anywhere)
{
    int *chosen = &self->waiting[random_below(&self->random, self->waiting_count)];
    const int row = *chosen;
    int column = choose_square(self, row, 0);
    if (column < 0)
        column = choose_square(self, row, anywhere ? LINE_KINDS : 1);
    if (column < 0)
        column = self->puzzle->queens[row];
    if (column < 0)
        column = choose_square(self, row, LINE_KINDS);
    if (column >= 0) {
        *chosen = self->waiting[--self->waiting_count];
        put_queen(self, row, column);
    }
}

finding walk_run(puzzle *puzzle, const prices *prices, uint64_t steps, effort *effort)
{
    const size_t set_words = line_set_words(puzzle->n);
    const size_t lines = (size_t)line_count(puzzle->n);
    uint64_t *sets = calloc(1, (set_words + puzzle->words) * sizeof *sets +
                                   (lines + (size_t)puzzle->open + puzzle->words) * sizeof(int));
    if (!sets)
        return FINDING_NO_MEMORY;
    walk self = {puzzle, prices, effort->steps, .taken = sets, .choices = sets + set_words};
    self.owner = (int *)(self.choices + puzzle->words);
    self.waiting = self.owner + lines;
    self.words_with_choice = self.waiting + puzzle->open;
    for (; self.waiting_count < puzzle->open; self.waiting_count++) {
        self.waiting[self.waiting_count] = puzzle->rows[self.waiting_count];
        puzzle->queens[puzzle->rows[self.waiting_count]] = -1;
    }

    const uint64_t end = effort->steps + steps;
    const uint64_t draws = prices ? DRAWS : 1;
    const uint64_t move_steps =
        STEPS_PER_MOVE + STEPS_PER_WORD * puzzle->words + STEPS_PER_DRAW * draws;
    while (self.waiting_count > 0 && effort->steps < end && effort_spend(effort, move_steps))
        move(&self, random_below(&self.random, puzzle->open) == 0);
    free(sets);
    return self.waiting_count == 0 ? FINDING_SOLVED : FINDING_NOTHING;
}
