/* Numbers for people. */
#ifndef NQUEENS_REPORT_FIGURE_H
#define NQUEENS_REPORT_FIGURE_H

/* Short enough to return by value: printf("%s", figure_rate(score).text).
 * Each is "-" for a value that is not finite. */
typedef struct figure {
    char text[32];
} figure;

enum { FIGURE_MANY_SECONDS = 1000 }; /* from here on, times are in minutes or hours */

figure figure_rate(double per_second); /* "12.34 M" */
figure figure_seconds(double seconds); /* "31.25 ms" */

figure figure_plain(double value);   /* "12345" */
figure figure_whole(double value);   /* "12,345" */
figure figure_percent(double share); /* "12.3%" */
figure figure_ratio(double ratio);   /* "0.012", "1.23" or "123.4" */

#endif
