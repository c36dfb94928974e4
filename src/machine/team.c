#include "machine/team.h"

#include <stdlib.h>
#include <unistd.h>

/* Below this, starting a thread costs more than it saves. */
static const double SMALL_SECONDS = 300e-6;

nqueens_status team_choose(const nqueens_options *options, uint64_t tasks, double rough_seconds,
                           team *team, nqueens_error *error)
{
    (void)error;
    *team = (struct team){0};
    if (rough_seconds < SMALL_SECONDS)
        return NQUEENS_OK;
    const int wanted = options->threads ? options->threads : (int)sysconf(_SC_NPROCESSORS_ONLN);
    team->threads = (uint64_t)wanted < tasks ? wanted : (int)tasks;
    return NQUEENS_OK;
}

void team_free(team *team) { free(team->cpus); }
