#include "cli/cli.h"
#include "machine/system.h"

#include <ctype.h>
#include <string.h>

typedef struct command {
    const char *name, *operands, *summary;
    int (*run)(int argc, char **argv);
} command;

static const command COMMANDS[] = {
    {"count", "N | A..B", "count the solutions of the N by N board", command_count},
    {"list", "N", "print every solution", command_list},
    {"solve", "N", "print one solution", command_solve},
    {"check", "FILE", "check the solutions in a file", command_check},
    {"bench", "", "measure this machine's speed and scaling", command_bench},
    {"merge", "FILE...", "add up a count that was split into parts", command_merge},
    {"info", "", "show the CPUs, limits and instruction sets", command_info},
    {0},
};

static int print_help(void)
{
    cli_print("Counts the ways to put N queens on an N by N board so that none attacks another,\n"
              "and uses that work to benchmark a machine.\n\n"
              "Usage:\n"
              "  nqueens N | A..B [options]  short for `nqueens count`\n");
    for (const command *each = COMMANDS; each->name; each++)
        cli_print("  nqueens %-5s %-12s  %s\n", each->name, each->operands, each->summary);
    cli_print("\nExamples:\n"
              "  nqueens 18                  prints 666090624\n"
              "  nqueens solve 8             draws a board\n"
              "  nqueens count --help        shows a command's options\n"
              "  nqueens --version           prints the version\n");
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
