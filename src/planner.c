#include "planner.h"

#include <string.h>

/* Weak until each engine exists. */
#if !__has_include("backtrack/engine.c") && !__has_include("backtrack/backtrack.c")
#pragma weak backtrack_engine
#endif
#if !__has_include("checkerboard/engine.c") && !__has_include("checkerboard/checkerboard.c")
#pragma weak checkerboard_engine
#endif

enum { CHECKERBOARD_FASTER_FROM = 14, CHECKERBOARD_UP_TO = 28 };

const engine *planner_engine(nqueens_engine id, const question *question)
{
    const bool faster = &checkerboard_engine && !question->masked &&
                        question->n >= CHECKERBOARD_FASTER_FROM &&
                        question->n <= CHECKERBOARD_UP_TO;
    if (id == NQUEENS_ENGINE_CHECKERBOARD || (id == NQUEENS_ENGINE_AUTO && faster))
        return &checkerboard_engine;
    return &backtrack_engine;
}

const engine *planner_engine_named(const char *name)
{
    if (strcmp(name, backtrack_engine.name) == 0)
        return &backtrack_engine;
    return strcmp(name, checkerboard_engine.name) == 0 ? &checkerboard_engine : NULL;
}
