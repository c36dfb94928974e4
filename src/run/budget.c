#include "run/budget.h"

#include "error.h"
#include "machine/system.h"

#include <inttypes.h>
#include <math.h>

enum { MEBIBYTE = 1 << 20 };

/* No more than the process itself takes: not worth reading the system's limits for. */
enum { TRIFLE = 4 * MEBIBYTE };

/* A stage this large spends about 1% of its time on tables, and has some hundred units for each
 * thread. A larger one gains little, and is slow to begin, to resume and to give back. */
static const double AMPLE = 4096.0 * MEBIBYTE, AMPLE_PER_THREAD = 64.0 * MEBIBYTE;

static uint64_t mebibytes(uint64_t bytes) { return (bytes + MEBIBYTE - 1) / MEBIBYTE; }

nqueens_status budget_choose(const plan *plan, uint64_t asked, int threads, uint64_t *budget,
                             nqueens_error *error)
{
    const uint64_t least = plan->least_memory;
    if (asked && asked < least)
        return FAIL(error, NQUEENS_INVALID,
                    "the memory budget is too small: this count needs %" PRIu64 "M",
                    mebibytes(least));
    if (plan->most_memory <= TRIFLE) {
        *budget = asked ? asked : TRIFLE;
        return NQUEENS_OK;
    }
    const uint64_t available = system_memory();
    const uint64_t scratch = (uint64_t)threads * plan->scratch_bytes;
    if (available < least + scratch)
        return FAIL(error, NQUEENS_SYSTEM,
                    "not enough memory: this count needs %" PRIu64 "M on %d thread%s, and %" PRIu64
                    "M is available",
                    mebibytes(least + scratch), threads, threads == 1 ? "" : "s",
                    available / MEBIBYTE);
    /* By default half is left for building tables, the caller and the machine's other work. */
    const double room = (double)(available - scratch);
    const double chosen =
        asked ? fmin((double)asked, room) : fmin(room / 2, fmax(AMPLE, threads * AMPLE_PER_THREAD));
    *budget = (uint64_t)fmax(chosen, (double)least);
    return NQUEENS_OK;
}

nqueens_status budget_check(const plan *plan, uint64_t asked, nqueens_error *error)
{
    uint64_t budget = 0;
    return budget_choose(plan, asked, 1, &budget, error);
}
