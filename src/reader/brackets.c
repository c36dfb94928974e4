#include "reader/brackets.h"

#include "reader/captions.h"
#include "reader/letters.h"

/* Brackets deeper than this stay, and are refused as unknown marks. */
enum { MAX_DEPTH = 16 };

typedef struct bracket_pair {
    char *opening;
    char *lead; /* the start of its line, or the end of the row before it on that line */
    char sign;
    bool holds_rows;
} bracket_pair;

typedef struct bracket_walk {
    bracket_pair open[MAX_DEPTH];
    int depth;
    char *lead;
    bool after_row; /* a row has ended on this line */
    enum { UNDECIDED, ARE_ROWS, ARE_NUMBERS } digit_strings;
} bracket_walk;

typedef struct bracket_contents {
    size_t tokens;
    size_t parts; /* with tokens in them, between line ends and semicolons */
    const char *first;
} bracket_contents;

static bracket_contents survey_contents(const char *begin, const char *end)
{
    bracket_contents contents = {0};
    bool new_part = true;
    for (const char *at = begin; at < end;) {
        const size_t length = token_length(at);
        if (length && contents.tokens++ == 0)
            contents.first = at;
        contents.parts += length && new_part;
        at += length;
        new_part = (new_part && !length) || *at == '\n' || *at == ';';
        at++;
    }
    return contents;
}

/* "1000" is a row if a string such as "0100" is in the text too. Otherwise it is a number. */
static bool digit_strings_are_rows(bracket_walk *walk, const char *first)
{
    static const char *const SIGNS[] = {"\"00", "\"01", "'00", "'01", "[00", "[01"};
    if (walk->digit_strings == UNDECIDED) {
        bool found = *first == '0';
        for (size_t i = 0; !found && i < sizeof SIGNS / sizeof *SIGNS; i++)
            found = strstr(first, SIGNS[i]);
        walk->digit_strings = found ? ARE_ROWS : ARE_NUMBERS;
    }
    return walk->digit_strings == ARE_ROWS;
}

static bool is_row_of_marks(bracket_walk *walk, const char *token)
{
    const size_t length = token_length(token);
    bool has_mark = false;
    for (size_t i = 0; i < length; i++)
        has_mark |= kind_of(token[i]) & IS_MARK && !(kind_of(token[i]) & IS_DIGIT);
    return length > 1 &&
           (has_mark || (strspn(token, "01") == length && digit_strings_are_rows(walk, token)));
}

/* R begins a line with an index, such as "[1]" or "[2,]", and no bracket follows it. */
static bool is_index(const bracket_pair *pair, const char *token, const char *closing)
{
    const char *next = closing + 1 + run_of(closing + 1, IS_SPACE);
    const char *before = token;
    while (before > pair->lead && before[-1] == ' ')
        before--;
    return pair->sign == '[' && kind_of(*token) & IS_DIGIT && next > closing + 1 &&
           !(kind_of(*next) & (IS_OPENING | IS_CLOSING | IS_END)) && before == pair->lead;
}

/* Long rows are wrapped, so line ends in a row mean nothing. But one pair of brackets with k parts
 * of k squares, as in "[0 1; 1 0]", is a whole grid. */
static void give_row_a_line(bracket_walk *walk, const bracket_pair *pair, char *closing,
                            bracket_contents contents)
{
    bracket_pair *outer = walk->depth ? &walk->open[walk->depth - 1] : NULL;
    const bool is_grid =
        contents.tokens == contents.parts * contents.parts && !(outer && outer->sign == '[');
    const char from = is_grid ? ';' : '\n', to = is_grid ? '\n' : ' ';
    for (char *at = pair->opening; (at = memchr(at, from, (size_t)(closing - at)));)
        *at = to;
    blank_out(pair->lead, pair->opening);
    *pair->opening = *closing = '\n';
    walk->lead = closing + 1;
    walk->after_row = true;
    for (int i = 0; i < walk->depth; i++)
        walk->open[i].holds_rows = true;
}

static void close_pair(bracket_walk *walk, char *closing)
{
    *closing = ' ';
    if (walk->depth == 0)
        return;
    const bracket_pair pair = walk->open[--walk->depth];
    if (pair.holds_rows)
        return;
    const bracket_contents contents = survey_contents(pair.opening, closing);
    if (contents.tokens == 0) {
        /* An empty square, as in "[ ][Q]" and "['' 'Q']". */
        if (closing > pair.opening + 1 || (walk->depth && kind_of(pair.sign) & IS_QUOTE))
            *pair.opening = '.';
    } else if (contents.tokens == 1 && !is_row_of_marks(walk, contents.first)) {
        if (walk->depth == 0 && is_index(&pair, contents.first, closing)) {
            blank_out(pair.opening, closing);
            walk->lead = closing;
        }
    } else if (!is_caption(pair.opening, closing)) {
        give_row_a_line(walk, &pair, closing, contents);
    }
}

/* The name of a call or a type, as in "np.int64(2)", goes with its bracket. */
static void blank_out_name(const char *lead, char *opening)
{
    char *name = opening;
    while (name > lead && (is_alphanumeric(name[-1]) || name[-1] == '.' || name[-1] == '_'))
        name--;
    if (is_alphabetic(*name) && !(kind_of(*name) & IS_QUEEN))
        blank_out(name, opening);
}

static void open_pair(bracket_walk *walk, char *opening)
{
    if (walk->depth == MAX_DEPTH)
        return;
    if (kind_of(*opening) & IS_OPENING)
        blank_out_name(walk->lead, opening);
    walk->open[walk->depth++] = (bracket_pair){opening, walk->lead, *opening, false};
    *opening = ' ';
}

/* One with no partner on its line is an apostrophe, or begins a string of several lines. */
static void take_quote(bracket_walk *walk, char *quote)
{
    const char stops[] = {*quote, '\n', '\0'};
    if (walk->depth && walk->open[walk->depth - 1].sign == *quote)
        close_pair(walk, quote);
    else if (quote[1 + strcspn(quote + 1, stops)] == *quote)
        open_pair(walk, quote);
    else
        *quote = ' ';
}

static void end_line(bracket_walk *walk, char *end)
{
    /* A row that has begun here goes on in the next line. */
    const bracket_pair *inner = walk->depth ? &walk->open[walk->depth - 1] : NULL;
    if (walk->after_row)
        blank_out(walk->lead, inner && inner->opening >= walk->lead ? inner->opening : end);
    walk->lead = end + 1;
    walk->after_row = false;
}

void tidy_brackets(char *text)
{
    bracket_walk walk = {.lead = text};
    for (char *at = text;; at++) {
        if (at == walk.lead && strncmp(at, "```", 3) == 0) /* a Markdown fence */
            blank_out(at, at + line_length(at));
        at += strcspn(at, "[](){}\"'`\n");
        const unsigned kind = kind_of(*at);
        if (kind & IS_OPENING)
            open_pair(&walk, at);
        else if (kind & IS_CLOSING)
            close_pair(&walk, at);
        else if (kind & IS_QUOTE)
            take_quote(&walk, at);
        else
            end_line(&walk, at);
        if (!*at)
            return;
    }
}
