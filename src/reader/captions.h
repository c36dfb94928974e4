/* Words are not squares. */
#ifndef NQUEENS_READER_CAPTIONS_H
#define NQUEENS_READER_CAPTIONS_H

#include <stdbool.h>

/* Whether a piece of text is mostly words, as "Solution 2" and "a b c d" are. */
bool is_caption(const char *begin, const char *end);

/* Blanks out each line that is a caption, and each name that leads a line, as in "Row 1: ". */
void tidy_captions(char *text);

#endif
