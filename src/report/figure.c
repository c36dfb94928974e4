#include "report/figure.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static figure plain(double value, int decimals, const char *unit)
{
    figure figure = {"-"};
    if (isfinite(value))
        snprintf(figure.text, sizeof figure.text, "%.*f%s", decimals, value, unit);
    return figure;
}

/* To four digits, in the largest of the `units`, each 1000 times the last, that it fills. */
static figure scaled(double value, const char *const units[])
{
    for (; value >= 999.95 && units[1]; units++)
        value /= 1000;
    return plain(value, value < 9.9995 ? 3 : value < 99.995 ? 2 : 1, *units);
}

figure figure_rate(double per_second)
{
    return scaled(per_second / 1000, (const char *const[]){" k", " M", " G", " T", " P", NULL});
}

figure figure_seconds(double seconds)
{
    enum { MINUTE = 60, HOUR = 60 * MINUTE };
    if (seconds >= 2 * HOUR)
        return scaled(seconds / HOUR, (const char *const[]){" h", NULL});
    if (seconds >= FIGURE_MANY_SECONDS)
        return scaled(seconds / MINUTE, (const char *const[]){" min", NULL});
    return scaled(seconds * 1e6, (const char *const[]){" us", " ms", " s", NULL});
}

figure figure_plain(double value) { return plain(value, 0, ""); }

figure figure_whole(double value)
{
    if (!isfinite(value) || value < 999.5)
        return figure_plain(value);
    figure figure = figure_whole(floor(round(value) / 1000));
    const size_t used = strlen(figure.text);
    snprintf(figure.text + used, sizeof figure.text - used, ",%03d", (int)fmod(round(value), 1000));
    return figure;
}

figure figure_percent(double share) { return plain(100 * share, 1, "%"); }

figure figure_ratio(double ratio)
{
    return plain(ratio, ratio < 0.1 ? 3 : ratio < 100 ? 2 : 1, "");
}
