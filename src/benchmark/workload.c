#include "benchmark/workload.h"

#include "benchmark/scalar.h"
#include "catalog/engines.h"

#include <stdio.h>

/* At these sizes one slow core knows every unit's value within a second or two. The references
 * are rounded from one core of an AMD EPYC (Zen 3) with AVX2, as docs/benchmarking.md says. */
const workload workloads[MOST_WORKLOADS + 1] = {
    {"scalar", &scalar_engine, .n = 15, .revision = 1, .reference = 4.43e6},
    {"vector", &backtrack_engine, .n = 16, .revision = 1, .reference = 118e6, .has_kernels = true,
     .tests_cores = true},
    {"checkerboard", &checkerboard_engine, .n = 18, .revision = 2, .reference = 4.19e9,
     .has_kernels = true},
};

version_text workload_version(const workload *workload)
{
    version_text version;
    snprintf(version.text, sizeof version.text, "%d.%d", workload->revision,
             workload->engine->numbering);
    return version;
}
