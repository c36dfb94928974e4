#include "run/agenda.h"

#include "base/board.h"
#include "base/kind.h"
#include "catalog/engines.h"
#include "catalog/kernels.h"

#include <float.h>

static part part_for(const question *asked, nqueens_engine id)
{
    return (part){*asked,
                  kind_is_symmetric(asked->kind) ? &backtrack_engine : engine_choose(id, asked), 0,
                  1};
}

part agenda_first_part(int n, nqueens_kind kind, const nqueens_options *options, tracking *tracking)
{
    question asked = options->board ? board_question(options->board) : (question){.n = n};
    asked.kind = kind;
    tracking_choose(&asked, tracking);
    return part_for(&asked, options->engine);
}

/* Only one engine counts symmetric solutions. So it verifies them on the board reflected in its
 * diagonal, and with no shortcut for the empty board, which makes other units. */
static question reflected(const question *asked)
{
    const question masked = asked->masked ? *asked : question_all_squares(asked->n);
    const question turned = question_turned_back(&masked);
    question image = {.n = asked->n, .masked = true, .kind = asked->kind};
    for (int row = 0; row < asked->n; row++)
        image.allowed[row] = turned.allowed[asked->n - 1 - row];
    return image;
}

static part verifying_part(const part *first)
{
    const question asked =
        kind_is_symmetric(first->question.kind) ? reflected(&first->question) : first->question;
    const bool backtracked = first->engine->id == NQUEENS_ENGINE_BACKTRACK;
    return part_for(&asked, backtracked ? NQUEENS_ENGINE_CHECKERBOARD : NQUEENS_ENGINE_BACKTRACK);
}

nqueens_status agenda_make(int n, nqueens_kind kind, const nqueens_options *options, agenda *agenda,
                           nqueens_error *error)
{
    agenda->parts = 1;
    agenda->part[0] = agenda_first_part(n, kind, options, &agenda->tracking);
    if (options->verify)
        agenda->part[agenda->parts++] = verifying_part(&agenda->part[0]);
    const nqueens_status status = kernel_choose(options->kernel, &agenda->kernel, error);
    /* The search for symmetric solutions uses no vectors, and the result should say so. */
    return status == NQUEENS_OK && kind_is_symmetric(kind)
               ? kernel_choose(NQUEENS_KERNEL_PORTABLE, &agenda->kernel, error)
               : status;
}

nqueens_status agenda_weigh(agenda *agenda, budget_check_fn *check, uint64_t memory,
                            nqueens_error *error)
{
    agenda->rough_seconds = 0;
    for (part *part = agenda->part; part < agenda->part + agenda->parts; part++) {
        plan *plan = NULL;
        nqueens_status status = part->engine->open(&part->question, agenda->kernel, &plan, error);
        if (status != NQUEENS_OK)
            return status;
        part->from = agenda->rough_seconds;
        agenda->rough_seconds += plan->rough_seconds + DBL_MIN; /* never 0: it divides below */
        part->to = agenda->rough_seconds;
        status = check(plan, memory, error);
        part->engine->close(plan);
        if (status != NQUEENS_OK)
            return status;
    }
    for (int i = 0; i < agenda->parts; i++) {
        agenda->part[i].from /= agenda->rough_seconds;
        agenda->part[i].to /= agenda->rough_seconds;
    }
    return NQUEENS_OK;
}
