#include "catalog/engines.h"

#include "catalog/kernels.h"

#include <math.h>
#include <string.h>

/* With fewer open rows, the checkerboard engine spends more on tables than it saves. */
enum { CHECKERBOARD_FASTER_FROM = 14 };

/* The choice must be the same on every machine, so both plans are made for the portable kernel.
 * Both guesses are then close to the times with AVX2 on Zen 3. */
static double rough_seconds(const engine *engine, const question *question)
{
    const kernel *portable = NULL;
    plan *plan = NULL;
    if (kernel_choose(NQUEENS_KERNEL_PORTABLE, &portable, NULL) != NQUEENS_OK ||
        engine->open(question, portable, &plan, NULL) != NQUEENS_OK)
        return INFINITY;
    const double seconds = plan->rough_seconds;
    engine->close(plan);
    return seconds;
}

static bool checkerboard_is_faster(const question *question)
{
    int open_rows = 0;
    for (int row = 0; row < question->n; row++)
        open_rows += !question->masked || __builtin_popcount(question->allowed[row]) > 1;
    if (open_rows < CHECKERBOARD_FASTER_FROM || question->n > CHECKERBOARD_MAX_N)
        return false;
    if (!question->masked)
        return true;
    /* Below this, even making the checkerboard engine's plan would show in the time. */
    const double least = 0.004 * pow(1.6, question->n - CHECKERBOARD_FASTER_FROM);
    const double backtracking = rough_seconds(&backtrack_engine, question);
    return backtracking > least && rough_seconds(&checkerboard_engine, question) < backtracking;
}

const engine *engine_choose(nqueens_engine id, const question *question)
{
    const bool checkerboard = id == NQUEENS_ENGINE_AUTO ? checkerboard_is_faster(question)
                                                        : id == NQUEENS_ENGINE_CHECKERBOARD;
    return checkerboard ? &checkerboard_engine : &backtrack_engine;
}

const engine *engine_named(const char *name)
{
    for (nqueens_engine id = NQUEENS_ENGINE_AUTO + 1; nqueens_engine_name(id); id++)
        if (strcmp(name, nqueens_engine_name(id)) == 0)
            return engine_choose(id, &(question){0});
    return NULL;
}

const engine *engine_numbered(const engine *engine, int numbering)
{
    for (const struct engine *each = engine; each; each = each->earlier)
        if (each->numbering == numbering)
            return each;
    return engine;
}
