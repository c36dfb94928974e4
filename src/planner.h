/* Picks the engine and the kernel for a question. */
#ifndef NQUEENS_PLANNER_H
#define NQUEENS_PLANNER_H

#include "engine.h"

/* The engine with that id; for NQUEENS_ENGINE_AUTO, the faster for the question. */
const engine *planner_engine(nqueens_engine id, const question *question);

/* The engine of that name, or NULL. */
const engine *planner_engine_named(const char *name);

#endif
