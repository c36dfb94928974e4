#include "bench/document.h"

#include <stdlib.h>
#include <string.h>

json_t *document_string(const char *text)
{
    json_t *string = json_string(text);
    char *ascii = string ? NULL : strdup(text);
    if (!ascii)
        return string;
    for (char *letter = ascii; *letter; letter++)
        if ((unsigned char)*letter >= 0x80)
            *letter = '?';
    string = json_string(ascii);
    free(ascii);
    return string;
}

static json_t *kept_if(bool whole, json_t *value)
{
    if (whole)
        return value;
    json_decref(value);
    return NULL;
}

json_t *document_object(const document_field *fields)
{
    json_t *object = json_object();
    bool whole = true;
    for (; fields->key; fields++)
        whole &= json_object_set_new(object, fields->key, fields->value) == 0;
    return kept_if(whole, object);
}

json_t *document_append(json_t *array, json_t *value)
{
    return kept_if(json_array_append_new(array, value) == 0, array);
}

bool document_write(FILE *out, const json_t *value, size_t layout)
{
    const bool dumped = json_dumpf(value, out, layout | JSON_REAL_PRECISION(7)) == 0;
    fputc('\n', out);
    return dumped || ferror(out);
}
