#include "tight/effort.h"

enum { STEPS_BETWEEN_WATCHES = 1 << 19 };

void effort_allow(effort *self, uint64_t steps)
{
    self->limit = steps ? self->steps + steps : 0;
    effort_check(self);
}

void effort_check(effort *self)
{
    if (self->steps - self->watched_at >= STEPS_BETWEEN_WATCHES) {
        self->watched_at = self->steps;
        if (self->watch && !self->cancelled)
            self->cancelled = !self->watch(self->context, self->done);
    }
    self->stopped = self->cancelled || (self->limit && self->steps >= self->limit);
    self->next_check = self->watched_at + STEPS_BETWEEN_WATCHES;
    if (self->limit && self->limit < self->next_check)
        self->next_check = self->limit;
}
