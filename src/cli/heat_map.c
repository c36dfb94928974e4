#include "cli/heat_map.h"

#include "base/number.h"
#include "cli/count_output.h"

#include <math.h>

/* In pixels. */
enum { SQUARE = 44, MARGIN = 40, HEADING = 92, KEY = 72, KEY_BAR = 220, LEAST_WIDTH = 500 };

/* Counts below this fit in a square. Larger ones are shown as shares of the total. */
enum { FITTING_COUNT = 100000, LABEL = 16 };

/* Each is darker than the last, so the order survives grey print and colour blindness. */
enum { STOPS = 5 };
static const unsigned RAMP[STOPS] = {0xfff6cf, 0xfdc96b, 0xf2803c, 0xc9352f, 0x6e1034};
static const unsigned NEVER = 0xe4e6e9, ALWAYS = 0x1c2a3a;

typedef struct heat_map {
    const nqueens_answer *answer;
    uint128 total;
    /* The ramp's ends. They leave out the squares that never or always have a queen, such as a
     * given one, which would flatten the rest. Both are 0 if there is no other square. */
    uint128 least, most;
    bool has_never, has_always, as_shares;
} heat_map;

static heat_map survey(const nqueens_answer *answer)
{
    heat_map map = {.answer = answer, .total = number_value(answer->result.total)};
    for (int row = 0; row < answer->result.n; row++)
        for (int column = 0; column < answer->result.n; column++) {
            const uint128 count = number_value(answer->by_square[row][column]);
            map.as_shares |= count >= FITTING_COUNT;
            if (count == 0) {
                map.has_never = true;
            } else if (count == map.total) {
                map.has_always = true;
            } else {
                map.least = map.least && map.least < count ? map.least : count;
                map.most = map.most > count ? map.most : count;
            }
        }
    return map;
}

/* `heat` runs from 0 to 1. */
static unsigned ramp_colour(double heat)
{
    const int stop = (int)fmin(heat * (STOPS - 1), STOPS - 2);
    const double onward = heat * (STOPS - 1) - stop;
    unsigned colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const double from = RAMP[stop] >> shift & 0xff, to = RAMP[stop + 1] >> shift & 0xff;
        colour |= (unsigned)lround(from + (to - from) * onward) << shift;
    }
    return colour;
}

static char *label_of(const heat_map *map, uint128 count, char text[LABEL])
{
    const double percent = 100 * (double)count / (double)map->total;
    if (!map->as_shares || count == 0)
        (void)snprintf(text, LABEL, "%u", (unsigned)count);
    else if (count == map->total)
        (void)snprintf(text, LABEL, "100%%");
    else if (percent < 0.05)
        (void)snprintf(text, LABEL, "&lt;0.1%%");
    else
        (void)snprintf(text, LABEL, "%.1f%%", fmin(percent, 99.9));
    return text;
}

static void write_square(FILE *out, const heat_map *map, int row, int column)
{
    const nqueens_number number = map->answer->by_square[row][column];
    const uint128 count = number_value(number);
    unsigned fill = count == 0 ? NEVER : ALWAYS;
    const char *ink = count == 0 ? "#777" : "#fff";
    if (count != 0 && count != map->total) {
        const double heat = map->most == map->least
                                ? 0.5
                                : (double)(count - map->least) / (double)(map->most - map->least);
        fill = ramp_colour(heat);
        ink = heat < 0.65 ? "#222" : "#fff";
    }
    char exact[NQUEENS_NUMBER_TEXT], label[LABEL];
    fprintf(out,
            "<g><title>row %d, column %d: %s</title>"
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\" stroke=\"#fff\"/>"
            "<text x=\"%d\" y=\"%d\" fill=\"%s\">%s</text></g>\n",
            row + 1, column + 1, nqueens_number_text(number, exact), column * SQUARE, row * SQUARE,
            SQUARE, SQUARE, fill, column * SQUARE + SQUARE / 2, row * SQUARE + SQUARE / 2 + 4, ink,
            label_of(map, count, label));
}

static void write_board(FILE *out, const heat_map *map)
{
    const int n = map->answer->result.n;
    fprintf(out, "<g transform=\"translate(%d %d)\" text-anchor=\"middle\">\n", MARGIN, HEADING);
    for (int i = 0; i < n; i++)
        fprintf(out,
                "<text x=\"%d\" y=\"-7\" fill=\"#555\">%d</text>"
                "<text x=\"-14\" y=\"%d\" fill=\"#555\">%d</text>\n",
                i * SQUARE + SQUARE / 2, i + 1, i * SQUARE + SQUARE / 2 + 4, i + 1);
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            write_square(out, map, row, column);
    fputs("</g>\n", out);
}

/* Returns where the next entry of the key goes. */
static int write_swatch(FILE *out, int x, unsigned colour, const char *label)
{
    fprintf(out,
            "<rect x=\"%d\" width=\"14\" height=\"14\" fill=\"#%06x\"/>"
            "<text x=\"%d\" y=\"11\">%s</text>\n",
            x, colour, x + 20, label);
    return x + 85;
}

static void write_key(FILE *out, const heat_map *map, int y)
{
    fprintf(out, "<g transform=\"translate(%d %d)\">\n", MARGIN, y);
    int x = 0;
    if (map->least < map->most) {
        fputs("<linearGradient id=\"ramp\">", out);
        for (int stop = 0; stop < STOPS; stop++)
            fprintf(out, "<stop offset=\"%d%%\" stop-color=\"#%06x\"/>", 100 * stop / (STOPS - 1),
                    RAMP[stop]);
        char least[LABEL], most[LABEL];
        fprintf(out,
                "</linearGradient>\n<rect width=\"%d\" height=\"14\" fill=\"url(#ramp)\"/>"
                "<text y=\"30\">%s</text><text x=\"%d\" y=\"30\" text-anchor=\"end\">%s</text>\n",
                KEY_BAR, label_of(map, map->least, least), KEY_BAR, label_of(map, map->most, most));
        x = KEY_BAR + 30;
    }
    if (map->has_never)
        x = write_swatch(out, x, NEVER, "in none");
    if (map->has_always)
        write_swatch(out, x, ALWAYS, "in all");
    fputs("</g>\n", out);
}

static bool write_picture(FILE *out, const void *answer)
{
    const heat_map map = survey(answer);
    const int n = map.answer->result.n, side = n * SQUARE;
    const int width = (int)fmax(side + 2 * MARGIN, LEAST_WIDTH), height = HEADING + side + KEY;
    char total[NQUEENS_NUMBER_TEXT];
    fprintf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
        "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"12\" "
        "fill=\"#222\">\n<title>The %d-queens problem, counted by square</title>\n"
        "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
        "<text x=\"%d\" y=\"34\" font-size=\"18\" font-weight=\"bold\">N=%d: %s solution%s</text>\n"
        "<text x=\"%d\" y=\"55\" fill=\"#555\">Each square shows %s of them have a queen there."
        "</text>\n",
        width, height, width, height, n, MARGIN, n,
        nqueens_number_text(map.answer->result.total, total), map.total == 1 ? "" : "s", MARGIN,
        map.as_shares ? "what share" : "how many");
    write_board(out, &map);
    write_key(out, &map, HEADING + side + 20);
    fputs("</svg>\n", out);
    return true;
}

bool heat_map_write(const output *file, const nqueens_answer *answer)
{
    return count_output_write(file, write_picture, answer);
}
