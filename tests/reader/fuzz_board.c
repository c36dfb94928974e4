/* libFuzzer target for the reader of boards, and for the check of solutions. */
#include "nqueens.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds)
{
    if (!holds)
        abort();
}

static bool is_one_line(const nqueens_error *error)
{
    return error->message[0] && !strpbrk(error->message, "\r\n");
}

/* One mark to a square, and `separator` after each row. */
static char *draw(const nqueens_grid *grid, const char *separator)
{
    const int n = nqueens_grid_size(grid);
    char *text = calloc((size_t)n * ((size_t)n + strlen(separator)) + 1, 1), *to = text;
    require(text);
    for (nqueens_square square = {0, 0}; square.row < n; square.row++) {
        for (square.column = 0; square.column < n; square.column++)
            *to++ = ".Q#?"[nqueens_grid_has(grid, square, NQUEENS_QUEEN) +
                           2 * nqueens_grid_has(grid, square, NQUEENS_BLOCKED)];
        to = stpcpy(to, separator);
    }
    return text;
}

static void require_reads_as(const char *text, size_t size, int n, const char *plain)
{
    nqueens_grid *grid = NULL;
    require(nqueens_grid_parse(text, size, n, &grid, NULL) == NQUEENS_OK);
    char *again = draw(grid, "\n");
    require(strcmp(again, plain) == 0);
    free(again);
    nqueens_grid_free(grid);
}

/* A refusal is one line. A board reads the same when N is given, when it is written plainly, and
 * when that is tidied. `check` reads whatever is a board, and its counts agree with its status. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    nqueens_error error = {""};
    nqueens_verdict verdict;
    const nqueens_status checked = nqueens_check_text(text, size, NULL, &verdict, &error);
    require(checked == NQUEENS_OK || is_one_line(&error));
    require(checked == NQUEENS_INVALID ||
            (verdict.solutions > 0 &&
             (checked == NQUEENS_OK) == (verdict.distinct == verdict.solutions)));

    nqueens_grid *grid = NULL;
    error.message[0] = '\0';
    if (nqueens_grid_parse(text, size, -1, &grid, &error) != NQUEENS_OK) {
        require(is_one_line(&error));
        return 0;
    }
    const int n = nqueens_grid_size(grid);
    char *plain = draw(grid, "\n"), *escaped = draw(grid, "\\n");
    require_reads_as(text, size, n, plain);
    require_reads_as(plain, strlen(plain), -1, plain);
    require_reads_as(escaped, strlen(escaped), -1, plain);
    require(n == 1 || (checked != NQUEENS_INVALID && verdict.n == n && verdict.solutions == 1));
    free(plain);
    free(escaped);
    nqueens_grid_free(grid);
    return 0;
}
