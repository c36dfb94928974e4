#include "base/document.h"
#include "benchmark/host.h"
#include "cli/cli.h"
#include "report/forms.h"
#include "report/machine.h"

#include <stdlib.h>

static const char HELP[] =
    "Usage: nqueens info [--json]\n"
    "\n"
    "Shows the CPUs, limits and instruction sets that nqueens sees on this machine.\n"
    "`Default threads` is the most threads that a count starts unless told otherwise.\n"
    "\n"
    "Options:\n"
    "      --json  print them as one JSON object, on one line\n"
    "  -h, --help\n"
    "\n"
    "Examples:\n"
    "  nqueens info\n"
    "  taskset -c 0-7 nqueens info --json\n";

static bool write_for_people(FILE *out, const void *facts)
{
    machine_describe(out, facts, false);
    return true;
}

static int describe(bool as_json)
{
    host host;
    nqueens_error error;
    const nqueens_status status = host_load(&host, &error);
    if (status != NQUEENS_OK)
        return cli_status(status, &error);
    json_t *facts = host_json(&host);
    host_free(&host);
    if (!facts)
        return cli_fail("out of memory");

    char *text = as_json ? document_text(facts, JSON_COMPACT) : form_text(write_for_people, facts);
    json_decref(facts);
    if (!text)
        return cli_fail("out of memory");
    cli_print("%s", text);
    free(text);
    return EXIT_DONE;
}

int command_info(int argc, char **argv)
{
    enum { JSON = 256 };
    static const struct option OPTIONS[] = {
        {"json", no_argument, NULL, JSON},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    bool as_json = false;
    for (int option; (option = cli_next_option(argc, argv, "h", OPTIONS)) != -1;) {
        if (option == CLI_BAD_OPTION)
            return EXIT_TROUBLE;
        if (option == 'h') {
            cli_print("%s", HELP);
            return EXIT_DONE;
        }
        as_json = true;
    }
    if (optind < argc)
        return cli_fail("unexpected '%s'; info takes no argument other than --json", argv[optind]);
    return describe(as_json);
}
