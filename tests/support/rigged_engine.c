/* Linked into a copy of the command, in front of the backtrack engine. The environment decides
 * what happens to the unit that lies three eighths into a count:
 *
 *     RIG_FAULT=1     its last value is wrong
 *     RIG_GATE=FILE   it lasts until that file exists
 *
 * And with RIG_TURN_FAULT=1, the first count of symmetric solutions is wrong, but still divides.
 */
#include "backtrack/turns.h"
#include "catalog/engines.h"
#include "engine/engine.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* The linker's --wrap gives these their meaning. */
extern const engine real __asm__("__real_backtrack_engine");
engine rigged __asm__("__wrap_backtrack_engine");
const double rescue_at_once __asm__("__wrap_rescue_after_seconds") = -1;
__typeof__(turns_count_piece) real_turns __asm__("__real_turns_count_piece");
__typeof__(turns_count_piece) rigged_turns __asm__("__wrap_turns_count_piece");

static nqueens_status open_rigged(const question *question, const kernel *kernel, plan **plan,
                                  nqueens_error *error)
{
    const nqueens_status status = real.open(question, kernel, plan, error);
    if (status == NQUEENS_OK) {
        (*plan)->engine = &rigged;
        /* Or a small count would run unwatched, on the caller's thread. */
        (*plan)->rough_seconds += 1;
    }
    return status;
}

static void count_rigged(const plan *plan, uint64_t unit, const worker *self, uint128 values[])
{
    real.count(plan, unit, self, values);
    if (unit != plan->units * 3 / 8)
        return;
    const char *gate = getenv("RIG_GATE");
    while (gate && access(gate, F_OK) != 0 && !worker_stopped(self))
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    values[plan->values - 1] += getenv("RIG_FAULT") ? 8 : 0;
}

uint64_t rigged_turns(const turn_search *search, uint64_t piece, const worker *self)
{
    static atomic_flag struck = ATOMIC_FLAG_INIT;
    const bool wrong = getenv("RIG_TURN_FAULT") && !atomic_flag_test_and_set(&struck);
    return real_turns(search, piece, self) + (wrong ? 8 : 0);
}

__attribute__((constructor)) static void rig(void)
{
    rigged = real;
    rigged.open = open_rigged;
    rigged.count = count_rigged;
}
