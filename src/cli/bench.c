#include "cli/bench_run.h"
#include "cli/bench_stored.h"
#include "cli/cli.h"

static const char USAGE[] =
    "Usage: nqueens bench [options]\n"
    "       nqueens bench --compare FILE... [--fail-below 95%] [outputs]\n"
    "       nqueens bench --report FILE [outputs]\n"
    "\n"
    "Measures how fast this machine is, and how its speed grows with more threads.\n"
    "It takes about a minute, checks every count that it times, and ends with one\n"
    "score for a single thread and one for all threads.\n"
    "\n"
    "What to measure (a LIST has commas between its items; every combination runs):\n"
    "      --workload LIST    the jobs to time: ";

static const char OPTIONS[] =
    "\n"
    "  -t, --threads LIST     thread counts: numbers, ranges A..B, `cores` or `all`;\n"
    "                         by default, a series from 1 to all\n"
    "      --pin LIST         where to put threads: auto, by-core, spread, compact, none\n"
    "      --kernel LIST      instruction sets: auto, avx512, avx2, neon, portable\n"
    "      --repeat R         take each measurement R times; the default is 5\n"
    "      --time DURATION    how long each repeat, or each interval of --stress, lasts\n"
    "      --label TEXT       a name for this run, to show in reports\n"
    "\n"
    "Other kinds of run:\n"
    "      --size N           time whole counts of an N by N board, including set-up\n"
    "      --stress DURATION  load every CPU for that long, such as 90s, 10m or 2h, and\n"
    "                         report any slowing down or wrong result\n"
    "      --per-core         measure each core alone, and name the slow ones\n"
    "\n"
    "Reading the files that --json wrote:\n"
    "      --report FILE      show one run again\n"
    "      --compare          show the runs in FILE... side by side, and name slow hosts\n"
    "      --fail-below 95%   with --compare, exit with 1 if a rate is below 95% of the\n"
    "                         first file's, with 2 if the results cannot tell, and with 3\n"
    "                         if a file records a wrong count\n"
    "\n"
    "Outputs (a FILE of - means standard output, in place of the table):\n"
    "      --json FILE        the full results, which --report and --compare can read\n"
    "      --csv FILE         a line for each measurement\n"
    "      --svg FILE         a plot\n"
    "      --markdown FILE    a report to paste into a ticket\n"
    "  -h, --help\n"
    "\n"
    "Examples:\n"
    "  nqueens bench --json new.json --svg new.svg\n"
    "  nqueens bench --workload vector --threads 1,cores,all --pin spread,compact\n"
    "  nqueens bench --size 20 --threads all\n"
    "  nqueens bench --stress 10m --svg heat.svg\n"
    "  nqueens bench --compare old.json new.json --fail-below 95%\n";

static int print_help(void)
{
    cli_print("%s", USAGE);
    for (const workload *each = workloads; each->name; each++)
        cli_print("%s%s", each == workloads ? "" : ", ", each->name);
    cli_print("%s", OPTIONS);
    return EXIT_DONE;
}

int command_bench(int argc, char **argv)
{
    static bench_options options; /* too large for a small stack */
    if (!bench_options_parse(argc, argv, &options))
        return EXIT_TROUBLE;
    if (options.task == TASK_HELP)
        return print_help();
    if (!outputs_check(&options.outputs, options.inputs, options.input_count))
        return EXIT_TROUBLE;
    if (outputs_go_elsewhere(&options.outputs) && !outputs_take_stdout(&options.outputs))
        cli_output_is_dispensable();
    return options.task == TASK_COMPARE  ? bench_compare(&options)
           : options.task == TASK_REPORT ? bench_report(&options)
                                         : bench_measure(&options);
}
