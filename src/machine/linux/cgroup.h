/* The limits of this process's control group and of its ancestors, in cgroup v1 or v2.
 * `root` is put before every path: "" for this machine, or a folder that stands for another. */
#ifndef NQUEENS_MACHINE_LINUX_CGROUP_H
#define NQUEENS_MACHINE_LINUX_CGROUP_H

#include <stdint.h>

/* In CPUs; 0 if there is no quota. */
double cgroup_cpu_quota(const char *root);

/* In bytes; UINT64_MAX if there is no limit. */
uint64_t cgroup_memory_limit(const char *root);

/* How long quotas have held these groups back. */
double cgroup_throttled_seconds(const char *root);

#endif
