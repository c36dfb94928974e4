/* The files that `count` and `merge` write besides their result: a trace, or a heat map. */
#ifndef NQUEENS_CLI_COUNT_OUTPUT_H
#define NQUEENS_CLI_COUNT_OUTPUT_H

#include "cli/output.h"
#include "report/forms.h"

/* These report any trouble, and then return false. */

/* Whether the file of that option, if it was asked for, can be written later, and is none of the
 * count's other files. Any of those may be NULL. */
bool count_output_check(const char *option, output *file, const char *const others[], size_t count);

bool count_output_write(const output *file, form_writer_fn *writer, const void *subject);

#endif
