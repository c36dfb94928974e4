/* Counts a board's solutions, and shows progress while that takes long: count N */
#include <nqueens.h>

#include <stdio.h>
#include <stdlib.h>

static bool show_progress(const nqueens_progress *progress, void *context)
{
    (void)context;
    fprintf(stderr, "%3.0f%%\r", 100 * progress->done);
    return true;
}

int main(int argc, char **argv)
{
    const int n = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 8;
    const nqueens_options options = {.unique = true, .progress = show_progress};
    nqueens_result result;
    nqueens_error error;
    if (nqueens_count(n, &options, &result, &error) != NQUEENS_OK) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }

    char total[NQUEENS_NUMBER_TEXT], unique[NQUEENS_NUMBER_TEXT];
    printf("%d queens: %s solutions, %s of them unique\n", n,
           nqueens_number_text(result.total, total), nqueens_number_text(result.unique, unique));
    return EXIT_SUCCESS;
}
