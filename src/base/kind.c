#include "base/kind.h"

#include <string.h>

const char *nqueens_kind_name(nqueens_kind kind)
{
    static const char *const NAMES[] = {"total", "by-first-row", "by-square", "half-turn",
                                        "quarter-turn"};
    return (size_t)kind < sizeof NAMES / sizeof *NAMES ? NAMES[kind] : NULL;
}

bool kind_named(const char *name, nqueens_kind *kind)
{
    for (nqueens_kind each = 0; nqueens_kind_name(each); each++)
        if (strcmp(name, nqueens_kind_name(each)) == 0) {
            *kind = each;
            return true;
        }
    return false;
}
