/* libnqueens: counts, lists and solves N-Queens boards, exactly.
 *
 *     nqueens_result result;
 *     char text[NQUEENS_NUMBER_TEXT];
 *     if (nqueens_count(18, NULL, &result, NULL) == NQUEENS_OK)
 *         puts(nqueens_number_text(result.total, text));
 *
 * Rows and columns count from 0. The library never prints, exits, installs a
 * signal handler or changes the caller's affinity. It has no mutable global
 * state, so any number of threads may call it at once. It keeps no pointer
 * after a call returns, and returns nothing that must be freed but a grid.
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
#define NQUEENS_VERSION_MINOR 0
#define NQUEENS_VERSION_PATCH 0

/* The version of the library that is running, such as "1.0.0". */
NQUEENS_API const char *nqueens_version(void);

/* ---- Errors ---------------------------------------------------------------------------- */

typedef enum nqueens_status {
    NQUEENS_OK,
    NQUEENS_NO_SOLUTION,  /* none to list or solve, or a wrong one; a count of 0 is NQUEENS_OK */
    NQUEENS_INVALID,      /* a bad argument, board or file */
    NQUEENS_SYSTEM,       /* no memory, no thread, or a file that cannot be read or written */
    NQUEENS_CHECK_FAILED, /* two results that must agree do not: a fault in hardware or here */
    NQUEENS_CANCELLED     /* the progress callback asked to stop */
} nqueens_status;

/* A few words for a status, such as "check failed". NULL if there is no such status. */
NQUEENS_API const char *nqueens_status_name(nqueens_status status);

/* A call that does not return NQUEENS_OK names the cause here, in one line without a newline.
 * A message about an option begins with its field's name in backquotes, as in
 * "`unique` cannot go with `board`". Every call accepts NULL in its place. */
typedef struct nqueens_error {
    char message[1024];
} nqueens_error;

/* ---- Numbers --------------------------------------------------------------------------- */

/* high * 2^64 + low. `high` is 0 up to N=28. */
typedef struct nqueens_number {
    uint64_t low, high;
} nqueens_number;

/* Writes `number` in decimal, and returns `text`. */
NQUEENS_API char *nqueens_number_text(nqueens_number number, char text[NQUEENS_NUMBER_TEXT]);

/* ---- Boards ---------------------------------------------------------------------------- */

/* Bit c of row r's word is the square (r, c). A blocked square does not shield
 * an attack. Queens that attack each other make a board with no solution. */
typedef struct nqueens_board {
    int n;
    uint32_t queens[NQUEENS_MAX_N];
    uint32_t blocked[NQUEENS_MAX_N];
} nqueens_board;

typedef struct nqueens_square {
    int row, column;
} nqueens_square;

/* Reads the `size` bytes of a board file (docs/formats.md). The grid must be
 * `n` by `n`, unless `n` is negative. */
NQUEENS_API nqueens_status nqueens_board_parse(const char *text, size_t size, int n,
                                               nqueens_board *board, nqueens_error *error);

/* Whether two of the board's queens attack each other. If so, `pair` holds the first two. */
NQUEENS_API bool nqueens_board_attack(const nqueens_board *board, nqueens_square pair[2]);

/* ---- Grids ----------------------------------------------------------------------------- */

/* A board of any size up to NQUEENS_MAX_GRID_N. It takes n * n / 4 bytes. Threads may share one
 * while none of them marks it. */
typedef struct nqueens_grid nqueens_grid;

typedef enum nqueens_mark { NQUEENS_QUEEN, NQUEENS_BLOCKED } nqueens_mark;

/* Make an empty grid, or the one in a board file, as nqueens_board_parse reads it. On failure
 * `*grid` is NULL, which nqueens_grid_free accepts too. */
NQUEENS_API nqueens_status nqueens_grid_new(int n, nqueens_grid **grid, nqueens_error *error);
NQUEENS_API nqueens_status nqueens_grid_parse(const char *text, size_t size, int n,
                                              nqueens_grid **grid, nqueens_error *error);
NQUEENS_API void nqueens_grid_free(nqueens_grid *grid);

NQUEENS_API int nqueens_grid_size(const nqueens_grid *grid);

/* Puts a queen on a square, or blocks it. A square with both marks leaves no solution. */
NQUEENS_API nqueens_status nqueens_grid_mark(nqueens_grid *grid, nqueens_square square,
                                             nqueens_mark mark, nqueens_error *error);

/* Whether a square has that mark. One that is off the board has none. */
NQUEENS_API bool nqueens_grid_has(const nqueens_grid *grid, nqueens_square square,
                                  nqueens_mark mark);

/* As nqueens_board_attack. */
NQUEENS_API bool nqueens_grid_attack(const nqueens_grid *grid, nqueens_square pair[2]);

/* The same board, for counting and listing. Refuses a grid above NQUEENS_MAX_N. */
NQUEENS_API nqueens_status nqueens_grid_to_board(const nqueens_grid *grid, nqueens_board *board,
                                                 nqueens_error *error);

/* ---- Options --------------------------------------------------------------------------- */

typedef enum nqueens_engine {
    NQUEENS_ENGINE_AUTO, /* the faster, judged by the question alone */
    NQUEENS_ENGINE_BACKTRACK,
    NQUEENS_ENGINE_CHECKERBOARD /* up to N=30 */
} nqueens_engine;

typedef enum nqueens_kernel {
    NQUEENS_KERNEL_AUTO, /* the fastest that this CPU runs */
    NQUEENS_KERNEL_AVX512,
    NQUEENS_KERNEL_AVX2,
    NQUEENS_KERNEL_NEON,
    NQUEENS_KERNEL_PORTABLE
} nqueens_kernel;

typedef enum nqueens_pin {
    NQUEENS_PIN_AUTO,    /* pinned only when every usable CPU is taken, and under no quota */
    NQUEENS_PIN_SPREAD,  /* one thread a core, across packages and caches, before any second */
    NQUEENS_PIN_COMPACT, /* one cache domain after another */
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

/* Called about 20 times a second, and never for a question that takes less.
 * Returns true to go on, false to cancel. */
typedef bool nqueens_progress_fn(const nqueens_progress *progress, void *context);

/* What one thread did. */
typedef struct nqueens_thread_stats {
    int cpu; /* where it last ran; -1 if unknown */
    uint64_t units;
    nqueens_number count;
    double busy_seconds;
} nqueens_thread_stats;

/* Zero in any field means "choose for me", and so does NULL for the whole. */
typedef struct nqueens_options {
    int threads; /* at most this many; default: the CPUs that the process may use */
    nqueens_pin pin;
    nqueens_engine engine;
    nqueens_kernel kernel;
    uint64_t memory; /* budget for tables, in bytes */

    const nqueens_board *board; /* only the completions of this board */
    bool unique;                /* solutions that differ by more than a rotation or reflection */
    bool by_first_row;          /* also count by the column of the first row's queen */
    bool verify;                /* count again with the other engine, and compare */

    const char *checkpoint; /* a file to save progress in, and resume from; see "Long counts" */
    int shard, shards;      /* count only part `shard`, from 1, of `shards` */
    const char *(*rescue)(void *context);                /* where to save a stopped count */
    void (*warning)(const char *message, void *context); /* told when a save fails */

    nqueens_progress_fn *progress;
    void *context; /* passed to every callback */

    nqueens_thread_stats *thread_stats; /* room for NQUEENS_MAX_THREADS; see `threads` below */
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
    double margin;         /* of both, as a share: 0.1 is 10% either way, at 95% confidence */
    bool at_least;         /* a unit outlasted the sample: the times are only lower bounds */
    uint64_t memory;       /* bytes that the count would take */
    uint64_t least_memory; /* the smallest `memory` option that it accepts */
    nqueens_engine engine;
    nqueens_kernel kernel;
    int threads;
} nqueens_forecast;

/* Predicts what nqueens_count would take, from a seeded sample of its work.
 * Takes about ten seconds up to N=24, and at most a minute. */
NQUEENS_API nqueens_status nqueens_estimate(int n, const nqueens_options *options,
                                            nqueens_forecast *forecast, nqueens_error *error);

/* ---- Long counts -----------------------------------------------------------------------
 *
 * With the `checkpoint` option, nqueens_count saves its progress every few seconds, when it
 * is cancelled, and when it ends. If the file exists, the count resumes with the file's
 * engine, and any threads, kernel and memory. Every save is atomic and durable. A file that
 * holds anything but the same count is refused, and never overwritten. A save that fails in
 * mid-run goes to `warning`, and leaves the last good one whole. If another process has
 * finished the same file with another total, that stays, and the status is NQUEENS_CHECK_FAILED.
 *
 * If a count is cancelled or runs out of memory, and has no checkpoint or cannot write it,
 * `rescue` may return the path of a file to save it in, or NULL. If such a count, or a finished
 * shard, cannot be saved where it belongs, the status is NQUEENS_SYSTEM, and `warning` gets the
 * whole text of the file as one line. No other warning begins with '{'.
 *
 * With `shard` and `shards`, the result's counts are only that shard's part, and the finished
 * checkpoint is the shard's file. A count has the same shards on every machine, and they cost
 * about the same. Shard i of k is also shards 2i-1 and 2i of 2k, and so on.
 *
 * Neither goes with `verify`, nor a shard with `unique`.
 */

/* nqueens_count, with the engine and the numbering of units of `like`, which is the file of another
 * shard of the same count. Releases may differ in both, so this is how to add a shard to a set that
 * an earlier release began. If `like` is NULL, it is nqueens_count. */
NQUEENS_API nqueens_status nqueens_count_like(const char *like, int n,
                                              const nqueens_options *options,
                                              nqueens_result *result, nqueens_error *error);

/* Adds up the files of finished shards, given in any order. They must cover one count exactly
 * once, though a shard may be given twice if both files agree. Missing and unfinished shards
 * are named in the syntax of Slurm's --array. Of the options, `unique` applies, with what its
 * search needs. The result's `seconds` are those of all the shards together, and it has
 * `by_first_row` if they counted that. The shards of symmetric solutions need nqueens_merge_kind.
 */
NQUEENS_API nqueens_status nqueens_merge(const char *const paths[], size_t count,
                                         const nqueens_options *options, nqueens_result *result,
                                         nqueens_error *error);

/* ---- Other kinds of count -------------------------------------------------------------- */

typedef enum nqueens_kind {
    NQUEENS_KIND_TOTAL,
    NQUEENS_KIND_BY_FIRST_ROW, /* the same as the option `by_first_row` */
    NQUEENS_KIND_BY_SQUARE,    /* for each square, the solutions with a queen on it */
    NQUEENS_KIND_HALF_TURN,    /* only the solutions that a half turn leaves unchanged */
    NQUEENS_KIND_QUARTER_TURN  /* and those that a quarter turn does */
} nqueens_kind;

/* "total", "by-first-row", "by-square", "half-turn" or "quarter-turn". NULL past the last. */
NQUEENS_API const char *nqueens_kind_name(nqueens_kind kind);

/* It takes about 17 KiB. */
typedef struct nqueens_answer {
    nqueens_kind kind;
    /* A count by square fills `by_first_row` too. For the two turns, `total` is the number of
     * symmetric solutions, and `checked` says that it matches the published one. */
    nqueens_result result;
    nqueens_number by_square[NQUEENS_MAX_N][NQUEENS_MAX_N]; /* by row and column; else zeros */
} nqueens_answer;

/* nqueens_count_like, for any kind. `like` may be NULL. Every option applies, except that only a
 * total goes with `unique`, and that the checkerboard engine cannot count the two turns. A whole
 * count by square fails its check unless each row and each column adds up to the total. */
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
 * for n from 0 to NQUEENS_MAX_N. With the option `unique`, only the first of each
 * class. Also obeys `board`, `threads`, `pin`, `kernel`, `progress` and `context`.
 * Returns NQUEENS_OK if there was a solution, even if `receive` stopped the list. */
NQUEENS_API nqueens_status nqueens_list(int n, const nqueens_options *options,
                                        nqueens_solution_fn *receive, nqueens_error *error);

/* Fills `columns[0..n)` with the first solution that nqueens_list would pass. Above
 * NQUEENS_MAX_N, up to NQUEENS_MAX_SOLVE_N, it is that of nqueens_formula_column. */
NQUEENS_API nqueens_status nqueens_solve(int n, const nqueens_options *options, int *columns,
                                         nqueens_error *error);

/* Fills `columns`, which has room for the grid's size, with a completion of the grid. Up to
 * NQUEENS_MAX_N that is the first one, as from nqueens_solve. Above, it is any one, but the same on
 * every run, and the search takes one thread. NQUEENS_NO_SOLUTION is always proved. Some boards
 * are too hard for either answer, so `progress` may cancel. The option `board` must be NULL. */
NQUEENS_API nqueens_status nqueens_grid_solve(const nqueens_grid *grid,
                                              const nqueens_options *options, int *columns,
                                              nqueens_error *error);

/* One queen of a solution of the empty board, in constant time and with no memory.
 * -1 if n is 2 or 3, or `row` is off the board. */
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
    uint64_t valid;     /* how many of them are right, repeats included */
    uint64_t distinct;  /* how many of the valid ones differ */

    nqueens_fault fault; /* the first; the fields below describe it */
    uint64_t faulty;     /* the solution that has it, from 0 */
    uint64_t line;       /* of the text, from 1, where that solution begins */
    uint64_t repeated;   /* from 0 */
    nqueens_square squares[2];
} nqueens_verdict;

/* Checks that `columns[0..n)` is a solution, and that it completes `board` unless that is NULL. The
 * time is in proportion to n, or to the board's squares. If it has a fault, the status is
 * NQUEENS_NO_SOLUTION, and `error` words the fault for people, counting from 1. A column that is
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
