/* Everything that differs between operating systems. A port replaces linux.c. */
#ifndef NQUEENS_MACHINE_SYSTEM_H
#define NQUEENS_MACHINE_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Binds the calling thread to one CPU. */
bool system_pin_thread(int cpu);

/* The CPU that runs the calling thread, or -1. */
int system_current_cpu(void);

/* The bytes that this process can expect to get, under the machine's and its cgroup's limits. */
uint64_t system_memory(void);

/* Zeroed, page-aligned memory, on huge pages where it is large. NULL if there is none. */
void *system_map(size_t bytes);
void system_unmap(void *memory, size_t bytes);

#endif
