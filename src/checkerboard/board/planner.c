#include "checkerboard/board/planner.h"

#include "checkerboard/board/cost.h"
#include "checkerboard/board/unit.h"
#include "checkerboard/match.h"

#include <stdlib.h>

/* One allocation holds the bands, and then their sets. */
static groups *list_bands(const half_list *columns, int colour)
{
    groups *bands = malloc((size_t)columns->slices * sizeof *bands +
                           (size_t)columns->count * sizeof *bands->set);
    for (int band = 0; bands && band < columns->slices; band++) {
        const int first = slice_start(columns, band), end = slice_start(columns, band + 1);
        bands[band] =
            (groups){.split = end - first, .set = (uint16_t *)(bands + columns->slices) + first};
        for (int i = first; i < end; i++)
            groups_add(&bands[band], list_set(columns, colour, i));
    }
    return bands;
}

static void close_planner(planner *planner)
{
    board_plan_close(&((board_planner *)planner)->plan);
    free(planner);
}

planner *board_planner_open(const question *question, const checkerboard_kernel *kernel,
                            const method methods[2])
{
    board_planner *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    bool whole = board_plan_open(&self->plan, question);
    for (int i = 0; i < self->plan.section_count; i++)
        for (int colour = HEAVY; colour <= LIGHT; colour++) {
            board_section *section = &self->plan.sections[i];
            section->methods[colour] =
                match_method(methods[colour], kernel, question->n, section->queens[colour]);
            for (int role = QUERIES; role <= TARGETS; role++)
                whole &= (section->groups[colour][role] =
                              list_bands(&section->lists[role], colour)) != NULL;
        }
    if (!whole) {
        close_planner(&self->planner);
        return NULL;
    }
    self->planner = (planner){.base = {.units = self->plan.units ? self->plan.units : 1,
                                       .scratch_bytes = board_unit_scratch(&self->plan),
                                       .rough_seconds = board_seconds(&self->plan)},
                              .kernel = kernel,
                              .want = board_items_want,
                              .build = board_items_build,
                              .count = board_unit_count,
                              .close = close_planner};
    board_items_measure(self);
    return &self->planner;
}
