#include "cli/count_request.h"

#include "base/file.h"
#include "base/kind.h"
#include "cli/board_input.h"
#include "cli/cli.h"
#include "cli/count_output.h"
#include "run/agenda.h"

#include <limits.h>

const char COUNT_HELP[] =
    "Usage: nqueens count N | A..B [options]\n"
    "Counts the solutions of the N by N board, for N from 0 to 32, or for each size\n"
    "from A to B. Rows and columns count from 1, at the top left.\n"
    "\n"
    "The board is empty, unless you give one:\n"
    "      --queen ROW,COLUMN  put a queen there; chess notation such as d5 works too\n"
    "      --block ROW,COLUMN  keep queens off that square\n"
    "      --board FILE        read the board from FILE, or standard input for -\n"
    "\n"
    "What to count, instead of the total:\n"
    "      --unique            count a solution's rotations and reflections as one\n"
    "      --by-first-row      count for each place of the first row's queen\n"
    "      --by-square         for each square, count solutions with a queen on it\n"
    "      --symmetry TURN     count solutions that look the same after a TURN,\n"
    "                          which is half-turn or quarter-turn\n"
    "\n"
    "How to count:\n"
    "  -t, --threads T         use at most T threads: a number, all or cores;\n"
    "                          the default is every CPU that this process may use\n"
    "      --pin PLACEMENT     pin threads to CPUs: auto, spread, compact or none\n"
    "      --engine NAME       the algorithm: auto, backtrack or checkerboard\n"
    "      --kernel NAME       the instruction set: auto, avx512, avx2, neon or\n"
    "                          portable\n"
    "      --memory SIZE       limit the memory for tables, as in 512M or 1.5G\n"
    "      --verify            count again with the other engine, and compare\n"
    "\n"
    "Long counts:\n"
    "      --estimate          do not count, but predict the time and memory\n"
    "      --checkpoint FILE   save progress in FILE, and resume from it if it exists\n"
    "      --shard I/K         count part I of K into a file, for `nqueens merge`\n"
    "      --like FILE         split the count in the same way as the shard in FILE\n"
    "      --dry-run           do not count, but check the options and the checkpoint\n"
    "\n"
    "Output:\n"
    "      --json              print a JSON object for each N\n"
    "      --svg FILE          draw the counts of --by-square as a heat map\n"
    "      --stats             show the time and each thread's work on standard error\n"
    "      --trace FILE        record a timeline of the threads, to view in Perfetto\n"
    "      --progress          show progress even in a log, with a line every minute\n"
    "      --no-progress       show no progress, even on a terminal\n"
    "\n"
    "Examples:\n"
    "  nqueens 18\n"
    "  nqueens count 4..12 --unique\n"
    "  nqueens count 8 --queen 5,2 --queen 4,4\n"
    "  nqueens count 12 --by-square --svg 12.svg\n"
    "  nqueens count 24 --estimate\n"
    "  nqueens count 22 --checkpoint 22.json\n";

enum {
    UNIQUE = 256,
    BY_FIRST_ROW,
    BY_SQUARE,
    SYMMETRY,
    BOARD,
    QUEEN,
    BLOCK,
    VERIFY,
    ESTIMATE,
    DRY_RUN,
    PIN,
    ENGINE,
    KERNEL,
    MEMORY,
    CHECKPOINT,
    SHARD,
    LIKE,
    JSON,
    SVG,
    STATS,
    TRACE,
    PROGRESS,
    NO_PROGRESS
};

static const struct option OPTIONS[] = {
    {"help", no_argument, NULL, 'h'},
    {"unique", no_argument, NULL, UNIQUE},
    {"by-first-row", no_argument, NULL, BY_FIRST_ROW},
    {"by-square", no_argument, NULL, BY_SQUARE},
    {"symmetry", required_argument, NULL, SYMMETRY},
    {"board", required_argument, NULL, BOARD},
    {"queen", required_argument, NULL, QUEEN},
    {"block", required_argument, NULL, BLOCK},
    {"verify", no_argument, NULL, VERIFY},
    {"estimate", no_argument, NULL, ESTIMATE},
    {"dry-run", no_argument, NULL, DRY_RUN},
    {"threads", required_argument, NULL, 't'},
    {"pin", required_argument, NULL, PIN},
    {"engine", required_argument, NULL, ENGINE},
    {"kernel", required_argument, NULL, KERNEL},
    {"memory", required_argument, NULL, MEMORY},
    {"checkpoint", required_argument, NULL, CHECKPOINT},
    {"shard", required_argument, NULL, SHARD},
    {"like", required_argument, NULL, LIKE},
    {"json", no_argument, NULL, JSON},
    {"svg", required_argument, NULL, SVG},
    {"stats", no_argument, NULL, STATS},
    {"trace", required_argument, NULL, TRACE},
    {"progress", no_argument, NULL, PROGRESS},
    {"no-progress", no_argument, NULL, NO_PROGRESS},
    {0},
};

static bool read_shard(const char *text, nqueens_options *options)
{
    char shard[CLI_FIRST_PART];
    const char *shards = cli_split(text, "/", shard);
    if (!shards)
        return cli_refuse("--shard must be I/K, such as 3/8, not '%s'", text);
    return cli_parse_int("the K of --shard I/K", shards, 1, INT_MAX, &options->shards) &&
           cli_parse_int("the I of --shard I/K", shard, 1, options->shards, &options->shard);
}

const char *kind_option(nqueens_kind kind)
{
    static const char *const WORDS[] = {
        [NQUEENS_KIND_BY_FIRST_ROW] = "--by-first-row",
        [NQUEENS_KIND_BY_SQUARE] = "--by-square",
        [NQUEENS_KIND_HALF_TURN] = "--symmetry half-turn",
        [NQUEENS_KIND_QUARTER_TURN] = "--symmetry quarter-turn",
    };
    return WORDS[kind];
}

static bool read_kind(count_request *request, nqueens_kind kind)
{
    if (request->kind != NQUEENS_KIND_TOTAL && request->kind != kind)
        return cli_refuse("%s cannot go with %s", kind_option(request->kind), kind_option(kind));
    request->kind = kind;
    return true;
}

static bool read_symmetry(count_request *request, const char *text)
{
    nqueens_kind kind = NQUEENS_KIND_TOTAL;
    if (!kind_named(text, &kind) || !kind_is_symmetric(kind))
        return cli_refuse("--symmetry must be half-turn or quarter-turn, not '%s'", text);
    return read_kind(request, kind);
}

static bool read_option(count_request *request, board_input *input, int option)
{
    nqueens_options *options = &request->options;
    switch (option) {
    case 'h':
        return request->help = true;
    case UNIQUE:
        return options->unique = true;
    case BY_FIRST_ROW:
        return read_kind(request, NQUEENS_KIND_BY_FIRST_ROW);
    case BY_SQUARE:
        return read_kind(request, NQUEENS_KIND_BY_SQUARE);
    case SYMMETRY:
        return read_symmetry(request, optarg);
    case BOARD:
        return board_input_file(input, optarg);
    case QUEEN:
    case BLOCK:
        return board_input_square(input, option == QUEEN ? NQUEENS_QUEEN : NQUEENS_BLOCKED, optarg);
    case VERIFY:
        return options->verify = true;
    case ESTIMATE:
        return request->estimate = true;
    case DRY_RUN:
        return request->dry_run = true;
    case 't':
        return cli_parse_threads(optarg, &options->threads);
    case PIN:
        return cli_parse_pin(optarg, &options->pin);
    case ENGINE:
        return cli_parse_engine(optarg, &options->engine);
    case KERNEL:
        return cli_parse_kernel(optarg, &options->kernel);
    case MEMORY:
        return cli_parse_size("--memory", optarg, &options->memory);
    case CHECKPOINT:
        options->checkpoint = optarg;
        return true;
    case SHARD:
        return read_shard(optarg, options);
    case LIKE:
        request->like = optarg;
        return true;
    case JSON:
        return request->style.json = true;
    case SVG:
        request->svg.path = optarg;
        return true;
    case STATS:
        return request->style.stats = true;
    case TRACE:
        request->trace.path = optarg;
        return true;
    case PROGRESS:
    case NO_PROGRESS:
        request->progress = option == PROGRESS ? PROGRESS_ALWAYS : PROGRESS_NEVER;
        return true;
    default:
        return false;
    }
}

static bool read_sizes(count_request *request, const char *text)
{
    char first[CLI_FIRST_PART];
    const char *last = cli_split(text, "..", first);
    request->style.labelled = last;
    return cli_parse_int("N", last ? first : text, 0, NQUEENS_MAX_N, &request->first_n) &&
           cli_parse_int("N", last ? last : text, 0, NQUEENS_MAX_N, &request->last_n) &&
           (request->first_n <= request->last_n || cli_refuse("the range %s runs backwards", text));
}

/* The library refuses the conflicts among its own options. */
static bool check_combination(const count_request *request, bool has_board)
{
    const bool range = request->style.labelled, trace = request->trace.path,
               svg = request->svg.path;
    const struct {
        bool both;
        const char *one, *other;
    } conflicts[] = {
        {range && has_board, "a range", "a board (--board, --queen, --block)"},
        {range && request->options.shards, "a range", "--shard"},
        {range && request->options.checkpoint, "a range", "--checkpoint"},
        {range && trace, "a range", "--trace"},
        {range && svg, "a range", "--svg"},
        {request->options.shards && svg, "--shard", "--svg; give that to merge"},
        {request->estimate && svg, "--estimate", "--svg"},
        {request->estimate && request->style.stats, "--estimate", "--stats"},
        {request->estimate && request->dry_run, "--estimate", "--dry-run"},
        {request->estimate && trace, "--estimate", "--trace"},
    };
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++)
        if (conflicts[i].both)
            return cli_refuse("%s cannot go with %s", conflicts[i].one, conflicts[i].other);
    if (svg && request->kind != NQUEENS_KIND_BY_SQUARE)
        return cli_refuse("--svg needs --by-square");
    return !request->like || request->options.shards || cli_refuse("--like needs --shard");
}

/* The same I/K means other units under another engine or numbering. So a new shard follows the
 * shards that are here already, which an earlier release may have begun. */
static bool follow_siblings(count_request *request)
{
    const nqueens_options *options = &request->options;
    tracking tracking;
    const part asked = agenda_first_part(request->first_n, request->kind, options, &tracking);
    const engine *theirs = NULL;
    nqueens_error error;
    if (siblings_find(&asked.question, options->engine, options->shards, request->sibling, &theirs,
                      &error) != NQUEENS_OK)
        return cli_refuse("%s", error.message);
    if (!theirs || theirs == asked.engine)
        return true;
    request->like = request->sibling;
    cli_note("this shard uses the %s engine (numbering %d), so that it can be merged with %s",
             nqueens_engine_name(theirs->id), theirs->numbering, request->sibling);
    return true;
}

static bool name_shard(count_request *request)
{
    nqueens_options *options = &request->options;
    siblings_name(request->first_n, options->shard, options->shards, request->shard_file);
    options->checkpoint = request->shard_file;
    return request->like || !file_is_vacant(options->checkpoint) || follow_siblings(request);
}

static bool read_request(count_request *request, board_input *input, int argc, char **argv)
{
    *request = (count_request){.first_n = -1};
    for (int option; (option = cli_next_option(argc, argv, "ht:", OPTIONS)) != -1;)
        if (!read_option(request, input, option))
            return false;
    if (request->help)
        return true;
    if (argc - optind > 1)
        return cli_refuse("unexpected argument '%s'; for several sizes, write A..B",
                          argv[optind + 1]);
    if (optind < argc && !read_sizes(request, argv[optind]))
        return false;
    if (optind == argc && !input->given)
        return cli_refuse("give a board size, as in `nqueens count 8`, or try --help");
    if (!check_combination(request, input->given))
        return false;
    nqueens_options *options = &request->options;
    if (input->given) {
        if (!board_input_load(input, request->first_n, &request->board))
            return false;
        options->board = &request->board;
        request->first_n = request->last_n = request->board.n;
    }
    if (options->shards && !options->checkpoint && !name_shard(request))
        return false;
    const char *const files[] = {options->checkpoint, input->path, request->like,
                                 request->svg.path};
    const size_t count = sizeof files / sizeof *files;
    return count_output_check("--svg", &request->svg, files, count - 1) &&
           count_output_check("--trace", &request->trace, files, count);
}

bool count_request_read(count_request *request, int argc, char **argv)
{
    board_input input = {0};
    const bool understood = read_request(request, &input, argc, argv);
    board_input_free(&input);
    return understood;
}
