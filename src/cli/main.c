#include "cli/cli.h"
#include "machine/system.h"

#include <ctype.h>
#include <string.h>

typedef struct command {
    const char *name, *operands, *summary;
    int (*run)(int argc, char **argv);
} command;

static const command COMMANDS[] = {
    {"count", "N | A..B", "how many solutions", command_count},
    {"list", "N", "every solution", command_list},
    {"solve", "N", "one solution", command_solve},
    {"check", "FILE", "whether solutions are right", command_check},
    {"bench", "", "how fast this machine is, and how it scales", command_bench},
    {"merge", "FILE...", "add up the shards of one count", command_merge},
    {"info", "", "the CPUs, limits and instruction sets that it sees", command_info},
    {0},
};

static int print_help(void)
{
    cli_print("Counts, lists and solves N-Queens boards, exactly.\n\n"
              "Usage:\n"
              "  nqueens N | A..B [options]  short for `nqueens count`\n");
    for (const command *each = COMMANDS; each->name; each++)
        cli_print("  nqueens %-5s %-12s  %s\n", each->name, each->operands, each->summary);
    cli_print("\nExamples:\n"
              "  nqueens 18                  prints 666090624\n"
              "  nqueens solve 8             draws a board\n"
              "  nqueens count --help        a command's options\n"
              "  nqueens --version\n");
    return EXIT_DONE;
}

static const command *command_named(const char *name)
{
    for (const command *each = COMMANDS; each->name; each++)
        if (strcmp(name, each->name) == 0)
            return each;
    return NULL;
}

static int run(int argc, char **argv)
{
    if (argc < 2)
        return cli_fail("give a board size, as in `nqueens 8`, or try --help");
    const char *word = argv[1];
    const command *topic = argc > 2 && strcmp(word, "help") == 0 ? command_named(argv[2]) : NULL;
    if (topic)
        return topic->run(2, (char *[]){argv[2], (char[]){"--help"}, NULL});
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0)
        return print_help();
    if (strcmp(word, "--version") == 0) {
        cli_print("nqueens %s\n", nqueens_version());
        return EXIT_DONE;
    }
    const command *named = command_named(word);
    if (named)
        return named->run(argc - 1, argv + 1);
    if (isalpha((unsigned char)*word))
        return cli_fail("unknown command '%s'; try --help", word);
    return command_count(argc, argv);
}

int main(int argc, char **argv)
{
    cli_program = argv[0];
    system_spare_address_space();
    cli_catch_signals();
    return cli_finish(run(argc, argv));
}
