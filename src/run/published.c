#include "run/published.h"

#include "base/error.h"

#include <string.h>

/* By N, from OEIS A000170, A002562, A032522 and A033148. The total of N=28 is from both
 * ColorSplit and pnqueens, and that of N=29 from pnqueens. NULL is not known. */
static const struct {
    const char *total, *unique;
    turn_counts turns;
} PUBLISHED[NQUEENS_MAX_N + 1] = {
    {"1", NULL, {1, 1}},
    {"1", "1", {1, 1}},
    {"0", "0", {0, 0}},
    {"0", "0", {0, 0}},
    {"2", "1", {2, 2}},
    {"10", "2", {2, 2}},
    {"4", "1", {4, 0}},
    {"40", "6", {8, 0}},
    {"92", "12", {4, 0}},
    {"352", "46", {16, 0}},
    {"724", "92", {12, 0}},
    {"2680", "341", {48, 0}},
    {"14200", "1787", {80, 8}},
    {"73712", "9233", {136, 8}},
    {"365596", "45752", {420, 0}},
    {"2279184", "285053", {1240, 0}},
    {"14772512", "1846955", {3000, 64}},
    {"95815104", "11977939", {8152, 128}},
    {"666090624", "83263591", {18104, 0}},
    {"4968057848", "621012754", {44184, 0}},
    {"39029188884", "4878666808", {144620, 480}},
    {"314666222712", "39333324973", {375664, 704}},
    {"2691008701644", "336376244042", {1250692, 0}},
    {"24233937684440", "3029242658210", {3581240, 0}},
    {"227514171973736", "28439272956934", {11675080, 3328}},
    {"2207893435808352", "275986683743434", {34132592, 3264}},
    {"22317699616364044", "2789712466510289", {115718268, 0}},
    {"234907967154122528", "29363495934315694", {320403024, 0}},
    {"2564269152506723832", NULL, {1250901440, 32896}},
    {"28898919943828158328", NULL, {3600075088, 43776}},
    {NULL, NULL, {14589438024, 0}},
    {NULL, NULL, {43266334696, 0}},
    {NULL, NULL, {181254386312, 406784}},
};

static nqueens_status compare(int n, const char *what, uint128 counted, const char *published,
                              nqueens_error *error)
{
    char text[NQUEENS_NUMBER_TEXT];
    if (!published || strcmp(nqueens_number_text(number_from(counted), text), published) == 0)
        return NQUEENS_OK;
    return FAIL(error, NQUEENS_CHECK_FAILED,
                "check failed: counted %s for N=%d, but the published %s is %s", text, n, what,
                published);
}

nqueens_status published_check(nqueens_result *result, nqueens_error *error)
{
    const int n = result->n;
    const uint128 total = number_value(result->total);
    const nqueens_status status = compare(n, "total", total, PUBLISHED[n].total, error);
    result->checked = status == NQUEENS_OK && PUBLISHED[n].total;
    if (PUBLISHED[n].total || turns_fixed_images(total, PUBLISHED[n].turns) % SYMMETRIES == 0)
        return status;
    char text[NQUEENS_NUMBER_TEXT];
    return FAIL(error, NQUEENS_CHECK_FAILED,
                "check failed: counted %s for N=%d, but with the published counts of symmetric "
                "solutions, total + half_turn + 2 * quarter_turn does not divide by 8",
                nqueens_number_text(result->total, text), n);
}

nqueens_status published_check_symmetric(int n, nqueens_kind kind, uint128 count,
                                         nqueens_error *error)
{
    const bool half = kind == NQUEENS_KIND_HALF_TURN;
    const turn_counts turns = PUBLISHED[n].turns;
    char published[NQUEENS_NUMBER_TEXT];
    nqueens_number_text(number_from(half ? turns.half_turn : turns.quarter_turn), published);
    return compare(n, half ? "half-turn count" : "quarter-turn count", count, published, error);
}

nqueens_status published_check_unique(int n, uint128 unique, nqueens_error *error)
{
    return compare(n, "unique count", unique, PUBLISHED[n].unique, error);
}
