/* Shows how far a count is, on standard error. */
#ifndef NQUEENS_CLI_PROGRESS_H
#define NQUEENS_CLI_PROGRESS_H

#include "nqueens.h"

typedef enum progress_wish { PROGRESS_ON_TERMINAL, PROGRESS_ALWAYS, PROGRESS_NEVER } progress_wish;

/* Begin each count with all but `wish` zero. */
typedef struct progress_bar {
    progress_wish wish;
    double next_at; /* the count's age at which to show it again */
    bool on_screen;
} progress_bar;

/* From the first second on: a bar on a terminal, and a line a minute elsewhere. */
void progress_show(progress_bar *bar, int n, const nqueens_progress *progress);

/* Makes way for other text. */
void progress_erase(progress_bar *bar);

/* Writes a time for people, such as "3 min 20 s", and returns `text`. */
enum { DURATION_TEXT = 32 };
char *duration_text(double seconds, char text[DURATION_TEXT]);

#endif
