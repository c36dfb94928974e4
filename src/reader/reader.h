/* Reads boards as people type, save and paste them (docs/formats.md).
 *
 * 1. Text that is a plain grid as it stands is that grid (grids.c), so no later rule can change it.
 * 2. Otherwise a copy is tidied, by overwriting what is not a square: symbols.c, brackets.c and
 *    captions.c. No byte moves, so a complaint can still name its place in the user's text.
 * 3. If what is left is mostly numbers, it is lists of columns (lists.c). If not, it loses its
 *    labels and rules (labels.c, rules.c), and must then be plain grids.
 *
 * Each step takes time in proportion to the text. */
#ifndef NQUEENS_READER_READER_H
#define NQUEENS_READER_READER_H

#include "reader/source.h"

/* Passes each board to the receiver, until that fails. It fills in the source's text itself. */
nqueens_status reader_read(const char *text, size_t size, board_source source);

#endif
