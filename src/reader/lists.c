#include "reader/lists.h"

#include "base/error.h"
#include "reader/letters.h"
#include "reader/rules.h"

#include <math.h>
#include <stdlib.h>

/* The next line from `line` on that has something in it, or the end of the text. */
static const char *first_line(const char *line)
{
    while (*line && (is_only_separators(line) || is_plainly_a_rule(line)))
        line += line_step(line);
    return line;
}

typedef struct token_census {
    size_t large, small; /* numbers above 1, and the rest */
    size_t squares;      /* empty cells, and the bytes of what is no number */
} token_census;

static void count_tokens(const char *at, token_census *census)
{
    enum { ENOUGH = 2 * NQUEENS_MAX_GRID_N };
    for (size_t tokens = 0; !(kind_of(*at) & IS_END) && tokens < ENOUGH; tokens++) {
        size_t delimiters = 0;
        for (; kind_of(*at) & IS_SEPARATOR; at++)
            delimiters += *at != ' ';
        census->squares += delimiters > 1 ? delimiters - 1 : 0;
        const size_t length = token_length(at), sign = *at == '-';
        const bool is_row = length > 2 && *at == '0' && strspn(at, "01") == length;
        int number = 0;
        if (length <= sign || sign + read_number(at + sign, &number) != length || is_row)
            census->squares += length;
        else if (number > 1)
            census->large++;
        else
            census->small++;
        at += length ? length : !(kind_of(*at) & IS_END);
    }
}

/* In a list, most numbers are above 1. In a grid, only labels are. */
bool lists_recognise(const char *text)
{
    enum { SAMPLE_LINES = 8 };
    token_census census = {0};
    size_t lines = 0;
    for (const char *line = first_line(text); *line && lines < SAMPLE_LINES;
         line += line_step(line))
        if (!is_blank(line) && !is_plainly_a_rule(line)) {
            count_tokens(line, &census);
            lines++;
        }
    const size_t numbers = census.large + census.small;
    const bool is_upright = census.large > 0 && numbers == lines && census.squares == 0;
    return numbers > 0 && (census.large >= census.small + census.squares || is_upright ||
                           (lines == 1 && numbers >= census.squares));
}

typedef struct column_list {
    const char *begin, *end;
    size_t count, lines;
    int least, largest;
    const char *at_largest;
} column_list;

/* Reads the numbers on the line that `begin` starts, or on all the lines from there on. The first
 * `room` of them go to `columns`. */
static nqueens_status read_list(const board_source *source, const char *begin, bool all_lines,
                                column_list *list, int *columns, size_t room)
{
    column_list read = {begin, .lines = 1, .least = INT32_MAX, .largest = -1};
    for (const char *at = begin + run_of(begin, IS_SEPARATOR);;) {
        if (kind_of(*at) & IS_END) {
            at = read.end = first_line(at);
            if (!all_lines || !*at)
                break;
            at += run_of(at, IS_SEPARATOR);
            read.lines++;
            continue;
        }
        int number = 0;
        const char *end = at + read_number(at, &number);
        if (!(kind_of(*end) & (IS_SEPARATOR | IS_END)))
            return source_refuse(
                source, at,
                "this is not a column number; a list needs a whole number for every row");
        if (read.count < room)
            columns[read.count] = number;
        read.count++;
        read.least = number < read.least ? number : read.least;
        read.at_largest = number > read.largest ? at : read.at_largest;
        read.largest = number > read.largest ? number : read.largest;
        size_t delimiters = 0;
        for (at = end; kind_of(*at) & IS_SEPARATOR; at++)
            delimiters += (kind_of(*at) & IS_DELIMITER) != 0;
        if (delimiters > 1 && !(kind_of(*at) & IS_END))
            return source_refuse(source, end,
                                 "a column is missing; a list needs a whole number for every row");
    }
    *list = read;
    return NQUEENS_OK;
}

static bool is_on_board(const column_list *list)
{
    return (size_t)list->largest + (list->least == 0) <= list->count;
}

/* A list has a line to itself. But it may have a line for each number, or be wrapped, which shows
 * in numbers that are too large for one line. A lone number above a longer line is a title. */
static nqueens_status find_first(const board_source *source, column_list *first)
{
    nqueens_status status = read_list(source, first_line(source->begin), false, first, NULL, 0);
    column_list other = {0};
    if (status == NQUEENS_OK && first->count == 1 && *first->end)
        status = read_list(source, first->end, false, &other, NULL, 0);
    if (other.count > 1)
        *first = other;
    if (status != NQUEENS_OK || !*first->end || (first->count > 1 && is_on_board(first)))
        return status;
    status = read_list(source, first->begin, true, &other, NULL, 0);
    if (status == NQUEENS_OK &&
        (other.lines == other.count || (size_t)other.largest + (other.least == 0) == other.count))
        *first = other;
    return status;
}

static nqueens_status check_list(const board_source *source, const column_list *list, size_t n)
{
    if (list->count != n)
        return source_refuse(source, list->begin,
                             "this list has %zu columns, but the first has %zu", list->count, n);
    if (list->least == 0 && (size_t)list->largest == n)
        return source_refuse(source, list->at_largest,
                             "a list of %zu columns counts from 0 to %zu or from 1 to %zu, but "
                             "this one has both 0 and %zu",
                             n, n - 1, n, n);
    if (!is_on_board(list))
        return source_refuse(source, list->at_largest,
                             "this column is outside the board, which is %zu by %zu since the list "
                             "has so many numbers",
                             n, n);
    const size_t side = list->least == 0 && list->largest == 1 ? (size_t)sqrt((double)n) : 0;
    if (side > 2 && side * side == n)
        return source_refuse(source, list->begin,
                             "this could be a list of %zu columns, or a %zu by %zu grid; give each "
                             "row of a grid a line or brackets",
                             n, side, side);
    return NQUEENS_OK;
}

static nqueens_status deliver_each(const board_source *source, column_list list, int *columns)
{
    const size_t n = list.count;
    nqueens_status status = NQUEENS_OK;
    for (const char *next = list.begin; status == NQUEENS_OK && *next; next = list.end) {
        status = read_list(source, next, list.lines > 1, &list, columns, n);
        if (status == NQUEENS_OK)
            status = check_list(source, &list, n);
        if (status != NQUEENS_OK)
            return status;
        if (*list.end && !source->many)
            return source_refuse(source, list.end, "this is a second board");
        for (size_t row = 0; list.least > 0 && row < n; row++)
            columns[row]--;
        found_board found = {(int)n, .columns = columns, .original = source_original(source, next)};
        status = source->receive(&found, source->context);
    }
    return status;
}

nqueens_status lists_deliver(const board_source *source)
{
    column_list first = {source->begin, .end = source->end};
    nqueens_status status = find_first(source, &first);
    if (status != NQUEENS_OK)
        return status;
    if (first.count == 0 || first.count > (size_t)source->most_n)
        return source_refuse(source, first.begin,
                             "this list has %zu columns, but a list must have from 1 to %d",
                             first.count, source->most_n);
    status = source_check_size(source, first.begin, (int)first.count);
    if (status != NQUEENS_OK)
        return status;
    int *columns = calloc(first.count, sizeof *columns);
    status = columns ? deliver_each(source, first, columns) : FAIL_NO_MEMORY(source->error);
    free(columns);
    return status;
}
