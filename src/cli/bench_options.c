#include "cli/bench_options.h"

#include "catalog/kernels.h"
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

/* An option's value is its place in OPTIONS, past the letters. */
enum { FIRST = 256 };
enum {
    WORKLOAD,
    THREADS,
    PIN,
    KERNEL,
    TIME,
    REPEAT,
    SIZE,
    STRESS,
    PER_CORE,
    LABEL,
    JSON, /* the outputs are in the order of their forms */
    CSV,
    SVG,
    MARKDOWN,
    FAIL_BELOW,
    REPORT,
    COMPARE
};

static const struct option OPTIONS[] = {
    {"workload", required_argument, NULL, FIRST + WORKLOAD},
    {"threads", required_argument, NULL, FIRST + THREADS},
    {"pin", required_argument, NULL, FIRST + PIN},
    {"kernel", required_argument, NULL, FIRST + KERNEL},
    {"time", required_argument, NULL, FIRST + TIME},
    {"repeat", required_argument, NULL, FIRST + REPEAT},
    {"size", required_argument, NULL, FIRST + SIZE},
    {"stress", required_argument, NULL, FIRST + STRESS},
    {"per-core", no_argument, NULL, FIRST + PER_CORE},
    {"label", required_argument, NULL, FIRST + LABEL},
    {"json", required_argument, NULL, FIRST + JSON},
    {"csv", required_argument, NULL, FIRST + CSV},
    {"svg", required_argument, NULL, FIRST + SVG},
    {"markdown", required_argument, NULL, FIRST + MARKDOWN},
    {"fail-below", required_argument, NULL, FIRST + FAIL_BELOW},
    {"report", required_argument, NULL, FIRST + REPORT},
    {"compare", no_argument, NULL, FIRST + COMPARE},
    {"help", no_argument, NULL, 'h'},
    {0},
};

/* By option, a bit for each that cannot go with it. */
static const unsigned CONFLICTS[COMPARE + 1] = {
    [SIZE] = 1 << TIME | 1 << STRESS | 1 << PER_CORE,
    [STRESS] = 1 << REPEAT | 1 << PER_CORE,
    [PER_CORE] = 1 << THREADS | 1 << PIN,
    [REPORT] = ((1 << JSON) - 1) | 1 << FAIL_BELOW | 1 << COMPARE,
    [COMPARE] = (1 << JSON) - 1,
};

enum { MOST_LABEL_BYTES = 200 };

static const char *workload_name(int index) { return workloads[index].name; }
static const char *pin_name(int index) { return sweep_pin_name((sweep_pin)index); }

static bool add_workload(bench_options *options, const char *text)
{
    int index = 0;
    if (!cli_parse_choice("--workload", text, workload_name, &index))
        return false;
    const workload **slot = options->settings.workloads;
    while (*slot && *slot != &workloads[index])
        slot++;
    *slot = &workloads[index];
    return true;
}

static bool add_kernel(bench_options *options, const char *text)
{
    nqueens_kernel id;
    const kernel *kernel = NULL;
    if (!cli_parse_kernel(text, &id))
        return false;
    nqueens_error error;
    if (kernel_choose(id, &kernel, &error) != NQUEENS_OK)
        return cli_refuse("%s", error.message);
    const struct kernel **slot = options->settings.kernels;
    while (*slot && *slot != kernel)
        slot++;
    *slot = kernel;
    return true;
}

static bool add_pin(bench_options *options, const char *text)
{
    int pin = 0;
    if (!cli_parse_choice("--pin", text, pin_name, &pin))
        return false;
    options->settings.pins[pin] = true;
    return true;
}

/* T, or A..B. */
static bool add_threads(bench_options *options, const char *text)
{
    char low[CLI_FIRST_PART];
    const char *high = cli_split(text, "..", low);
    int first = 0, last = 0;
    if (!cli_parse_threads(high ? low : text, &first) ||
        !cli_parse_threads(high ? high : text, &last))
        return false;
    if (first > last)
        return cli_refuse("--threads %d..%d must have the smaller number first", first, last);
    for (int threads = first; threads <= last; threads++)
        options->threads[threads] = true;
    options->settings.threads = options->threads;
    return true;
}

/* Works on a copy: cutting up argv would change what `ps` shows for hours. */
static bool parse_list(bench_options *options, const char *text,
                       bool (*add)(bench_options *, const char *item))
{
    char *items = strdup(text);
    bool parsed = items || cli_refuse("out of memory");
    for (char *item = items; parsed && item;) {
        char *comma = strchr(item, ',');
        if (comma)
            *comma = '\0';
        parsed = add(options, item);
        item = comma ? comma + 1 : NULL;
    }
    free(items);
    return parsed;
}

/* The sign is required: 0.95 and 95 would each look right to somebody, and one would pass all. */
static bool parse_percentage(const char *text, double *share)
{
    const size_t digits = strspn(text, "0123456789.");
    char *end = NULL;
    *share = strtod(text, &end) / 100;
    if (end != text + digits || strcmp(end, "%") != 0 || !(*share > 0 && *share <= 1000))
        return cli_refuse("--fail-below must be a percentage such as 95%%, not '%s'", text);
    /* So low a bar would pass almost anything, and is surely meant as the loss to allow. */
    return *share > 0.25 ||
           cli_refuse("--fail-below is the share of the speed that must remain, and must be over "
                      "25%%; to allow a loss of %s, write %g%%",
                      text, 100 - 100 * *share);
}

static bool take_option(bench_options *options, int option, char *text)
{
    bench_settings *settings = &options->settings;
    switch (option) {
    case WORKLOAD:
        return parse_list(options, text, add_workload);
    case THREADS:
        return parse_list(options, text, add_threads);
    case PIN:
        return parse_list(options, text, add_pin);
    case KERNEL:
        return parse_list(options, text, add_kernel);
    case TIME:
        return cli_parse_duration("--time", text, &settings->seconds);
    case REPEAT:
        return cli_parse_int("--repeat", text, 1, MOST_REPEATS, &settings->repeats);
    case SIZE:
        settings->mode = MODE_SIZE;
        return cli_parse_int("--size", text, BENCH_LEAST_SIZE, BENCH_MOST_SIZE, &settings->size);
    case STRESS:
        settings->mode = MODE_STRESS;
        return cli_parse_duration("--stress", text, &settings->stress_seconds);
    case PER_CORE:
        settings->mode = MODE_PER_CORE;
        return true;
    case LABEL:
        settings->label = *text ? text : NULL;
        return strlen(text) <= MOST_LABEL_BYTES ||
               cli_refuse("--label may be at most %d bytes long", MOST_LABEL_BYTES);
    case FAIL_BELOW:
        return parse_percentage(text, &options->fail_below);
    case REPORT:
        options->task = TASK_REPORT;
        options->reported = text;
        options->inputs = &options->reported;
        options->input_count = 1;
        return true;
    case COMPARE:
        options->task = TASK_COMPARE;
        return true;
    default:
        options->outputs.of[FORM_JSON + option - JSON].path = text;
        return true;
    }
}

static bool check_conflicts(unsigned given)
{
    for (int first = 0; first <= COMPARE; first++)
        for (int second = 0; given >> first & 1 && second <= COMPARE; second++)
            if ((given & CONFLICTS[first]) >> second & 1)
                return cli_refuse("--%s cannot go with --%s", OPTIONS[first].name,
                                  OPTIONS[second].name);
    return true;
}

static bool check_settings(const bench_settings *settings, const outputs *outputs)
{
    const bool sweeps = results_mode_scales(settings->mode);
    const workload *first = settings->workloads[0];
    if (settings->kernels[0] && first && !first->has_kernels && !settings->workloads[1])
        return cli_refuse(
            "--kernel cannot go with --workload %s, which uses no vector instructions",
            first->name);
    if (settings->mode == MODE_SIZE && settings->pins[SWEEP_PIN_BY_CORE])
        return cli_refuse("--size cannot go with --pin by-core, because it times `nqueens count`, "
                          "which does not offer that placement");
    if (sweeps && outputs->of[FORM_SVG].path && settings->threads && !settings->threads[1])
        return cli_refuse("--svg plots speed-up, so --threads must include 1");
    if (settings->mode != MODE_STRESS || settings->seconds == 0)
        return true;
    const double intervals = settings->stress_seconds / settings->seconds;
    return (intervals >= 1 && intervals <= BENCH_MOST_INTERVALS) ||
           cli_refuse("--time must divide the duration of --stress into 1 to %d intervals",
                      BENCH_MOST_INTERVALS);
}

static bool take_operands(bench_options *options, int count, char **operands)
{
    if (options->task == TASK_COMPARE) {
        options->inputs = operands;
        options->input_count = count;
        if (count == 0)
            return cli_refuse("--compare needs the files that --json wrote");
        return count > 1 || options->fail_below == 0 ||
               cli_refuse(
                   "--fail-below needs a baseline file, and at least one more to compare with it");
    }
    if (options->fail_below > 0)
        return cli_refuse("--fail-below needs --compare");
    if (count > 0 && options->task == TASK_REPORT)
        return cli_refuse("unexpected '%s'; for several files, use --compare", *operands);
    return count == 0 ||
           cli_refuse("unexpected '%s'; to time one board size, use --size N", *operands);
}

bool bench_options_parse(int argc, char **argv, bench_options *options)
{
    unsigned given = 0; /* a bit for each option */
    for (int code; (code = cli_next_option(argc, argv, "t:h", OPTIONS)) != -1;) {
        if (code == 'h') {
            options->task = TASK_HELP;
            return true;
        }
        const int option = code == 't' ? THREADS : code - FIRST;
        if (code == CLI_BAD_OPTION || !take_option(options, option, optarg))
            return false;
        given |= 1u << option;
    }
    return check_conflicts(given) && take_operands(options, argc - optind, argv + optind) &&
           check_settings(&options->settings, &options->outputs);
}
