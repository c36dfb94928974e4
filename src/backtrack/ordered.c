/* The vector search finds solutions in no order, but their paths sort into it. */
#include "backtrack/ordered.h"

#include "backtrack/search.h"
#include "backtrack/symmetry.h"

#include <string.h>

/* A whole search's paths always fit an empty chunk. */
enum { MAX_PATHS = ORDERED_CHUNK_BYTES / PATH_LEVELS };

enum {
    MOST_SWEEPS = 1 << 10,     /* several times what a piece should take */
    STEPS_PER_SEARCH = 1 << 15 /* roughly; it only sets how often the effort is watched */
};

typedef struct scratch {
    uint32_t paths[MAX_PATHS + PATH_SLACK], spare[MAX_PATHS];
    uint8_t chunk[ORDERED_CHUNK_BYTES + REPLAY_SLACK * NQUEENS_MAX_N];
    _Alignas(CACHE_LINE) uint8_t search[];
} scratch;

typedef struct lister {
    const ordered_job *job;
    scout scout;
    scratch *scratch;
    size_t n;
    size_t held, capacity; /* of the chunk, in solutions */
    piece current;         /* the part of the job that is being searched */
} lister;

size_t ordered_scratch_bytes(const backtrack_kernel *kernel, int n)
{
    return sizeof(scratch) + (size_t)n * kernel->scratch_bytes_per_level;
}

/* A radix sort, a byte at a time. qsort would take longer than the search. */
static void sort_paths(uint32_t *paths, uint32_t *spare, size_t count)
{
    for (int shift = 0; shift < 32 && count > 1; shift += 8) {
        const uint32_t *from = shift % 16 ? spare : paths;
        uint32_t *to = shift % 16 ? paths : spare;
        uint32_t starts[256 + 1] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(from[i] >> shift & 0xff) + 1]++;
        for (int byte = 0; byte < 256; byte++)
            starts[byte + 1] += starts[byte];
        for (size_t i = 0; i < count; i++)
            to[starts[from[i] >> shift & 0xff]++] = from[i];
    }
}

static size_t keep_first_of_each_class(uint8_t *solutions, size_t count, size_t n)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (symmetry_first_of_class(solutions + i * n, (int)n))
            memmove(solutions + kept++ * n, solutions + i * n, n);
    return kept;
}

static bool pass_on(lister *self, bool last)
{
    const size_t count = self->held;
    self->held = 0;
    return !worker_stopped(&self->scout.worker) &&
           self->job->sink(self->job->context, self->scratch->chunk, count, last);
}

static bool add_solutions(lister *self, const search *search, size_t count)
{
    if (self->held + count > self->capacity && !pass_on(self, false))
        return false;
    uint8_t *solutions = self->scratch->chunk + self->held * self->n;
    for (size_t i = 0; i < count; i++)
        memcpy(solutions + i * self->n, self->current.columns, NQUEENS_MAX_N);
    sort_paths(search->paths, self->scratch->spare, count);
    self->job->kernel->replay(search, count, solutions);
    self->held += self->job->unique ? keep_first_of_each_class(solutions, count, self->n) : count;
    return true;
}

/* Goes down a level while the paths would be too long or too many. High above
 * that, it first looks for any solution, so as to skip the subtrees that have none.
 * Where a search is cut short, the board is doubtful, and the scout looks from there down. */
static bool complete(lister *self, partial board, bool doubtful)
{
    self->current.board = board;
    if (!board.open)
        return true;
    /* The next solution may be long in coming, so those in hand do not wait for it. */
    if (doubtful && self->held > 0 && !pass_on(self, false))
        return false;
    if (doubtful && scout_piece(&self->scout, &self->current, true) == FINDING_IMPOSSIBLE)
        return true;
    if (!effort_spend(self->job->effort, STEPS_PER_SEARCH))
        return false;
    const free_rows *rows = self->job->piece.rows;
    const int levels_left = rows->levels - board.level;
    const bool with_paths = levels_left <= PATH_LEVELS;
    const search search = {
        .rows = rows,
        .start = board,
        .enough = with_paths ? self->capacity : 1,
        .paths = with_paths ? self->scratch->paths : NULL,
        .most_sweeps = MOST_SWEEPS,
        .scratch = self->scratch->search,
        .stop = self->scout.worker.stop,
    };
    if (with_paths || (!doubtful && levels_left > PATH_LEVELS + 1)) {
        const uint64_t found = self->job->kernel->run(&search);
        if (found < search.enough)
            return found == 0 || add_solutions(self, &search, found);
        if (found == SEARCH_CUT_SHORT && !doubtful)
            return complete(self, board, true);
    }
    for (uint32_t open = board.open; open; open &= open - 1) {
        self->current.columns[rows->row[board.level]] = (uint8_t)__builtin_ctz(open);
        if (!complete(self, partial_place(rows, board, lowest_bit(open)), doubtful))
            return false;
    }
    return true;
}

bool ordered_run(const ordered_job *job, const worker *worker)
{
    const int n = job->piece.rows->n;
    if (job->piece.rows->levels == 0) {
        const bool wanted = !job->unique || symmetry_first_of_class(job->piece.columns, n);
        return job->sink(job->context, job->piece.columns, wanted, true);
    }
    lister self = {.job = job, .scratch = worker->scratch, .n = (size_t)n};
    self.capacity = ORDERED_CHUNK_BYTES / (self.n > PATH_LEVELS ? self.n : PATH_LEVELS);
    self.current = job->piece;
    self.scout = (scout){job->kernel, *worker, job->effort};
    self.scout.worker.scratch = self.scratch->search;
    return complete(&self, job->piece.board, false) && pass_on(&self, true);
}
