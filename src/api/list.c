/* Workers take pieces from one cursor, and a ring brings their solutions back
 * in order to the calling thread. A lone worker is the calling thread itself. */
#include "api/options.h"
#include "backtrack/cursor.h"
#include "backtrack/ordered.h"
#include "backtrack/search.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/progress.h"
#include "catalog/kernels.h"
#include "threads/ring.h"

#include <math.h>
#include <pthread.h>

enum {
    MAX_LIST_THREADS = 16, /* more than one reader keeps up with; bounds the memory too */
    SLOTS_PER_THREAD = 8
};

typedef struct listing {
    int n;
    const nqueens_options *options;
    nqueens_solution_fn *receive;
    const backtrack_kernel *kernel;
    pool *pool;
    ring *ring;         /* NULL for a lone worker */
    atomic_int writers; /* still at work; the last one ends the ring */

    pthread_mutex_t lock; /* guards the next two */
    cursor cursor;
    uint64_t jobs;

    _Atomic double done; /* the cursor's, which may stay locked for long */

    /* Only the calling thread touches these. */
    double began, reported;
    nqueens_status status;
} listing;

static bool report_progress(listing *self)
{
    const double now = clock_seconds();
    if (!self->options->progress || now - self->reported < PROGRESS_SECONDS)
        return true;
    self->reported = now;
    const double done = fmin(self->done, 1);
    const double seconds = now - self->began;
    const nqueens_progress progress = {done, seconds, done > 0 ? seconds * (1 - done) / done : -1};
    if (progress_report(self->options, progress))
        return true;
    self->status = NQUEENS_CANCELLED;
    return false;
}

static bool deliver(listing *self, const uint8_t *solutions, size_t count)
{
    const int n = self->n;
    int columns[NQUEENS_MAX_N];
    for (size_t i = 0; i < count; i++, solutions += n) {
        for (int row = 0; row < n; row++)
            columns[row] = solutions[row];
        self->status = NQUEENS_OK;
        if (!self->receive(columns, n, self->options->context))
            return false;
    }
    return report_progress(self);
}

typedef struct ticket {
    listing *listing;
    const worker *worker;
    uint64_t job;
    bool had_solution;
    double heard; /* when it last showed that it is at work */
} ticket;

static bool hand_over(void *context, const uint8_t *solutions, size_t count, bool last)
{
    ticket *ticket = context;
    listing *self = ticket->listing;
    ticket->had_solution |= count > 0;
    if (!self->ring)
        return deliver(self, solutions, count);
    return ring_write(self->ring, ticket->job,
                      (ring_chunk){solutions, count * (size_t)self->n, last});
}

/* An empty chunk wakes the calling thread, so that it can report progress, and cancel. */
static bool keep_in_touch(void *context, double done)
{
    (void)done;
    ticket *ticket = context;
    const double now = clock_seconds();
    if (now - ticket->heard < PROGRESS_SECONDS / 4)
        return !worker_stopped(ticket->worker);
    ticket->heard = now;
    return hand_over(ticket, (const uint8_t *)"", 0, false);
}

static bool take_piece(ticket *ticket, ordered_job *job)
{
    listing *self = ticket->listing;
    const scout scout = {job->kernel, *ticket->worker, job->effort};
    pthread_mutex_lock(&self->lock);
    if (job->piece.rows)
        cursor_note(&self->cursor, ticket->had_solution);
    ticket->job = self->jobs++;
    ticket->had_solution = false;
    ticket->heard = clock_seconds();
    const bool dealt = cursor_next(&self->cursor, &job->piece, &scout);
    self->done = self->cursor.done;
    pthread_mutex_unlock(&self->lock);
    return dealt;
}

static void work(void *context, const worker *worker)
{
    listing *self = context;
    ticket ticket = {self, worker, .job = 0};
    effort effort = {.watch = keep_in_touch, .context = &ticket};
    ordered_job job = {.kernel = self->kernel,
                       .unique = self->options->unique,
                       .sink = hand_over,
                       .context = &ticket,
                       .effort = &effort};
    while (take_piece(&ticket, &job) && ordered_run(&job, worker))
        continue;
    if (self->ring && --self->writers == 0)
        ring_end(self->ring);
}

static nqueens_status read_from_workers(listing *self, nqueens_error *error)
{
    self->ring = ring_open(SLOTS_PER_THREAD * pool_workers(self->pool), ORDERED_CHUNK_BYTES);
    if (!self->ring)
        return FAIL_NO_MEMORY(error);
    self->writers = pool_workers(self->pool);
    pool_start(self->pool, work, self);
    ring_chunk chunk;
    while (ring_read(self->ring, &chunk) &&
           deliver(self, chunk.bytes, chunk.size / (size_t)self->n))
        continue;
    pool_stop(self->pool);
    ring_end(self->ring);
    pool_wait(self->pool);
    ring_close(self->ring);
    return NQUEENS_OK;
}

static nqueens_status run(listing *self, nqueens_error *error)
{
    const double pieces = self->cursor.pieces;
    team team = {0};
    nqueens_status status =
        team_choose(self->options, pieces < MAX_LIST_THREADS ? (uint64_t)pieces : MAX_LIST_THREADS,
                    self->cursor.nodes / self->kernel->nodes_per_second, &team, error);
    if (team.threads == 1)
        team.threads = 0;
    const pool_settings settings = {.team = &team,
                                    .scratch_bytes = ordered_scratch_bytes(self->kernel, self->n)};
    if (status == NQUEENS_OK)
        status = pool_open(&settings, &self->pool, error);
    if (status == NQUEENS_OK && team.threads > 0)
        status = read_from_workers(self, error);
    else if (status == NQUEENS_OK)
        pool_run(self->pool, work, self);
    pool_close(self->pool);
    team_free(&team);
    return status;
}

static nqueens_status check_request(int n, const nqueens_options *options, nqueens_error *error)
{
    if (options->engine == NQUEENS_ENGINE_CHECKERBOARD)
        return FAIL(error, NQUEENS_INVALID,
                    "`engine` checkerboard can count, but cannot list or solve");
    if (options->by_first_row || options->verify || options->checkpoint || options->shards)
        return FAIL(error, NQUEENS_INVALID,
                    "`by_first_row`, `verify`, `checkpoint` and `shards` are only for counting");
    return options_check(n, options, error);
}

nqueens_status nqueens_list(int n, const nqueens_options *options, nqueens_solution_fn *receive,
                            nqueens_error *error)
{
    options = options_or_defaults(options);
    const kernel *kernel = NULL;
    nqueens_status status = check_request(n, options, error);
    if (status == NQUEENS_OK)
        status = kernel_choose(options->kernel, &kernel, error);
    if (status != NQUEENS_OK)
        return status;

    listing self = {.n = n, .options = options, .receive = receive, .kernel = kernel->backtrack};
    self.began = self.reported = clock_seconds();
    self.status = NQUEENS_NO_SOLUTION;
    const question masked =
        options->board ? board_question(options->board) : question_all_squares(n);
    cursor_begin(&self.cursor, &masked, options->unique);
    pthread_mutex_init(&self.lock, NULL);
    status = run(&self, error);
    pthread_mutex_destroy(&self.lock);
    if (status != NQUEENS_OK || self.status == NQUEENS_OK)
        return status;
    return self.status == NQUEENS_CANCELLED ? FAIL_CANCELLED(error) : FAIL_NO_SOLUTION(error);
}
