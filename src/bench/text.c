#include "bench/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_ascii(char letter) { return (unsigned char)letter < 0x80; }

json_t *text_json(const char *text)
{
    json_t *string = json_string(text);
    char *ascii = string ? NULL : strdup(text);
    if (!ascii)
        return string;
    for (char *letter = ascii; *letter; letter++)
        if (!is_ascii(*letter))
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

json_t *text_object(const text_field *fields)
{
    json_t *object = json_object();
    bool whole = true;
    for (; fields->key; fields++)
        whole &= json_object_set_new(object, fields->key, fields->value) == 0;
    return kept_if(whole, object);
}

json_t *text_append(json_t *array, json_t *value)
{
    return kept_if(json_array_append_new(array, value) == 0, array);
}

bool text_write_json(FILE *out, const json_t *value, size_t layout)
{
    const bool dumped = json_dumpf(value, out, layout | JSON_REAL_PRECISION(7)) == 0;
    fputc('\n', out);
    return dumped || ferror(out);
}

/* Writes each of the `special` letters through `escape`. */
static void write_escaped(FILE *out, const char *text, const char *special,
                          void (*escape)(FILE *out, char letter))
{
    json_t *as_json = json_string(text);
    /* XML also bars U+FFFE and U+FFFF. */
    const bool is_utf8 = as_json && !strstr(text, "\xef\xbf\xbe") && !strstr(text, "\xef\xbf\xbf");
    json_decref(as_json);
    for (; *text; text++)
        if (iscntrl((unsigned char)*text) || !(is_utf8 || is_ascii(*text)))
            fputc('?', out);
        else if (strchr(special, *text))
            escape(out, *text);
        else
            fputc(*text, out);
}

static void as_entity(FILE *out, char letter) { fprintf(out, "&#%d;", letter); }
static void after_backslash(FILE *out, char letter) { fprintf(out, "\\%c", letter); }
static void doubled(FILE *out, char letter) { fprintf(out, "%c%c", letter, letter); }

void text_write_xml(FILE *out, const char *text) { write_escaped(out, text, "<>&\"", as_entity); }

void text_write_markdown(FILE *out, const char *text)
{
    write_escaped(out, text, "\\`*_[]<>|&~$", after_backslash);
}

void text_write_csv(FILE *out, const char *text) { write_escaped(out, text, "\"", doubled); }

/* To four digits, in the largest of the `units`, each 1000 times the last, that it fills. */
static figure scaled(double value, const char *const units[])
{
    for (; value >= 999.95 && units[1]; units++)
        value /= 1000;
    const int decimals = value < 9.9995 ? 3 : value < 99.995 ? 2 : 1;
    figure figure;
    snprintf(figure.text, sizeof figure.text, "%.*f %s", decimals, value, *units);
    return figure;
}

figure text_rate(double per_second)
{
    return scaled(per_second / 1000, (const char *const[]){"k", "M", "G", "T", "P", NULL});
}

figure text_seconds(double seconds)
{
    return scaled(seconds * 1e6, (const char *const[]){"us", "ms", "s", NULL});
}
