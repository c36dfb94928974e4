/* All that differs from one numbering to another: how finely a section is cut into units.
 * Checkpoints store units' numbers, so no kernel has a say here, and no numbering may change. */
#ifndef NQUEENS_CHECKERBOARD_EMPTY_NUMBERING_H
#define NQUEENS_CHECKERBOARD_EMPTY_NUMBERING_H

#include "checkerboard/empty/section.h"

enum { FIRST_NUMBERING_MAX_N = 28 };

/* For the section whose heavy colour has so many queens. */
section_cut numbering_cut(int numbering, int n, int queens);

#endif
