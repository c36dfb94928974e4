#include "checkerboard/empty/planner.h"

#include "checkerboard/empty/unit.h"
#include "checkerboard/match.h"

#include <math.h>
#include <stdlib.h>

/* One thread counts N=18 in a tenth of a second. Smaller boards spend more of their time on
 * tables, and so shrink more slowly than larger ones grow. */
static double rough_seconds(int n)
{
    enum { KNOWN_N = 18, GROWTH_BELOW = 3, GROWTH_ABOVE = 6 };
    return 0.1 * pow(n < KNOWN_N ? GROWTH_BELOW : GROWTH_ABOVE, n - KNOWN_N);
}

static void close_planner(planner *planner)
{
    plan_close(&((empty_planner *)planner)->plan);
    free(planner);
}

planner *empty_planner_open(int n, int numbering, const checkerboard_kernel *kernel,
                            const method methods[2])
{
    empty_planner *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    if (!plan_open(&self->plan, n, numbering)) {
        close_planner(&self->planner);
        return NULL;
    }
    for (int i = 0; i < self->plan.section_count; i++) {
        section *section = &self->plan.sections[i];
        for (int colour = HEAVY; colour <= LIGHT; colour++)
            section->methods[colour] =
                match_method(methods[colour], kernel, n, section_colour_queens(section, colour));
    }
    self->planner = (planner){.base = {.units = self->plan.units,
                                       .tapered_units = self->plan.tapered_units,
                                       .scratch_bytes = unit_scratch(&self->plan),
                                       .rough_seconds = rough_seconds(n)},
                              .kernel = kernel,
                              .want = items_want,
                              .build = items_build,
                              .count = unit_count,
                              .close = close_planner};
    items_measure(self);
    return &self->planner;
}
