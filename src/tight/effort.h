/* Measures a search by its steps and not by the clock, so that every run takes the same course.
 * A step is about one look at a square, which takes a nanosecond or two. */
#ifndef NQUEENS_TIGHT_EFFORT_H
#define NQUEENS_TIGHT_EFFORT_H

#include <stdbool.h>
#include <stdint.h>

/* Called every millisecond or so, with the share of a proof that is done. Returns false to stop. */
typedef bool effort_watch_fn(void *context, double done);

/* Begins with all but the first two fields zero. One effort may serve many searches. */
typedef struct effort {
    effort_watch_fn *watch; /* may be NULL */
    void *context;

    uint64_t steps, watched_at, next_check;
    uint64_t limit; /* of `steps`; 0 for none */
    double done;
    bool cancelled; /* by the watch, for good */
    bool stopped;   /* cancelled, or at the limit */
} effort;

/* Allows so many more steps, or any number if that is 0. */
void effort_allow(effort *self, uint64_t steps);

/* About how many steps take so long. It stops at a century's worth. */
static inline uint64_t effort_steps_in(double seconds)
{
    return seconds < 0x1p32 ? (uint64_t)(seconds * 0x1p29) : UINT64_C(1) << 61;
}

/* For effort_spend. */
void effort_check(effort *self);

/* Returns false once the search must stop. */
static inline bool effort_spend(effort *self, uint64_t steps)
{
    self->steps += steps;
    if (self->steps >= self->next_check)
        effort_check(self);
    return !self->stopped;
}

#endif
