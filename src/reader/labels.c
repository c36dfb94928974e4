#include "reader/labels.h"

#include "reader/letters.h"
#include "reader/rules.h"

#include <stdlib.h>

/* ---- Above and below the columns --------------------------------------------------------- */

/* How many numbers are on the rest of a line, if they count up or down past 1 with no other mark
 * between them. Otherwise 0. */
static int counting_numbers(const char *at, int *step)
{
    int numbers = 0, first = 0, previous = 0;
    for (bool in_name = false; !(kind_of(*at) & IS_END);) {
        int number = 0;
        const size_t length = read_number(at, &number);
        if (length) {
            first = numbers ? first : number;
            *step = numbers == 1 ? number - first : *step;
            if (numbers++ && (abs(*step) != 1 || number - previous != *step))
                return 0;
            previous = number;
        } else if (kind_of(*at) & IS_MARK && !(in_name && *at == '_')) {
            return 0;
        }
        in_name = is_alphabetic(*at);
        at += length ? length : 1;
    }
    return first > 1 || previous > 1 ? numbers : 0;
}

/* Such as ",0,1,2", "V1 V2 V3" and "12345678". The first token may be a corner that holds anything.
 * A short row with its label can count too, as "2 1 0" does, so most kinds need more numbers. */
static bool numbers_columns(const char *line)
{
    const char *corner = line + run_of(line, IS_SEPARATOR);
    const size_t length = token_length(corner);
    if (length > 2 && is_blank(corner + length))
        return !strncmp(corner, "0123456789", length) || !strncmp(corner, "1234567890", length);
    int step = 0;
    const int with_corner = counting_numbers(corner, &step);
    if (with_corner >= (step < 0 ? 4 : 2))
        return true;
    const int after_corner = counting_numbers(corner + length, &step);
    return after_corner >= (step < 0 ? 4 : 3);
}

/* The header of a data frame of one or two columns is all marks: an empty corner, 0, and 1. */
static bool is_tiny_header(const char *line)
{
    char shape[sizeof ",,0,1,"] = "";
    for (size_t used = 0; !(kind_of(*line) & IS_END); line++) {
        if (*line != ' ' && used + 1 == sizeof shape)
            return false;
        if (*line != ' ')
            shape[used++] = (char)(kind_of(*line) & IS_SEPARATOR ? ',' : *line);
    }
    return !strcmp(shape, ",0") || !strcmp(shape, ",0,1") || !strcmp(shape, ",,0,") ||
           !strcmp(shape, ",,0,1,");
}

/* ---- Beside the rows --------------------------------------------------------------------- */

typedef struct row_label {
    char *begin, *end;
    char *delimiter; /* that goes with it, or NULL */
    char *bar;       /* between it and the squares, which may be the grid's frame; or NULL */
} row_label;

/* One end of a line, walked towards the other. */
typedef struct line_walk {
    char *line;
    ptrdiff_t at, stop;
    int step; /* 1 from the left, -1 from the right */
} line_walk;

static char walk_peek(const line_walk *walk)
{
    return (char)(walk->at == walk->stop ? '\0' : walk->line[walk->at]);
}

/* Moves past spaces, and returns the separator that follows them, or NULL. */
static char *walk_to_delimiter(line_walk *walk)
{
    while (walk_peek(walk) == ' ')
        walk->at += walk->step;
    return kind_of(walk_peek(walk)) & IS_SEPARATOR ? walk->line + walk->at : NULL;
}

/* A label is a number, or a word such as "b", "r2", "row_2" or "Row 2". */
static void walk_past_label(line_walk *walk)
{
    const ptrdiff_t first = walk->at;
    const bool is_word = is_alphabetic(walk_peek(walk));
    while ((is_word ? is_alphanumeric(walk_peek(walk)) : kind_of(walk_peek(walk)) & IS_DIGIT) &&
           (walk->at == first || walk_peek(walk) != 'Q'))
        walk->at += walk->step;
    const char next = walk_peek(walk);
    if (walk->step < 0 && next && !(kind_of(next) & IS_SEPARATOR)) /* as in "0.5" */
        walk->at = first;
    if (!is_word || walk->at < first + 2 || (next != ' ' && next != '_'))
        return;
    const char *number = walk->line + walk->at + 1;
    const size_t digits = run_of(number, IS_DIGIT);
    const char after = number[digits + strspn(number + digits, " ")];
    if (digits && (next == '_' || kind_of(after) & IS_SEPARATOR))
        walk->at += 1 + (ptrdiff_t)digits;
}

static row_label label_of(char *line, int step)
{
    const ptrdiff_t length = (ptrdiff_t)line_length(line);
    line_walk walk = {line, step > 0 ? 0 : length - 1, step > 0 ? length : -1, step};
    row_label label = {0};
    char *outer = walk_to_delimiter(&walk);
    if (outer && *outer == '|') {
        label.delimiter = outer;
        walk.at += step;
        walk_to_delimiter(&walk);
    }
    const ptrdiff_t first = walk.at;
    walk_past_label(&walk);
    label.begin = line + (step > 0 ? first : walk.at + 1);
    label.end = line + (step > 0 ? walk.at : first + 1);
    char *inner = walk_to_delimiter(&walk);
    if (inner && *inner == '|')
        label.bar = inner;
    else if (inner)
        label.delimiter = inner;
    return label;
}

/* Not a rule, an empty line of a spreadsheet, or a lone number such as the board's size. */
static bool may_have_label(const char *line)
{
    const char *text = line + run_of(line, IS_SPACE);
    while (is_alphanumeric(*text))
        text++;
    return !(kind_of(text[strspn(text, " ")]) & IS_END) && !is_dashes(line) &&
           !is_only_separators(line);
}

/* Every row must have a label, unlike that of the row above. Labels such as 0, 1 and Q could be a
 * column of squares, so a third of them must be plainly something else. */
static bool has_labels(char *text, int step)
{
    size_t labels = 0, like_squares = 0;
    row_label above = {.begin = text, .end = text};
    for (char *line = text; *line; line += line_step(line)) {
        if (!may_have_label(line))
            continue;
        const row_label label = label_of(line, step);
        const size_t length = (size_t)(label.end - label.begin);
        if (!length || (label.end - label.begin == above.end - above.begin &&
                        !memcmp(label.begin, above.begin, length)))
            return false;
        labels++;
        like_squares += strspn(label.begin, "01QqXx") >= length;
        above = label;
    }
    return labels > 1 && 3 * like_squares <= 2 * labels;
}

static void blank_out_labels(char *text, int step)
{
    size_t rows = 0;
    for (const char *line = text; *line; line += line_step(line))
        rows += may_have_label(line);
    for (char *line = text; *line; line += line_step(line))
        if (may_have_label(line)) {
            const row_label label = label_of(line, step);
            blank_out(label.begin, label.end);
            if (label.delimiter)
                *label.delimiter = ' ';
            else if (label.bar && count_of(line, IS_DELIMITER) == rows) /* too few for a frame */
                *label.bar = ' ';
        }
}

bool tidy_labels(char *text)
{
    const bool is_tiny_frame = is_tiny_header(text);
    for (char *line = text; *line; line += line_step(line))
        if (numbers_columns(line) || (is_tiny_frame && line == text))
            blank_out(line, line + line_length(line));
    const bool left = is_tiny_frame || has_labels(text, 1), right = has_labels(text, -1);
    for (char *line = text; (left || right) && *line; line += line_step(line))
        if (is_dashes(line) || is_only_separators(line)) /* it has no label, so it is no row */
            blank_out(line, line + line_length(line));
    if (left)
        blank_out_labels(text, 1);
    if (right)
        blank_out_labels(text, -1);
    return left || right;
}
