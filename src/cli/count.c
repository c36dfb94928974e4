#include "cli/cli.h"

int command_count(int argc, char **argv)
{
    enum { ENGINE = 256, KERNEL, MEMORY };
    static const struct option OPTIONS[] = {
        {"threads", required_argument, NULL, 't'},
        {"engine", required_argument, NULL, ENGINE},
        {"kernel", required_argument, NULL, KERNEL},
        {"memory", required_argument, NULL, MEMORY},
        {0},
    };
    nqueens_options options = {0};
    for (int option; (option = cli_next_option(argc, argv, ":t:", OPTIONS)) != -1;)
        if (!((option == 't' && cli_parse_threads(optarg, &options.threads)) ||
              (option == ENGINE && cli_parse_engine(optarg, &options.engine)) ||
              (option == KERNEL && cli_parse_kernel(optarg, &options.kernel)) ||
              (option == MEMORY && cli_parse_size("--memory", optarg, &options.memory))))
            return EXIT_TROUBLE;
    int n = 0;
    if (!cli_parse_int("N", optind < argc ? argv[optind] : "", 0, NQUEENS_MAX_N, &n))
        return EXIT_TROUBLE;
    nqueens_result result;
    nqueens_error error;
    char text[NQUEENS_NUMBER_TEXT];
    const nqueens_status status = nqueens_count(n, &options, &result, &error);
    if (status == NQUEENS_OK)
        cli_print("%s\n", nqueens_number_text(result.total, text));
    return cli_status(status, &error);
}
