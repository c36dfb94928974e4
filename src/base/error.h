#ifndef NQUEENS_BASE_ERROR_H
#define NQUEENS_BASE_ERROR_H

#include "nqueens.h"

/* Writes the cause into `error`, which may be NULL. */
__attribute__((format(printf, 2, 3))) void error_set(nqueens_error *error, const char *format, ...);

/* Sets the cause, and has the value `status`. */
#define FAIL(error, status, ...) (error_set(error, __VA_ARGS__), (nqueens_status)(status))
#define FAIL_NO_MEMORY(error) FAIL(error, NQUEENS_SYSTEM, "out of memory")
#define FAIL_NO_SOLUTION(error) FAIL(error, NQUEENS_NO_SOLUTION, "no solution")
#define FAIL_CANCELLED(error) FAIL(error, NQUEENS_CANCELLED, "cancelled")

#endif
