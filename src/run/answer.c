#include "run/answer.h"

#include "base/error.h"
#include "base/kind.h"
#include "run/published.h"

void answer_fill(const question *asked, const tracking *tracking, const uint128 sums[],
                 nqueens_result *result, square_row by_square[])
{
    result->total = number_from(tracking_total(tracking, sums));
    for (int row = 0; row < tracking->rows; row++)
        for (int column = 0; column < tracking->n; column++) {
            const nqueens_number count = number_from(tracking_square(tracking, sums, row, column));
            if (row == 0)
                result->by_first_row[column] = count;
            if (by_square && asked->kind == NQUEENS_KIND_BY_SQUARE)
                by_square[row][column] = count;
        }
}

/* Every solution has one queen in each row and in each column. The total is the first row's sum. */
static nqueens_status check_lines(const tracking *tracking, const uint128 sums[],
                                  const nqueens_result *result, nqueens_error *error)
{
    for (int line = 0; line < tracking->rows; line++) {
        uint128 row = 0, column = 0;
        for (int i = 0; i < tracking->n; i++) {
            row += tracking_square(tracking, sums, line, i);
            column += tracking_square(tracking, sums, i, line);
        }
        const bool bad_row = row != number_value(result->total);
        char sum[NQUEENS_NUMBER_TEXT], total[NQUEENS_NUMBER_TEXT];
        if (bad_row || column != number_value(result->total))
            return FAIL(error, NQUEENS_CHECK_FAILED,
                        "check failed: for N=%d, the squares of %s %d add up to %s, but those of "
                        "row 1 to %s",
                        result->n, bad_row ? "row" : "column", line + 1,
                        nqueens_number_text(number_from(bad_row ? row : column), sum),
                        nqueens_number_text(result->total, total));
    }
    return NQUEENS_OK;
}

nqueens_status answer_check(const question *asked, const tracking *tracking, const uint128 sums[],
                            nqueens_result *result, bool *weakly_checked, nqueens_error *error)
{
    nqueens_status status = asked->kind == NQUEENS_KIND_BY_SQUARE
                                ? check_lines(tracking, sums, result, error)
                                : NQUEENS_OK;
    if (status != NQUEENS_OK || asked->masked)
        return status;
    if (kind_is_symmetric(asked->kind)) {
        status = published_check_symmetric(asked->n, asked->kind, sums[0], error);
        result->checked = status == NQUEENS_OK;
        return status;
    }
    status = published_check(result, error);
    *weakly_checked = status == NQUEENS_OK && !result->checked;
    return status;
}
