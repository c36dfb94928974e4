/* The small text files of /proc and /sys. */
#ifndef NQUEENS_MACHINE_LINUX_FILE_H
#define NQUEENS_MACHINE_LINUX_FILE_H

#include <stdbool.h>
#include <stdio.h>

/* Opens `folder`/`name` for reading. NULL if it cannot. */
FILE *file_open(const char *folder, const char *name);

/* Reads as much of the start of `folder`/`name` as fits in `text`, with a NUL after it. */
bool file_read(const char *folder, const char *name, char *text, size_t size);

#endif
