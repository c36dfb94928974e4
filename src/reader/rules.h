/* A rule is not a row. */
#ifndef NQUEENS_READER_RULES_H
#define NQUEENS_READER_RULES_H

#include <stdbool.h>

/* Whether a line is a rule, or else a row whose empty squares are dashes, as "- - -" may be. */
bool is_dashes(const char *line);

/* Whether a line is a rule in any list or grid, as "+---+" is. */
bool is_plainly_a_rule(const char *line);

/* Blanks out the rules of a grid whose rows have no labels. `original` is the untidied text. */
void tidy_rules(char *text, const char *original);

#endif
