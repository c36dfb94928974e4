/* How much memory a plan's tables may take. */
#ifndef NQUEENS_RUN_BUDGET_H
#define NQUEENS_RUN_BUDGET_H

#include "engine.h"

/* `asked` is the `memory` option. Both refuse a plan that cannot fit, naming what it needs. */
nqueens_status budget_check(const plan *plan, uint64_t asked, nqueens_error *error);
nqueens_status budget_choose(const plan *plan, uint64_t asked, int threads, uint64_t *budget,
                             nqueens_error *error);

#endif
