#ifndef NQUEENS_READER_SYMBOLS_H
#define NQUEENS_READER_SYMBOLS_H

/* Respells each symbol, truth value and whole number in the plainest way, padded with spaces:
 * a chess queen as Q, "True" as 1, "2.0" as 2. Every line then ends in LF. */
void tidy_symbols(char *text);

#endif
