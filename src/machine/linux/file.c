#include "machine/linux/file.h"

#include <limits.h>

FILE *file_open(const char *folder, const char *name)
{
    char path[PATH_MAX];
    const int length = snprintf(path, sizeof path, "%s/%s", folder, name);
    return length < (int)sizeof path ? fopen(path, "re") : NULL;
}

bool file_read(const char *folder, const char *name, char *text, size_t size)
{
    FILE *file = file_open(folder, name);
    if (!file)
        return false;
    const size_t length = fread(text, 1, size - 1, file);
    text[length] = '\0';
    (void)fclose(file);
    return length > 0;
}
