#include "reader/captions.h"

#include "reader/letters.h"

/* A number counts as one mark, and so does a run of the same mark, as in "### Title". */
typedef struct word_tally {
    size_t letters, marks;
    size_t leading_marks; /* before the first letter */
    bool varied;          /* not every letter is the same, as it is in "o o Q o" */
} word_tally;

/* So many marks before any letter settle every question, and the tally stops. */
enum { PLAINLY_SQUARES = 4 };

/* A date, a time and a size such as "8x8" are each one number. */
static size_t number_length(const char *at)
{
    size_t length = run_of(at, IS_DIGIT);
    while (at[length] && strchr("-/:x", at[length]) && kind_of(at[length + 1]) & IS_DIGIT)
        length += 1 + run_of(at + length + 1, IS_DIGIT);
    return length;
}

/* Q and X are marks, unless they lead into a word. In UTF-8, most symbols begin with 0xe2 or 0xf0,
 * and the letters of other scripts do not. */
static bool is_letter(const char *at)
{
    if (kind_of(*at) & IS_QUEEN || is_cross(*at))
        return is_alphabetic(at[1]) && !(kind_of(at[1]) & IS_QUEEN) && !is_cross(at[1]);
    return is_alphabetic(*at) || ((uint8_t)*at >= 0xc0 && *at != '\xe2' && *at != '\xf0');
}

static word_tally tally_words(const char *begin, const char *end)
{
    word_tally tally = {0};
    char letter = '\0';
    for (const char *at = begin; at < end && (tally.letters || tally.marks < PLAINLY_SQUARES);
         at++) {
        if (kind_of(*at) & IS_DIGIT) {
            at += number_length(at) - 1;
            tally.marks++;
        } else if (is_letter(at)) {
            tally.leading_marks = tally.letters++ ? tally.leading_marks : tally.marks;
            tally.varied |= letter && (letter != *at || !is_alphabetic(*at));
            letter = *at;
        } else if (kind_of(*at) & IS_MARK || is_cross(*at)) {
            tally.marks += at == begin || at[-1] != *at;
        }
    }
    return tally;
}

/* Such as "row2,,,,", where a label is all that shows of an empty row. */
static bool is_empty_labelled_row(const char *begin, const char *end)
{
    size_t delimiters = 0;
    for (; end > begin && kind_of(end[-1]) & IS_SEPARATOR; end--)
        delimiters += end[-1] != ' ';
    return delimiters > 1 && end > begin && kind_of(end[-1]) & IS_DIGIT;
}

bool is_caption(const char *begin, const char *end)
{
    const word_tally tally = tally_words(begin, end);
    return tally.varied && tally.letters > 2 * tally.marks && tally.leading_marks < 3 &&
           !(tally.marks == 1 && is_empty_labelled_row(begin, end));
}

/* Whether a name is followed by several squares, and not by a value, as in "Time: 0.2 s". */
static bool names_squares(const char *rest, const char *end)
{
    const word_tally tally = tally_words(rest, end);
    const char *token = rest + run_of(rest, IS_SEPARATOR);
    const size_t length = token_length(token);
    const bool alone = token + length + run_of(token + length, IS_SEPARATOR) == end;
    const bool is_value =
        kind_of(*token) & IS_DIGIT && (length < 3 || strspn(token, "01") < length);
    return tally.marks > 3 * tally.letters && !(alone && (is_value || length < 2));
}

/* The length of a name with its colon or equals sign, or 0. */
static size_t name_length(const char *line)
{
    const size_t length = strcspn(line, ":=|\n");
    if (line[length] != ':' && line[length] != '=')
        return 0;
    if (length > 0 && kind_of(line[length - 1]) & kind_of(line[length + 1]) & IS_DIGIT) /* a time */
        return 0;
    const word_tally tally = tally_words(line, line + length);
    const bool is_rule = run_of(line, IS_DASH | IS_RULE | IS_SPACE) > length;
    return !is_rule && (tally.letters || tally.marks) && tally.leading_marks < 3 &&
                   (tally.letters || tally.marks < 3)
               ? length + 1
               : 0;
}

/* Such as "8x8" or "8 x 8". */
static bool states_size(const char *line)
{
    const char *cross = line + run_of(line, IS_SPACE | IS_DIGIT);
    int height = 0, width = 0;
    read_number(line + run_of(line, IS_SPACE), &height);
    if (*cross != 'x' || height < 2)
        return false;
    const char *second = cross + 1 + run_of(cross + 1, IS_SPACE);
    const char *rest = second + read_number(second, &width);
    return width == height && is_only_separators(rest);
}

void tidy_captions(char *text)
{
    for (char *line = text; *line;) {
        char *end = line + line_length(line);
        const size_t name = name_length(line);
        if (name && names_squares(line + name, end))
            blank_out(line, line + name);
        else if ((name && tally_words(line + name, end).marks < PLAINLY_SQUARES) ||
                 is_caption(line, end) || states_size(line))
            blank_out(line, end);
        line = end + (*end != '\0');
    }
}
