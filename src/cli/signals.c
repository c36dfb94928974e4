#include "cli/cli.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_int caught;
static atomic_bool deferring;

static void on_signal(int number)
{
    caught = number;
    if (!deferring)
        _exit(EXIT_SIGNAL_BASE + number);
}

void cli_catch_signals(void)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) /* as by nohup */
        sigaction(SIGHUP, &action, NULL);
    /* A limit on file size then fails the write, as a full disk does. */
    action.sa_handler = SIG_IGN;
    sigaction(SIGXFSZ, &action, NULL);
}

void cli_defer_signals(bool deferred) { deferring = deferred; }

int cli_signal(void) { return caught; }
