/* libnqueens: counts, lists, solves and checks N-Queens boards. docs/library.md has examples.
 *
 *     nqueens_result result;
 *     char text[NQUEENS_NUMBER_TEXT];
 *     if (nqueens_count(18, NULL, &result, NULL) == NQUEENS_OK)
 *         puts(nqueens_number_text(result.total, text));
 *
 * Rows and columns count from 0. The library never prints, exits, installs a
 * signal handler or changes the caller's affinity. It has no mutable global
 * state, so any number of threads may call it at once. It keeps no pointer
 * after a call returns, and a grid is the only thing that you must free.
 * Callbacks run on the calling thread. A call needs less than 32 KiB of that
 * thread's stack, besides what its callbacks use.
 */
#ifndef NQUEENS_H
#define NQUEENS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NQUEENS_API __attribute__((visibility("default")))

enum {
    NQUEENS_MAX_N = 32,              /* for counting, listing and nqueens_board */
    NQUEENS_MAX_GRID_N = 10000,      /* for nqueens_grid */
    NQUEENS_MAX_SOLVE_N = 100000000, /* for nqueens_solve on an empty board */
    NQUEENS_MAX_THREADS = 4096,
    NQUEENS_NUMBER_TEXT = 40 /* the digits of 2^128, and a NUL */
};

/* The version of this header. */
#define NQUEENS_VERSION_MAJOR 1
#define NQUEENS_VERSION_MINOR 1
#define NQUEENS_VERSION_PATCH 0

/* The version of the library that is running, such as "1.1.0". */
NQUEENS_API const char *nqueens_version(void);

/* ---- Errors ---------------------------------------------------------------------------- */

typedef enum nqueens_status {
    NQUEENS_OK,
    NQUEENS_NO_SOLUTION,  /* none exists, or a checked one is wrong; a count of 0 is NQUEENS_OK */
    NQUEENS_INVALID,      /* a bad argument, board or file */
    NQUEENS_SYSTEM,       /* no memory, no thread, or a file that cannot be read or written */
    NQUEENS_CHECK_FAILED, /* a result is wrong, so the hardware or this library is at fault */
    NQUEENS_CANCELLED     /* the progress callback asked to stop */
} nqueens_status;

/* A few words for a status, such as "check failed". NULL if there is no such status. */
NQUEENS_API const char *nqueens_status_name(nqueens_status status);

/* A call that does not return NQUEENS_OK names the cause here, in one line without a newline.
 * A message about an option begins with its field's name in backquotes, as in
 * "`unique` cannot go with `board`". You may pass NULL instead of an nqueens_error. */
typedef struct nqueens_error {
    char message[1024];
} nqueens_error;

/* ---- Numbers --------------------------------------------------------------------------- */

/* A count, whose value is high * 2^64 + low. `high` is 0 up to N=28. */
typedef struct nqueens_number {
    uint64_t low, high;
} nqueens_number;

/* Writes `number` in decimal, and returns `text`. */
NQUEENS_API char *nqueens_number_text(nqueens_number number, char text[NQUEENS_NUMBER_TEXT]);

/* ---- Boards ---------------------------------------------------------------------------- */

/* A board with given queens, and with blocked squares, where no queen may stand. Bit c of element r
 * is the square in row r and column c. A solution "completes" the board if it keeps the queens and
 * avoids the blocked squares. Queens attack across blocked squares. If two given queens attack each
 * other, the board has no solution. */
typedef struct nqueens_board {
    int n;
    uint32_t queens[NQUEENS_MAX_N];
    uint32_t blocked[NQUEENS_MAX_N];
} nqueens_board;

typedef struct nqueens_square {
    int row, column;
} nqueens_square;

/* Reads the `size` bytes of a board file (docs/formats.md). The board must be `n` by `n`. Pass a
 * negative `n` to accept any size. */
NQUEENS_API nqueens_status nqueens_board_parse(const char *text, size_t size, int n,
                                               nqueens_board *board, nqueens_error *error);

/* Whether two of the board's queens attack each other. If so, `pair` holds the first two. */
NQUEENS_API bool nqueens_board_attack(const nqueens_board *board, nqueens_square pair[2]);

/* ---- Grids ----------------------------------------------------------------------------- */

/* A grid is a board that may be as large as NQUEENS_MAX_GRID_N. It takes n * n / 4 bytes. Threads
 * may share one while none of them marks it. */
typedef struct nqueens_grid nqueens_grid;

typedef enum nqueens_mark { NQUEENS_QUEEN, NQUEENS_BLOCKED } nqueens_mark;

/* nqueens_grid_new makes an empty grid, and nqueens_grid_parse reads one as nqueens_board_parse
 * does. On failure `*grid` is NULL. It is safe to free NULL. */
NQUEENS_API nqueens_status nqueens_grid_new(int n, nqueens_grid **grid, nqueens_error *error);
NQUEENS_API nqueens_status nqueens_grid_parse(const char *text, size_t size, int n,
                                              nqueens_grid **grid, nqueens_error *error);
NQUEENS_API void nqueens_grid_free(nqueens_grid *grid);

NQUEENS_API int nqueens_grid_size(const nqueens_grid *grid);

/* Puts a queen on a square, or blocks it. If a square has both marks, there is no solution. */
NQUEENS_API nqueens_status nqueens_grid_mark(nqueens_grid *grid, nqueens_square square,
                                             nqueens_mark mark, nqueens_error *error);

/* Whether a square has that mark. One that is off the board has none. */
NQUEENS_API bool nqueens_grid_has(const nqueens_grid *grid, nqueens_square square,
                                  nqueens_mark mark);

/* As nqueens_board_attack. */
NQUEENS_API bool nqueens_grid_attack(const nqueens_grid *grid, nqueens_square pair[2]);

/* Copies a grid into a board, to count or list it. Fails if it is larger than NQUEENS_MAX_N. */
NQUEENS_API nqueens_status nqueens_grid_to_board(const nqueens_grid *grid, nqueens_board *board,
                                                 nqueens_error *error);

/* ---- Options --------------------------------------------------------------------------- */

/* An engine is a counting algorithm. The checkerboard engine is much faster on large boards. */
typedef enum nqueens_engine {
    NQUEENS_ENGINE_AUTO, /* the faster for this count; every machine chooses the same */
    NQUEENS_ENGINE_BACKTRACK,
    NQUEENS_ENGINE_CHECKERBOARD /* up to N=30 */
} nqueens_engine;

/* A kernel is an engine's inner loop, compiled for one instruction set. */
typedef enum nqueens_kernel {
    NQUEENS_KERNEL_AUTO, /* the fastest that this CPU runs */
    NQUEENS_KERNEL_AVX512,
    NQUEENS_KERNEL_AVX2,
    NQUEENS_KERNEL_NEON,
    NQUEENS_KERNEL_PORTABLE
} nqueens_kernel;

/* How threads are pinned to CPUs. */
typedef enum nqueens_pin {
    NQUEENS_PIN_AUTO,    /* pin only if the call takes every usable CPU, under no CPU quota */
    NQUEENS_PIN_SPREAD,  /* a thread on every core before any core gets a second */
    NQUEENS_PIN_COMPACT, /* fill the CPUs of one last-level cache before the next */
    NQUEENS_PIN_NONE
} nqueens_pin;

/* The word that the command takes for each value, such as "auto", "backtrack", "avx2" or
 * "spread". The values count up from 0, and the first one past the last gives NULL. */
NQUEENS_API const char *nqueens_engine_name(nqueens_engine engine);
NQUEENS_API const char *nqueens_kernel_name(nqueens_kernel kernel);
NQUEENS_API const char *nqueens_pin_name(nqueens_pin pin);

typedef struct nqueens_progress {
    double done;         /* from 0 to 1 */
    double seconds;      /* since the call began */
    double seconds_left; /* negative until it is known */
} nqueens_progress;

/* Called about 20 times a second, so a very short call may never report progress.
 * Returns true to go on, false to cancel. */
typedef bool nqueens_progress_fn(const nqueens_progress *progress, void *context);

/* What one thread did. An engine cuts a count into pieces of work, which are called units. */
typedef struct nqueens_thread_stats {
    int cpu; /* where it last ran; -1 if unknown */
    uint64_t units;
    nqueens_number count;
    double busy_seconds;
} nqueens_thread_stats;

/* A field that is zero has its default. Pass NULL instead of options to get all the defaults. */
typedef struct nqueens_options {
    int threads; /* at most this many; default: the CPUs that the process may use */
    nqueens_pin pin;
    nqueens_engine engine;
    nqueens_kernel kernel;
    uint64_t memory; /* the most bytes for the checkerboard engine's tables */

    const nqueens_board *board; /* only the solutions that complete this board */
    bool unique;                /* take a solution's rotations and reflections as one */
    bool by_first_row;          /* also count by the column of the first row's queen */
    bool verify;                /* count again with the other engine, and compare */

    const char *checkpoint; /* a file to save progress in, and resume from; see "Long counts" */
    int shard, shards;      /* split the count into `shards` parts, and count one, from 1 */
    const char *(*rescue)(void *context);                /* where to save a stopped count */
    void (*warning)(const char *message, void *context); /* told when a save fails */

    nqueens_progress_fn *progress;
    void *context; /* passed to every callback */

    nqueens_thread_stats *thread_stats; /* NULL, or an array of NQUEENS_MAX_THREADS to fill */
} nqueens_options;

/* ---- Counting -------------------------------------------------------------------------- */

typedef struct nqueens_result {
    int n;
    nqueens_number total;
    nqueens_number unique;                      /* if asked for */
    nqueens_number by_first_row[NQUEENS_MAX_N]; /* if asked for */
    bool checked;                               /* the total and `unique` match published counts */

    nqueens_engine engine;
    nqueens_kernel kernel; /* NQUEENS_KERNEL_AUTO if none ran, as on a finished checkpoint */
    int threads;           /* how many ran, and how many `thread_stats` were filled */
    uint64_t units;
    double seconds;
} nqueens_result;

/* Counts the solutions of the n by n board, for n from 0 to NQUEENS_MAX_N. */
NQUEENS_API nqueens_status nqueens_count(int n, const nqueens_options *options,
                                         nqueens_result *result, nqueens_error *error);

typedef struct nqueens_forecast {
    double seconds;        /* on this machine, with `threads` threads */
    double core_seconds;   /* the CPU time of all threads together */
    double margin;         /* of both times, at 95% confidence: 0.1 is 10% either way */
    bool at_least;         /* a sampled unit did not finish, so the times are lower bounds */
    uint64_t memory;       /* bytes that the count would take */
    uint64_t least_memory; /* the smallest `memory` option that it accepts */
    nqueens_engine engine;
    nqueens_kernel kernel;
    int threads;
} nqueens_forecast;

/* Predicts the time and memory of nqueens_count, by timing a sample of its work. This takes about
 * ten seconds up to N=24 (N=22 by first row or by square), at most a minute up to N=27, and at most
 * two minutes beyond. */
NQUEENS_API nqueens_status nqueens_estimate(int n, const nqueens_options *options,
                                            nqueens_forecast *forecast, nqueens_error *error);

/* ---- Long counts -----------------------------------------------------------------------
 *
 * Checkpoints. If the `checkpoint` option names a file, nqueens_count saves its progress there
 * every few seconds, when it is cancelled, and when it ends. Every save is atomic and durable. If
 * the file exists, the count resumes from it. It then keeps the file's engine, but may use other
 * threads, another kernel and other memory. A file that holds anything but the same count is
 * refused, and is never overwritten. If a save fails while the count runs, `warning` is told, and
 * the previous save stays intact. If another process has finished the same file with a different
 * total, the file keeps that total, and the status is NQUEENS_CHECK_FAILED.
 *
 * Rescue. A count may be cancelled, or run out of memory, with no checkpoint that it can write. It
 * then calls `rescue`, which returns the path of a file to save the progress in, or NULL. If a
 * stopped count or a finished shard still cannot be saved, the status is NQUEENS_SYSTEM, and
 * `warning` gets the whole text of the file as one line. No other warning begins with '{'.
 *
 * Shards. A shard is one part of a count. With the options `shard` and `shards`, the result holds
 * only that part, and the finished checkpoint is the file to give to nqueens_merge. A count splits
 * in the same way on every machine, into shards of about equal cost. Shard i of k is the same work
 * as shards 2i-1 and 2i of 2k, and so on.
 *
 * You cannot use `verify` with a checkpoint or a shard, nor `unique` with a shard.
 */

/* As nqueens_count, but splits the count in the same way as the shard whose file is at the path
 * `like`. Releases may split a count differently, so use this to add a shard to a set that an
 * earlier release began. If `like` is NULL, this is the same as nqueens_count. */
NQUEENS_API nqueens_status nqueens_count_like(const char *like, int n,
                                              const nqueens_options *options,
                                              nqueens_result *result, nqueens_error *error);

/* Adds up the files of finished shards, given in any order. They must cover one count without
 * overlap, though a shard may be given twice if both files agree. The error lists missing and
 * unfinished shards as Slurm's --array takes them. The option `unique` applies, and takes a short
 * search, for which the options on threads and progress apply too. The result's `seconds` is the
 * sum over the shards, and it has `by_first_row` if they counted that. For shards of symmetric
 * solutions, use nqueens_merge_kind. */
NQUEENS_API nqueens_status nqueens_merge(const char *const paths[], size_t count,
                                         const nqueens_options *options, nqueens_result *result,
                                         nqueens_error *error);

/* ---- Other kinds of count -------------------------------------------------------------- */

typedef enum nqueens_kind {
    NQUEENS_KIND_TOTAL,
    NQUEENS_KIND_BY_FIRST_ROW, /* the same as the option `by_first_row` */
    NQUEENS_KIND_BY_SQUARE,    /* for each square, the solutions with a queen on it */
    NQUEENS_KIND_HALF_TURN,    /* only the solutions that a half turn leaves unchanged */
    NQUEENS_KIND_QUARTER_TURN  /* only those that a quarter turn leaves unchanged */
} nqueens_kind;

/* "total", "by-first-row", "by-square", "half-turn" or "quarter-turn". NULL past the last. */
NQUEENS_API const char *nqueens_kind_name(nqueens_kind kind);

/* The result of any kind of count. It takes about 17 KiB, so mind a small stack. */
typedef struct nqueens_answer {
    nqueens_kind kind;
    /* A count by square fills `by_first_row` too. For the two turns, `total` is the number of
     * symmetric solutions, and `checked` says that it matches the published one. */
    nqueens_result result;
    nqueens_number by_square[NQUEENS_MAX_N][NQUEENS_MAX_N]; /* by row and column, if counted */
} nqueens_answer;

/* Does any kind of count. `like` is as for nqueens_count_like, and is usually NULL. Every option
 * applies, but `unique` needs NQUEENS_KIND_TOTAL, and the checkerboard engine cannot count the two
 * turns. Unless it is a shard, a count by square is checked: each row and each column must add up
 * to the total. */
NQUEENS_API nqueens_status nqueens_count_kind(nqueens_kind kind, const char *like, int n,
                                              const nqueens_options *options,
                                              nqueens_answer *answer, nqueens_error *error);

/* nqueens_estimate, for any kind. */
NQUEENS_API nqueens_status nqueens_estimate_kind(nqueens_kind kind, int n,
                                                 const nqueens_options *options,
                                                 nqueens_forecast *forecast, nqueens_error *error);

/* nqueens_merge, for files of any kind. The answer says which kind they are. */
NQUEENS_API nqueens_status nqueens_merge_kind(const char *const paths[], size_t count,
                                              const nqueens_options *options,
                                              nqueens_answer *answer, nqueens_error *error);

/* ---- Listing and solving --------------------------------------------------------------- */

/* Receives one solution: the column of each row's queen, valid during the call.
 * Returns true to go on, false if it has had enough. */
typedef bool nqueens_solution_fn(const int *columns, int n, void *context);

/* Passes every solution to `receive`, in lexicographic order and bounded memory,
 * for n from 0 to NQUEENS_MAX_N. The option `unique` leaves out the rotations and
 * reflections of earlier solutions. The other options that apply are `board`,
 * `threads`, `pin`, `kernel`, `progress` and `context`.
 * Returns NQUEENS_OK if there was a solution, even if `receive` stopped the list. */
NQUEENS_API nqueens_status nqueens_list(int n, const nqueens_options *options,
                                        nqueens_solution_fn *receive, nqueens_error *error);

/* Fills `columns[0..n)` with the first solution that nqueens_list would pass. Above
 * NQUEENS_MAX_N the board must be empty, and the solution is that of
 * nqueens_formula_column. `n` may then be up to NQUEENS_MAX_SOLVE_N. */
NQUEENS_API nqueens_status nqueens_solve(int n, const nqueens_options *options, int *columns,
                                         nqueens_error *error);

/* Finds a solution that completes the grid. `columns` needs room for one column for each row. Up to
 * NQUEENS_MAX_N it is the solution that nqueens_solve gives. Above that it is any solution, but the
 * same on every run, and the search uses one thread. NQUEENS_NO_SOLUTION is always proved. Some
 * boards are too hard to settle either way, so use `progress` if you need a time limit. The option
 * `board` must be NULL. */
NQUEENS_API nqueens_status nqueens_grid_solve(const nqueens_grid *grid,
                                              const nqueens_options *options, int *columns,
                                              nqueens_error *error);

/* Returns the column of that row's queen in one fixed solution of the empty board. It takes
 * constant time, and no memory. Returns -1 if n is 2 or 3, or `row` is off the board. */
NQUEENS_API int nqueens_formula_column(int n, int row);

/* ---- Checking -------------------------------------------------------------------------- */

typedef enum nqueens_fault {
    NQUEENS_FAULT_NONE,
    NQUEENS_FAULT_ATTACK,       /* the queens on both `squares` attack each other */
    NQUEENS_FAULT_EMPTY_ROW,    /* the row of `squares[0]` has no queen */
    NQUEENS_FAULT_BLOCKED,      /* the queen on `squares[0]` is on a blocked square of the board */
    NQUEENS_FAULT_QUEEN_ABSENT, /* the board has a queen on `squares[0]`, and the solution none */
    NQUEENS_FAULT_OTHER_SIZE,   /* the board is not `n` by `n` */
    NQUEENS_FAULT_REPEAT        /* the solution is the same as number `repeated` */
} nqueens_fault;

/* A word for a fault, such as "empty_row". NULL if there is no such fault. */
NQUEENS_API const char *nqueens_fault_name(nqueens_fault fault);

typedef struct nqueens_verdict {
    int n;
    uint64_t solutions; /* how many were read */
    uint64_t valid;     /* how many of them are right, including repeats */
    uint64_t distinct;  /* how many of the valid ones differ */

    nqueens_fault fault; /* the first fault, which the fields below describe */
    uint64_t faulty;     /* which solution has it, counting from 0 */
    uint64_t line;       /* the line of the text where that solution begins, counting from 1 */
    uint64_t repeated;   /* which earlier solution it repeats, counting from 0 */
    nqueens_square squares[2];
} nqueens_verdict;

/* Checks that `columns[0..n)` is a solution, and that it completes `board` unless that is NULL. The
 * time is in proportion to n, or to the board's squares. If it has a fault, the status is
 * NQUEENS_NO_SOLUTION, and `error` describes the fault, counting from 1. A column that is
 * off the board is NQUEENS_INVALID. */
NQUEENS_API nqueens_status nqueens_check(const int *columns, int n, const nqueens_grid *board,
                                         nqueens_verdict *verdict, nqueens_error *error);

/* The same for the `size` bytes of a text with one solution or many (docs/formats.md), in time and
 * memory in proportion to `size`. Text that cannot be read is NQUEENS_INVALID. */
NQUEENS_API nqueens_status nqueens_check_text(const char *text, size_t size,
                                              const nqueens_grid *board, nqueens_verdict *verdict,
                                              nqueens_error *error);

#ifdef __cplusplus
}
#endif

#endif
