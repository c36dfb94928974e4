/* Puts any text safely into JSON, CSV, XML and Markdown, and numbers before people. */
#ifndef NQUEENS_BENCH_TEXT_H
#define NQUEENS_BENCH_TEXT_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* A JSON string, with '?' for the bytes past ASCII if the text is not UTF-8. */
json_t *text_json(const char *text);

/* These take over their values, and return NULL if any is NULL or memory runs out. So a
 * whole document is checked once, at its root. `fields` ends with one that has no key. */
typedef struct text_field {
    const char *key;
    json_t *value;
} text_field;

json_t *text_object(const text_field *fields);
json_t *text_append(json_t *array, json_t *value);

/* With a newline after it. False without memory. */
bool text_write_json(FILE *out, const json_t *value, size_t layout);

/* These write any bytes as one line of UTF-8 that the format takes for plain text. */
void text_write_xml(FILE *out, const char *text);
void text_write_markdown(FILE *out, const char *text);
void text_write_csv(FILE *out, const char *text); /* for a place between double quotes */

/* Short enough to return by value: printf("%s", text_rate(score).text). */
typedef struct figure {
    char text[32];
} figure;

figure text_rate(double per_second); /* "12.34 M" */
figure text_seconds(double seconds); /* "31.25 ms" */

#endif
