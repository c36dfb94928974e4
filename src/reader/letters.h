/* What each byte of a board's text can be. */
#ifndef NQUEENS_READER_LETTERS_H
#define NQUEENS_READER_LETTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    IS_EMPTY = 1 << 0,
    IS_QUEEN = 1 << 1,
    IS_HASH = 1 << 2,
    IS_STAR = 1 << 3,
    IS_DARK = 1 << 4,
    IS_SPACE = 1 << 5,
    IS_DELIMITER = 1 << 6,
    IS_DIGIT = 1 << 7,
    IS_DASH = 1 << 8,
    IS_RULE = 1 << 9, /* occurs in rules, and never in rows */
    IS_OPENING = 1 << 10,
    IS_CLOSING = 1 << 11,
    IS_QUOTE = 1 << 12,
    IS_END = 1 << 13, /* of a line, or of the text */

    IS_BLOCKED = IS_HASH | IS_STAR | IS_DARK,
    IS_MARK = IS_EMPTY | IS_QUEEN | IS_BLOCKED,
    IS_SEPARATOR = IS_SPACE | IS_DELIMITER,
    IS_BOUNDARY = IS_SEPARATOR | IS_OPENING | IS_CLOSING | IS_QUOTE | IS_END
};

/* Stands for a dark square in tidied text. No file holds it, since it is a control character. */
#define DARK_SQUARE "\x01"

extern const uint16_t letter_kinds[UINT8_MAX + 1];

static inline unsigned kind_of(char byte) { return letter_kinds[(uint8_t)byte]; }

/* Unlike isalpha, this does not depend on the caller's locale. */
static inline bool is_alphabetic(char byte) { return (byte | ' ') >= 'a' && (byte | ' ') <= 'z'; }

static inline bool is_alphanumeric(char byte)
{
    return is_alphabetic(byte) || kind_of(byte) & IS_DIGIT;
}

/* People write X both for queens and for blocked squares. */
static inline bool is_cross(char byte) { return byte == 'X' || byte == 'x'; }

static inline bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

/* These are for tidied text, which ends in a NUL. */

static inline size_t run_of(const char *text, unsigned kinds)
{
    size_t length = 0;
    while (kind_of(text[length]) & kinds)
        length++;
    return length;
}

/* A token is what stands between separators, brackets and quotes. */
static inline size_t token_length(const char *text)
{
    size_t length = 0;
    while (!(kind_of(text[length]) & IS_BOUNDARY))
        length++;
    return length;
}

static inline size_t line_length(const char *line) { return strcspn(line, "\n"); }

/* From the start of one line to that of the next, or to the NUL. */
static inline size_t line_step(const char *line)
{
    const size_t length = line_length(line);
    return length + (line[length] != '\0');
}

static inline bool is_blank(const char *line)
{
    return kind_of(line[run_of(line, IS_SPACE)]) & IS_END;
}

/* Such as the ",,," that a spreadsheet writes for an empty row. */
static inline bool is_only_separators(const char *line)
{
    return kind_of(line[run_of(line, IS_SEPARATOR)]) & IS_END;
}

static inline bool has_any(const char *line, const char *bytes_and_newline)
{
    return !(kind_of(line[strcspn(line, bytes_and_newline)]) & IS_END);
}

static inline size_t count_of(const char *line, unsigned kinds)
{
    size_t count = 0;
    for (; !(kind_of(*line) & IS_END); line++)
        count += (kind_of(*line) & kinds) != 0;
    return count;
}

static inline void blank_out(char *begin, const char *end)
{
    memset(begin, ' ', (size_t)(end - begin));
}

/* Reads a run of digits, and returns its length. A number past any limit gives INT32_MAX. */
static inline size_t read_number(const char *text, int *number)
{
    int64_t value = 0;
    size_t length = 0;
    for (; kind_of(text[length]) & IS_DIGIT; length++)
        value = value < INT32_MAX ? 10 * value + (text[length] - '0') : value;
    *number = value < INT32_MAX ? (int)value : INT32_MAX;
    return length;
}

#endif
