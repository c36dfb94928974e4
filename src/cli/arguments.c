#include "cli/cli.h"

#include "base/file.h"
#include "benchmark/host.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char DIGITS[] = "0123456789";

/* Leaves the operands at the end of `argv`, from `optind` on. `*word` is the argument that the
 * option was in. A leading '-' makes getopt_long return each operand in its place, and the ':'
 * keeps it from printing. */
static int next_option(int argc, char **argv, const char *short_options,
                       const struct option *long_options, const char **word)
{
    enum { OPERAND = 1 };
    static int operands; /* so far, gathered from argv[1] on */
    char letters[CLI_FIRST_PART];
    (void)snprintf(letters, sizeof letters, "-:%s", short_options);
    for (;;) {
        *word = argv[optind];
        optarg = NULL;
        const int option = getopt_long(argc, argv, letters, long_options, NULL);
        if (option == -1) {
            optind -= operands;
            memmove(argv + optind, argv + 1, (size_t)operands * sizeof *argv);
        }
        if (option != OPERAND)
            return option;
        argv[++operands] = optarg;
    }
}

int cli_next_option(int argc, char **argv, const char *short_options,
                    const struct option *long_options)
{
    const char *word = NULL;
    const int option = next_option(argc, argv, short_options, long_options, &word);
    if (option == -1)
        return option;
    const bool is_long = strncmp(word, "--", 2) == 0;
    if (option == ':')
        cli_note("%s needs a value", word);
    else if (optarg && optarg == argv[optind - 1] && strncmp(optarg, "--", 2) == 0)
        cli_note("%s needs a value, and '%s' is an option", word, optarg);
    else if (option != '?')
        return option;
    else if (is_long && optopt)
        cli_note("%.*s takes no value", (int)strcspn(word, "="), word);
    else if (is_long)
        cli_note("unknown or ambiguous option '%s'; try --help", word);
    else if (isdigit((unsigned char)optopt))
        cli_note("N cannot be negative");
    else
        cli_note("unknown option '-%c'; try --help", optopt);
    return CLI_BAD_OPTION;
}

const char *cli_split(const char *text, const char *separator, char first[CLI_FIRST_PART])
{
    const char *found = strstr(text, separator);
    if (!found || found - text >= CLI_FIRST_PART)
        return NULL;
    (void)snprintf(first, CLI_FIRST_PART, "%.*s", (int)(found - text), text);
    return found + strlen(separator);
}

const char *cli_input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

bool cli_load(const char *path, size_t most_bytes, const char *what, char **text, size_t *size)
{
    const char *name = cli_input_name(path);
    struct stat facts;
    if (name == path && stat(path, &facts) == 0 && S_ISREG(facts.st_mode) &&
        (uint64_t)facts.st_size > most_bytes) /* so that it need not be read */
        return cli_refuse("%s is too large to be %s: it is over %zu KiB", name, what,
                          most_bytes >> 10);
    nqueens_error error;
    const nqueens_status status =
        name == path ? file_load(path, most_bytes, what, text, size, &error)
                     : file_load_stream(stdin, name, most_bytes, what, text, size, &error);
    return status == NQUEENS_OK || cli_refuse("%s", error.message);
}

bool cli_parse_number(const char *what, const char *text, uint64_t least, uint64_t most,
                      uint64_t *value)
{
    errno = 0;
    *value = strtoull(text, NULL, 10);
    if (*text && !text[strspn(text, DIGITS)] && !errno && *value >= least && *value <= most)
        return true;
    return cli_refuse("%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", what,
                      least, most, text);
}

bool cli_parse_int(const char *what, const char *text, int least, int most, int *value)
{
    uint64_t number = 0;
    if (!cli_parse_number(what, text, (uint64_t)least, (uint64_t)most, &number))
        return false;
    *value = (int)number;
    return true;
}

bool cli_parse_choice(const char *what, const char *text, cli_name_fn *name_of, int *index)
{
    char list[256] = "";
    for (int i = 0; name_of(i); i++) {
        if (strcmp(text, name_of(i)) == 0) {
            *index = i;
            return true;
        }
        const size_t used = strlen(list);
        const char *joint = name_of(i + 1) ? ", " : " or ";
        (void)snprintf(list + used, sizeof list - used, "%s%s", i ? joint : "", name_of(i));
    }
    return cli_refuse("%s must be %s, not '%s'", what, list, text);
}

/* The decimal number before `*unit`. NAN, which is in no range, for the other forms that strtod
 * takes: signs, exponents, hexadecimal. */
static double leading_number(const char *text, char **unit)
{
    const double number = strtod(text, unit);
    return *unit == text + strspn(text, "0123456789.") ? number : NAN;
}

bool cli_parse_size(const char *what, const char *text, uint64_t *bytes)
{
    static const char PREFIXES[] = "KMGT";
    char *unit = NULL;
    double size = leading_number(text, &unit);
    const char *prefix = *unit ? strchr(PREFIXES, toupper((unsigned char)*unit)) : NULL;
    if (prefix) {
        size *= (double)(UINT64_C(1024) << 10 * (prefix - PREFIXES));
        unit += 1 + (strcasecmp(unit + 1, "iB") == 0);
    }
    if ((!*unit || strcasecmp(unit, "B") == 0) && size >= 1 && size < 0x1p63) {
        *bytes = (uint64_t)size;
        return true;
    }
    return cli_refuse("%s must be a size such as 512M or 1.5G, not '%s'", what, text);
}

bool cli_parse_duration(const char *what, const char *text, double *seconds)
{
    static const struct {
        const char *name;
        double seconds;
    } UNITS[] = {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}};
    static const double SHORTEST = 1e-3, LONGEST = 30 * 86400;
    char *unit = NULL;
    const double number = leading_number(text, &unit);
    for (size_t i = 0; i < sizeof UNITS / sizeof *UNITS; i++) {
        *seconds = number * UNITS[i].seconds;
        if (strcmp(unit, UNITS[i].name) == 0 && *seconds >= SHORTEST && *seconds <= LONGEST)
            return true;
    }
    return cli_refuse(
        "%s must be a duration from 1ms to 30d, such as 0.5, 90s, 10m or 2h, not '%s'", what, text);
}

bool cli_parse_threads(const char *text, int *threads)
{
    const bool all = strcmp(text, "all") == 0;
    if (!all && strcmp(text, "cores") != 0)
        return cli_parse_int("--threads", text, 1, NQUEENS_MAX_THREADS, threads);
    host host;
    nqueens_error error;
    if (host_load(&host, &error) != NQUEENS_OK)
        return cli_refuse("%s", error.message);
    *threads = all ? host_threads(&host) : host_cores(&host);
    host_free(&host);
    return true;
}

static const char *engine_name(int index) { return nqueens_engine_name((nqueens_engine)index); }
static const char *kernel_name(int index) { return nqueens_kernel_name((nqueens_kernel)index); }
static const char *pin_name(int index) { return nqueens_pin_name((nqueens_pin)index); }

bool cli_parse_engine(const char *text, nqueens_engine *engine)
{
    int index = 0;
    const bool known = cli_parse_choice("--engine", text, engine_name, &index);
    *engine = (nqueens_engine)index;
    return known;
}

bool cli_parse_kernel(const char *text, nqueens_kernel *kernel)
{
    int index = 0;
    const bool known = cli_parse_choice("--kernel", text, kernel_name, &index);
    *kernel = (nqueens_kernel)index;
    return known;
}

bool cli_parse_pin(const char *text, nqueens_pin *pin)
{
    int index = 0;
    const bool known = cli_parse_choice("--pin", text, pin_name, &index);
    *pin = (nqueens_pin)index;
    return known;
}
