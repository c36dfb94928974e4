/* The checkerboard engine, which counts any board up to N=30.
 * docs/checkerboard.md defines its words, and says in which order to read its files. */
#ifndef NQUEENS_CHECKERBOARD_ENGINE_H
#define NQUEENS_CHECKERBOARD_ENGINE_H

#include "checkerboard/lines.h"
#include "checkerboard/method.h"
#include "engine/engine.h"

extern const engine checkerboard_engine;

/* The engine's own `open` takes the fastest methods. Tests come here to choose them, by colour. */
nqueens_status checkerboard_open(const question *question, int numbering, const kernel *kernel,
                                 const method methods[2], plan **opened, nqueens_error *error);

#endif
