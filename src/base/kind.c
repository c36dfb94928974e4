#include "base/kind.h"

#include <string.h>

bool kind_named(const char *name, nqueens_kind *kind)
{
    for (nqueens_kind each = 0; nqueens_kind_name(each); each++)
        if (strcmp(name, nqueens_kind_name(each)) == 0) {
            *kind = each;
            return true;
        }
    return false;
}
