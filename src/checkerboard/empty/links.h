/* Builds the links that say which light cells each heavy cell meets: see weighing.h. */
#ifndef NQUEENS_CHECKERBOARD_EMPTY_LINKS_H
#define NQUEENS_CHECKERBOARD_EMPTY_LINKS_H

#include "checkerboard/empty/section.h"
#include "checkerboard/weighing.h"

/* One allocation for free(), or NULL if memory runs out. */
links *links_build(const section *section, const int band[2], int block);

#endif
