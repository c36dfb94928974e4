/* The solutions of one piece of a search, in lexicographic order. */
#ifndef NQUEENS_BACKTRACK_ORDERED_H
#define NQUEENS_BACKTRACK_ORDERED_H

#include "backtrack/cursor.h"

enum { ORDERED_CHUNK_BYTES = 256 << 10 };

/* Receives solutions of n bytes each, a column for each row, in at most
 * ORDERED_CHUNK_BYTES. A piece's last chunk may be empty. Returns false to stop. */
typedef bool ordered_sink_fn(void *context, const uint8_t *solutions, size_t count, bool last);

typedef struct ordered_job {
    const backtrack_kernel *kernel;
    piece piece;
    bool unique; /* only the first solution of each class */
    ordered_sink_fn *sink;
    void *context;
    effort *effort; /* for the tight search; its watch also hears of the vector search */
} ordered_job;

size_t ordered_scratch_bytes(const backtrack_kernel *kernel, int n);

/* Returns false if the sink, the effort or the worker's flag stopped it. */
bool ordered_run(const ordered_job *job, const worker *worker);

#endif
