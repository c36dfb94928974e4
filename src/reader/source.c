#include "reader/source.h"

#include "base/error.h"
#include "reader/letters.h"

#include <stdarg.h>
#include <stdio.h>

size_t source_line_number(const char *text, const char *at)
{
    size_t number = 1;
    for (const char *byte = text; byte < at; byte++)
        number += *byte == '\r' || (*byte == '\n' && (byte == text || byte[-1] != '\r'));
    return number;
}

nqueens_status source_refuse(const board_source *source, const char *at, const char *format, ...)
{
    if (!source->error)
        return NQUEENS_INVALID;
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    const char *place = source_original(source, at);
    size_t column = 1;
    for (const char *byte = place; byte > source->original && byte[-1] != '\n' && byte[-1] != '\r';)
        column += !continues_character(*--byte);
    return FAIL(source->error, NQUEENS_INVALID, "line %zu, column %zu: %s",
                source_line_number(source->original, place), column, cause);
}

nqueens_status source_check_size(const board_source *source, const char *at, int n)
{
    if (source->n >= 0 && source->n != n)
        return source_refuse(source, at, "the board is %d by %d, but N is %d", n, n, source->n);
    return NQUEENS_OK;
}
