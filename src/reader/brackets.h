#ifndef NQUEENS_READER_BRACKETS_H
#define NQUEENS_READER_BRACKETS_H

/* Brackets and quotes only delimit. The innermost pair around several squares holds a row, which
 * gets a line to itself. What shares a line with such rows, as "board = array(" does, is blanked
 * out, and so is every bracket and quote. */
void tidy_brackets(char *text);

#endif
