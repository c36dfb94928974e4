/* The order in which threads take a machine's CPUs: a pure function of its topology. */
#ifndef NQUEENS_MACHINE_PLACEMENT_H
#define NQUEENS_MACHINE_PLACEMENT_H

#include "machine/topology.h"

/* In each, a core's second hardware thread waits for the first ones, and fast cores
 * come before slow ones. */
typedef enum placement {
    PLACEMENT_SPREAD,  /* by turns over packages, NUMA nodes and cache domains */
    PLACEMENT_COMPACT, /* every hardware thread of one cache domain before the next domain */
    PLACEMENT_BY_CORE  /* the cores of one cache domain after another, then second threads */
} placement;

/* A copy of the topology's CPUs in that order, for the caller to free. NULL without memory. */
cpu *placement_order(const topology *topology, placement placement);

#endif
