/* Boards that are written as the column of each row's queen. The text must have been tidied. */
#ifndef NQUEENS_READER_LISTS_H
#define NQUEENS_READER_LISTS_H

#include "reader/source.h"

/* Whether the text is lists, and not a grid, to judge by its first lines. */
bool lists_recognise(const char *text);

/* Passes each list to the source's receiver. */
nqueens_status lists_deliver(const board_source *source);

#endif
