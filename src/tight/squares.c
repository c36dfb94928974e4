#include "tight/squares.h"

#include <stdlib.h>

enum { STEPS_PER_QUEEN = 32 };

/* Leaves in `free_count` the squares of each open row and column, and marks the others settled. */
static void count_free(squares *self, const puzzle *puzzle, int *columns, effort *effort)
{
    const int n = self->n;
    for (int line = 0; line < 2 * n; line++)
        self->free_count[line] = SQUARES_SETTLED;
    for (int i = 0; i < puzzle->open; i++)
        self->free_count[n + puzzle->columns[i]] = 0;
    for (int i = 0; i < puzzle->open && !effort->stopped; i++) {
        const int count = puzzle_free_columns(puzzle, puzzle->rows[i], columns);
        self->free_count[puzzle->rows[i]] = count;
        for (int j = 0; j < count; j++)
            self->free_count[n + columns[j]]++;
        effort_spend(effort, (uint64_t)count + puzzle->words);
    }
}

/* Settles all but the rows and columns with the fewest squares, which have at most `most`. */
static void keep_tightest(squares *self, int most)
{
    const int n = self->n;
    int *lines_with = self->members; /* by count of squares; not yet in use */
    for (int line = 0; line < 2 * n; line++)
        if (self->free_count[line] <= n)
            lines_with[self->free_count[line]]++;
    int cut = 0;
    for (; cut < n && cut * lines_with[cut] <= most; cut++)
        most -= cut * lines_with[cut];
    for (int line = 0; line < 2 * n; line++) {
        int *count = &self->free_count[line];
        if (*count == cut && cut <= most)
            most -= cut;
        else if (*count >= cut)
            *count = SQUARES_SETTLED + n;
    }
}

static int line_of(const squares *self, int square, int kind)
{
    return line_through(self->n, kind, self->at[square].row, self->at[square].column);
}

static void list_squares(squares *self, const puzzle *puzzle, int *columns, effort *effort)
{
    const int n = self->n;
    for (int i = 0; i < puzzle->open && !effort->stopped; i++) {
        const int row = puzzle->rows[i];
        const int count = puzzle_free_columns(puzzle, row, columns);
        for (int j = 0; j < count; j++)
            if (self->free_count[row] <= n || self->free_count[n + columns[j]] <= n)
                self->at[self->count++] = (listed_square){(uint16_t)row, (uint16_t)columns[j]};
        effort_spend(effort, (uint64_t)count + puzzle->words);
    }
}

/* A counting sort of the squares into their lines. */
static void list_lines(squares *self, effort *effort)
{
    for (int square = 0; square < self->count && effort_spend(effort, LINE_KINDS); square++)
        for (int kind = 0; kind < LINE_KINDS; kind++)
            self->first[line_of(self, square, kind)]++;
    for (int line = 0; line < line_count(self->n); line++)
        self->first[line + 1] += self->first[line];
    for (int square = self->count - 1; square >= 0 && effort_spend(effort, 2 * LINE_KINDS);
         square--) {
        self->is_free[square] = true;
        for (int kind = 0; kind < LINE_KINDS; kind++)
            self->members[--self->first[line_of(self, square, kind)]] = square;
    }
}

bool squares_open(squares *self, const puzzle *puzzle, int most, effort *effort)
{
    const size_t n = (size_t)puzzle->n;
    *self = (squares){.n = puzzle->n};
    const bool whole = puzzle->squares <= (uint64_t)most;
    /* A move may write one entry past the last that counts. */
    size_t room = (size_t)most + 1;
    if (whole)
        room = puzzle->squares + 1;
    const size_t lines = (size_t)line_count(self->n) + 1;
    self->first = calloc(lines + LINE_KINDS * room + n + room + 5 * n + 1, sizeof(int));
    self->at = calloc(room, sizeof *self->at + sizeof *self->is_free);
    self->blame = malloc(2 * n * sizeof *self->blame);
    if (!self->first || !self->at || !self->blame)
        return false;
    self->members = self->first + lines;
    self->removed = self->members + LINE_KINDS * room + n;
    self->placed = self->removed + room;
    self->free_count = self->placed + n;
    self->forced = self->free_count + 2 * n;
    self->is_free = (uint8_t *)(self->at + room);

    int *columns = self->placed; /* not yet in use */
    count_free(self, puzzle, columns, effort);
    if (!whole)
        keep_tightest(self, most);
    list_squares(self, puzzle, columns, effort);
    list_lines(self, effort);
    for (int line = 0; line < 2 * self->n; line++) {
        self->blame[line] = 1;
        if (self->free_count[line] <= 1)
            self->forced[self->forced_count++] = line;
    }
    return !effort->stopped;
}

void squares_close(squares *self)
{
    free(self->first);
    free(self->at);
    free(self->blame);
}

/* Takes the squares that were removed from `from` on out of their rows' and columns' counts. The
 * loop has no branch that depends on a square, since none could be predicted. */
static bool recount(squares *self, int from)
{
    int *free_count = self->free_count;
    int *forced = self->forced + self->forced_count;
    const int n = self->n;
    const int end = self->now.removed;
    int emptied = -1;
    for (int i = from; i < end; i++) {
        const listed_square square = self->at[self->removed[i]];
        const int lines[] = {square.row, n + square.column};
        for (int j = 0; j < 2; j++) {
            const int left = --free_count[lines[j]];
            *forced = lines[j];
            forced += left == 1;
            emptied = left == 0 ? lines[j] : emptied;
        }
    }
    self->forced_count = (int)(forced - self->forced);
    self->steps += 2 * (uint64_t)(end - from);
    if (emptied >= 0)
        self->blame[emptied]++;
    return emptied < 0;
}

bool squares_remove(squares *self, int square)
{
    self->is_free[square] = false;
    self->removed[self->now.removed++] = square;
    return recount(self, self->now.removed - 1);
}

static void settle(squares *self, int square, int change)
{
    self->free_count[line_of(self, square, LINE_ROW)] += change;
    self->free_count[line_of(self, square, LINE_COLUMN)] += change;
}

bool squares_place(squares *self, int square)
{
    uint8_t *is_free = self->is_free;
    is_free[square] = false;
    self->placed[self->now.placed++] = square;
    settle(self, square, SQUARES_SETTLED);

    const int from = self->now.removed;
    int *removed = self->removed + from;
    for (int kind = 0; kind < LINE_KINDS; kind++) {
        const int line = line_of(self, square, kind);
        const int *member = self->members + self->first[line];
        const int *end = self->members + self->first[line + 1];
        self->steps += (uint64_t)(end - member);
        for (; member < end; member++) {
            const int attacked = *member;
            *removed = attacked;
            removed += is_free[attacked];
            is_free[attacked] = false;
        }
    }
    self->now.removed = (int)(removed - self->removed);
    self->steps += STEPS_PER_QUEEN;
    return recount(self, from);
}

bool squares_place_forced(squares *self)
{
    for (int next = 0; next < self->forced_count; next++) {
        const int line = self->forced[next];
        if (self->free_count[line] == 0)
            return false;
        if (self->free_count[line] > 1)
            continue; /* a crossing line has given it a queen */
        const int *member = self->members + self->first[line];
        while (!self->is_free[*member])
            member++;
        if (!squares_place(self, *member)) {
            self->blame[line]++;
            return false;
        }
    }
    self->forced_count = 0;
    return true;
}

void squares_undo(squares *self, squares_mark mark)
{
    for (int i = mark.removed, end = self->now.removed; i < end; i++) {
        const int square = self->removed[i];
        settle(self, square, 1);
        self->is_free[square] = true;
    }
    for (int i = mark.placed; i < self->now.placed; i++) {
        settle(self, self->placed[i], -SQUARES_SETTLED);
        self->is_free[self->placed[i]] = true;
    }
    self->now = mark;
    self->forced_count = 0;
}
