/* What the benchmark runs: an engine on a board of fixed size. */
#ifndef NQUEENS_BENCH_WORKLOAD_H
#define NQUEENS_BENCH_WORKLOAD_H

#include "bench/figure.h"
#include "engine.h"

typedef struct workload {
    const char *name;
    const engine *engine;
    int n;
    int revision; /* goes up with any change to `n` or to the engine's speed */
    bool has_kernels;
} workload;

enum { WORKLOAD_SCALAR, WORKLOAD_VECTOR, WORKLOAD_CHECKERBOARD, WORKLOADS };
extern const workload workloads[WORKLOADS];

/* "REVISION.NUMBERING": other units are other work, even if nobody raised the revision. */
figure workload_version(const workload *workload);

#endif
