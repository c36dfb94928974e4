#include "bench/workload.h"

#include "bench/scalar.h"

#include <stdio.h>

/* At these sizes one slow core knows every unit's value within a second or two. */
const workload workloads[WORKLOADS] = {
    [WORKLOAD_SCALAR] = {"scalar", &scalar_engine, .n = 15, .revision = 1},
    [WORKLOAD_VECTOR] = {"vector", &backtrack_engine, .n = 16, .revision = 1, .has_kernels = true},
    [WORKLOAD_CHECKERBOARD] = {"checkerboard", &checkerboard_engine, .n = 18, .revision = 1,
                               .has_kernels = true},
};

figure workload_version(const workload *workload)
{
    figure version;
    snprintf(version.text, sizeof version.text, "%d.%d", workload->revision,
             workload->engine->numbering);
    return version;
}
