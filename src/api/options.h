#ifndef NQUEENS_API_OPTIONS_H
#define NQUEENS_API_OPTIONS_H

#include "nqueens.h"

/* What a public call's `options` stand for: NULL is all zeros. */
const nqueens_options *options_or_defaults(const nqueens_options *options);

/* The kind that a call asks for, with its option `by_first_row`. */
nqueens_kind options_kind(nqueens_kind kind, const nqueens_options *options);

/* Refuses values that are out of range, and options that cannot go together. */
nqueens_status options_check(int n, const nqueens_options *options, nqueens_error *error);
nqueens_status options_check_kind(int n, nqueens_kind kind, const nqueens_options *options,
                                  nqueens_error *error);

#endif
