#include "cli/cli.h"
#include "cli/results.h"

static const char HELP[] =
    "Usage: nqueens merge FILE... [options]\n"
    "Adds up the shards of one count, if the files cover it exactly once.\n"
    "Otherwise says which shards are missing or unfinished.\n"
    "\n"
    "Options:\n"
    "      --unique     count solutions that differ by more than a rotation or reflection\n"
    "  -t, --threads T  threads for --unique\n"
    "      --json       print one JSON object\n"
    "\n"
    "Example:\n"
    "  nqueens count 16 --shard 1/2\n"
    "  nqueens count 16 --shard 2/2\n"
    "  nqueens merge nqueens-16.*-of-2.json\n";

int command_merge(int argc, char **argv)
{
    enum { UNIQUE = 256, JSON };
    static const struct option OPTIONS[] = {
        {"help", no_argument, NULL, 'h'},
        {"threads", required_argument, NULL, 't'},
        {"unique", no_argument, NULL, UNIQUE},
        {"json", no_argument, NULL, JSON},
        {0},
    };
    nqueens_options options = {0};
    result_style style = {0};
    for (int option; (option = cli_next_option(argc, argv, ":ht:", OPTIONS)) != -1;) {
        if (option == 'h')
            return cli_print("%s", HELP) ? EXIT_DONE : EXIT_TROUBLE;
        if (option == CLI_BAD_OPTION ||
            (option == 't' && !cli_parse_threads(optarg, &options.threads)))
            return EXIT_TROUBLE;
        options.unique |= option == UNIQUE;
        style.json |= option == JSON;
    }
    nqueens_result result;
    nqueens_error error;
    const nqueens_status status = nqueens_merge((const char *const *)argv + optind,
                                                (size_t)(argc - optind), &options, &result, &error);
    return status == NQUEENS_OK ? print_result(&result, &options, style)
                                : cli_status(status, &error);
}
