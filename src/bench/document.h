/* Builds and writes JSON documents. */
#ifndef NQUEENS_BENCH_DOCUMENT_H
#define NQUEENS_BENCH_DOCUMENT_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* A JSON string, with '?' for the bytes past ASCII if the text is not UTF-8. */
json_t *document_string(const char *text);

typedef struct document_field {
    const char *key;
    json_t *value;
} document_field;

/* These take over their values, and return NULL if any is NULL or memory runs out. So a
 * whole document is checked once, at its root. `fields` ends with one that has no key. */
json_t *document_object(const document_field *fields);
json_t *document_append(json_t *array, json_t *value);

/* With a newline after it. False without memory. */
bool document_write(FILE *out, const json_t *value, size_t layout);

#endif
