#include "reader/symbols.h"

#include "base/text.h"
#include "reader/letters.h"

#include <stdlib.h>

/* Each is as long as what it becomes, or longer. */
static const struct {
    const char *symbols, *plain;
} SPELLINGS[] = {
    {"·•∙⋅・□▢◻◽⬜☐░–—−＿．", "."},
    {"♛♕👑👸Ｑ", "Q"},
    {"■◼◾⬛█▓▒", DARK_SQUARE},
    {"…", "..."}, /* what a word processor makes of three dots */
    {"│┃║｜", "|"},
    {"⎡⎢⎣⎤⎥⎦", " "}, /* the pieces of a tall bracket */
    {"，", ","},
    {"“”„", "\""},
    {"‘’", "'"},
    /* Spaces of other widths, and what selects a symbol's style. */
    {"\u00a0\u2002\u2003\u2007\u2009\u200b\u202f\u3000\ufe0e\ufe0f\ufeff", " "},
};

static void respell(char *at, size_t length, const char *plain)
{
    for (size_t i = 0; i < length; i++)
        at[i] = (char)(*plain ? *plain++ : ' ');
}

/* NULL for a symbol that means nothing here. */
static const char *plain_spelling(const char *symbol)
{
    for (size_t i = 0; i < sizeof SPELLINGS / sizeof *SPELLINGS; i++)
        if (strstr(SPELLINGS[i].symbols, symbol))
            return SPELLINGS[i].plain;
    const bool draws_boxes = strcmp(symbol, "─") >= 0 && strcmp(symbol, "╿") <= 0;
    return draws_boxes ? "=" : NULL;
}

/* JSON writes "\u265b" for a chess queen. */
static void unescape(char *at)
{
    char digits[sizeof "265b"] = "";
    memcpy(digits, at + 2, strnlen(at + 2, 4));
    const unsigned long code = strtoul(digits, NULL, 16);
    if (strspn(digits, "0123456789abcdefABCDEF") < 4 || code < 0x80)
        return;
    const char middle = (char)(0x80 | (code >> 6 & 0x3f)), last = (char)(0x80 | (code & 0x3f));
    respell(at, 6,
            code < 0x800 ? (const char[]){(char)(0xc0 | code >> 6), last, '\0'}
                         : (const char[]){(char)(0xe0 | code >> 12), middle, last, '\0'});
}

/* Where semicolons part the cells, "1,0" is how much of the world writes 1.0. */
static void respell_decimal_commas(char *line, const char *end)
{
    if (!memchr(line, ';', (size_t)(end - line)))
        return;
    for (const char *at = line; (at = memchr(at, ',', (size_t)(end - at))); at++) {
        const char *after = at + 1 + strspn(at + 1, "0 \"");
        if (at[1] != '0' || (after < end && *after != ';'))
            return;
    }
    for (char *at = line; (at = memchr(at, ',', (size_t)(end - at)));)
        *at = '.';
}

/* Takes "2.", "2.0", "-0.", "2E+00" and "1.20e+01". */
static void respell_whole_number(char *token, const char *end)
{
    const bool negative = *token == '-';
    char *point = token + negative + run_of(token + negative, IS_DIGIT);
    if (point == token + negative || point == end || (negative && strncmp(token, "-0.", 3) != 0))
        return;
    const char *decimals = point + (*point == '.');
    const size_t count = run_of(decimals, IS_DIGIT);
    const char *rest = decimals + count;
    int exponent = 0;
    if ((*rest == 'e' || *rest == 'E') && rest[1] == '+')
        rest += 2 + read_number(rest + 2, &exponent);
    if (rest != end || exponent > end - point)
        return;
    const size_t shift = (size_t)exponent;
    for (size_t i = shift; i < count; i++)
        if (decimals[i] != '0')
            return;
    for (size_t i = 0; i < shift; i++)
        point[i] = (char)(i < count ? decimals[i] : '0');
    blank_out(point + shift, end);
    if (negative)
        *token = ' ';
}

static void respell_truth(char *token, size_t length)
{
    static const char *const WORDS[] = {"False", "True", "false", "true", "FALSE", "TRUE"};
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++)
        if (*token == *WORDS[i] && length == strlen(WORDS[i]) && !memcmp(token, WORDS[i], length))
            respell(token, length, i % 2 ? "1" : "0");
}

/* In the cell of a Markdown table, **Q** is in bold, and not between blocked squares. */
static void respell_bold(char *bar)
{
    char *begin = bar + 1 + run_of(bar + 1, IS_SPACE);
    if (begin == bar + 1 || strncmp(begin, "**", 2) != 0)
        return;
    char *end = begin + 2;
    while (is_alphanumeric(*end) || *end == ' ')
        end++;
    if (end > begin + 2 && strncmp(end, "** ", 3) == 0) {
        blank_out(begin, begin + 2);
        blank_out(end, end + 2);
    }
}

/* A large board repeats one symbol millions of times, so the last one is remembered. */
static void respell_characters(char *text)
{
    char symbol[sizeof "👑"] = "";
    const char *plain = NULL;
    for (char *at = text; *at; at++) {
        if ((uint8_t)*at <= INT8_MAX)
            continue;
        size_t length = 0;
        while (symbol[length] && symbol[length] == at[length])
            length++;
        if (length == 0 || symbol[length]) {
            length = text_letter_bytes(at);
            memcpy(symbol, at, length);
            symbol[length] = '\0';
            plain = length ? plain_spelling(symbol) : NULL;
        }
        if (plain)
            respell(at, length, plain);
    }
}

static void respell_escapes(char *text)
{
    for (char *at = text; *(at += strcspn(at, "\r\\")); at++)
        if (*at == '\r')
            *at = '\n';
        else if (at[1] == 'n') /* a string, as a program shows it */
            respell(at, 2, "\n");
        else if (at[1] == 'u')
            unescape(at);
}

static void respell_tokens(char *at, const char *end)
{
    for (; at < end; at++) {
        const size_t length = token_length(at);
        if (length == 3 && kind_of(*at) & IS_DIGIT && at[1] == '.' && at[2] == '0')
            at[1] = at[2] = ' '; /* the commonest case, quickly */
        else if (length > 1 && is_alphabetic(*at))
            respell_truth(at, length);
        else if (length > 1)
            respell_whole_number(at, at + length);
        at += length;
        if (*at == '|')
            respell_bold(at);
    }
}

/* The lines of a long listing have digits or points, and not both. */
static bool may_need_respelling(const char *line)
{
    return has_any(line, "*+TFtf\n") || (has_any(line, ".\n") && has_any(line, "0123456789\n"));
}

void tidy_symbols(char *text)
{
    respell_escapes(text);
    respell_characters(text);
    for (char *line = text; *line;) {
        char *end = line + line_length(line);
        respell_decimal_commas(line, end);
        if (may_need_respelling(line))
            respell_tokens(line, end);
        line = end + (*end != '\0');
    }
}
