/* For a long count that is stopped with no checkpoint: where it is saved, and how to go on. */
#ifndef NQUEENS_CLI_RESCUE_H
#define NQUEENS_CLI_RESCUE_H

#include "cli/count_request.h"

enum { RESCUE_NAME = 64 };

/* A shorter count is cheaper to run again than its file is to tidy away. */
extern const double rescue_after_seconds;

/* Finds a name that is free in the working directory. */
void rescue_choose_name(int n, char name[RESCUE_NAME]);

/* Prints a shell command that resumes the count of `n`, and does the rest of the request. */
void rescue_print_command(const char *program, const count_request *request, int n,
                          const char *name);

#endif
