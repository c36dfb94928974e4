#include "api/options.h"

#include "base/board.h"
#include "base/error.h"
#include "base/kind.h"

const nqueens_options *options_or_defaults(const nqueens_options *options)
{
    static const nqueens_options DEFAULTS;
    return options ? options : &DEFAULTS;
}

nqueens_kind options_kind(nqueens_kind kind, const nqueens_options *options)
{
    return kind == NQUEENS_KIND_TOTAL && options->by_first_row ? NQUEENS_KIND_BY_FIRST_ROW : kind;
}

static nqueens_status check_combination(nqueens_kind kind, const nqueens_options *options,
                                        nqueens_error *error)
{
    const bool board = options->board, checkpoint = options->checkpoint, shard = options->shards;
    const bool symmetric = kind_is_symmetric(kind);
    const char *asked = symmetric                        ? "`symmetry`"
                        : kind == NQUEENS_KIND_BY_SQUARE ? "`by-square`"
                                                         : "`by_first_row`";
    const struct {
        bool both;
        const char *one, *other;
    } conflicts[] = {
        {options->unique && board, "`unique`", "`board`"},
        {options->unique && kind != NQUEENS_KIND_TOTAL, "`unique`", asked},
        {options->by_first_row && kind != NQUEENS_KIND_BY_FIRST_ROW, "`by_first_row`", asked},
        {options->engine == NQUEENS_ENGINE_CHECKERBOARD && symmetric, "`engine` checkerboard",
         asked},
        {shard && options->verify, "`shards`", "`verify`"},
        {shard && options->unique, "`shards`", "`unique`; give that to merge"},
        {checkpoint && options->verify, "`checkpoint`", "`verify`"},
    };
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++)
        if (conflicts[i].both)
            return FAIL(error, NQUEENS_INVALID, "%s cannot go with %s", conflicts[i].one,
                        conflicts[i].other);
    return NQUEENS_OK;
}

nqueens_status options_check_kind(int n, nqueens_kind kind, const nqueens_options *options,
                                  nqueens_error *error)
{
    if (n < 0 || n > NQUEENS_MAX_N)
        return FAIL(error, NQUEENS_INVALID, "N must be from 0 to %d, not %d", NQUEENS_MAX_N, n);
    if (!nqueens_kind_name(kind))
        return FAIL(error, NQUEENS_INVALID, "`kind` has no value numbered %d", kind);
    if (options->threads < 0 || options->threads > NQUEENS_MAX_THREADS)
        return FAIL(error, NQUEENS_INVALID, "`threads` must be from 1 to %d, not %d",
                    NQUEENS_MAX_THREADS, options->threads);
    if (!nqueens_pin_name(options->pin))
        return FAIL(error, NQUEENS_INVALID, "`pin` has no value numbered %d", options->pin);
    if (!nqueens_engine_name(options->engine))
        return FAIL(error, NQUEENS_INVALID, "`engine` has no value numbered %d", options->engine);
    if ((options->shard || options->shards) &&
        (options->shard < 1 || options->shard > options->shards))
        return FAIL(error, NQUEENS_INVALID,
                    "`shard` must be from 1 to the number of shards, so there is no shard %d/%d",
                    options->shard, options->shards);
    if (options->checkpoint && !*options->checkpoint)
        return FAIL(error, NQUEENS_INVALID,
                    "`checkpoint` needs a file name, and this one is empty");
    const nqueens_status status = check_combination(kind, options, error);
    return status == NQUEENS_OK && options->board ? board_check(options->board, n, error) : status;
}

nqueens_status options_check(int n, const nqueens_options *options, nqueens_error *error)
{
    return options_check_kind(n, options_kind(NQUEENS_KIND_TOTAL, options), options, error);
}
