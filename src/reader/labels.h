/* A label is not a square. */
#ifndef NQUEENS_READER_LABELS_H
#define NQUEENS_READER_LABELS_H

#include <stdbool.h>

/* Blanks out the numbers above and below a grid's columns, and the labels on either side of its
 * rows. Returns whether the rows had labels. If so, the rules are gone too, since they had none. */
bool tidy_labels(char *text);

#endif
