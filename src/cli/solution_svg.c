#include "cli/solution_svg.h"

#include "cli/cli.h"

#include <math.h>

/* In the picture's own units. */
enum { SQUARE = 100, FRAME = 14, GAP = 70 };

enum { PIXELS_PER_SQUARE = 60, MAX_PIXELS = 1920 };

static const char SHAPES[] =
    "<g id=\"queen\" stroke=\"#1c1a19\" stroke-width=\"2.5\" stroke-linejoin=\"round\">\n"
    "<path d=\"M28 71 15 31 31 53 32 22 43 51 50 18 57 51 68 22 69 53 85 31 72 71Z\"/>\n"
    "<circle cx=\"14\" cy=\"28\" r=\"4.5\"/><circle cx=\"31.5\" cy=\"19\" r=\"4.5\"/>"
    "<circle cx=\"50\" cy=\"15\" r=\"4.5\"/><circle cx=\"68.5\" cy=\"19\" r=\"4.5\"/>"
    "<circle cx=\"86\" cy=\"28\" r=\"4.5\"/>\n"
    "<path d=\"M28 71Q50 66 72 71L70 77Q76 81 77 87Q50 92 23 87Q24 81 30 77Z\"/>\n"
    "<path d=\"M31 70Q50 65.5 69 70M31 78.5Q50 74.5 69 78.5\" fill=\"none\" "
    "stroke=\"#f6ead2\" stroke-linecap=\"round\"/>\n"
    "</g>\n"
    "<path id=\"blocked\" d=\"M30 30 70 70M70 30 30 70\" stroke=\"#5a4231\" stroke-width=\"8\" "
    "stroke-linecap=\"round\"/>\n";

static void place(const char *shape, int row, int column, const char *style)
{
    cli_print("<use xlink:href=\"#%s\" x=\"%d\" y=\"%d\"%s/>\n", shape, column * SQUARE,
              row * SQUARE, style);
}

/* The dark squares are one path: a stripe on every other row and every other column, left
 * unfilled where two cross. */
static void define_board(int n, const nqueens_grid *given)
{
    const int side = n * SQUARE;
    cli_print("<g id=\"board\">\n"
              "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"#5a4231\"/>\n"
              "<rect width=\"%d\" height=\"%d\" fill=\"#f6ead2\"/>\n"
              "<path fill=\"#c9a073\" fill-rule=\"evenodd\" d=\"",
              -FRAME, -FRAME, side + 2 * FRAME, side + 2 * FRAME, FRAME / 2, side, side);
    for (int at = SQUARE; at < side; at += 2 * SQUARE)
        cli_print("M0 %dh%dv%dH0ZM%d 0v%dh%dV0Z", at, side, SQUARE, at, side, SQUARE);
    cli_print("\"/>\n");
    for (int row = 0; given && row < n; row++)
        for (int column = 0; column < n; column++)
            if (nqueens_grid_has(given, (nqueens_square){row, column}, NQUEENS_BLOCKED))
                place("blocked", row, column, "");
    cli_print("</g>\n");
}

void svg_solutions(const int *columns, int count, int n, const nqueens_grid *given)
{
    /* About the shape of a slide, with the last row as full as it can be. */
    const int down = (int)ceil(count / ceil(sqrt(2.0 * count)));
    const int across = (count + down - 1) / down;
    const int pitch = n * SQUARE + 2 * FRAME + GAP;
    const int width = across * pitch - GAP;
    const int height = down * pitch - GAP;
    const double scale = fmin((double)PIXELS_PER_SQUARE / SQUARE, (double)MAX_PIXELS / width);

    cli_print(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "width=\"%.0f\" height=\"%.0f\" viewBox=\"%d %d %d %d\">\n"
        "<title>%d solution%s of the %d-queens problem</title>\n<defs>\n%s",
        width * scale, height * scale, -FRAME, -FRAME, width, height, count, count == 1 ? "" : "s",
        n, SHAPES);
    define_board(n, given);
    cli_print("</defs>\n");
    for (int i = 0; i < count; i++, columns += n) {
        cli_print("<g transform=\"translate(%d %d)\" fill=\"#1c1a19\">\n", i % across * pitch,
                  i / across * pitch);
        place("board", 0, 0, "");
        for (int row = 0; row < n; row++) {
            const nqueens_square square = {row, columns[row]};
            const bool fixed = given && nqueens_grid_has(given, square, NQUEENS_QUEEN);
            place("queen", row, square.column, fixed ? " fill=\"#c62f2b\"" : "");
        }
        cli_print("</g>\n");
    }
    cli_print("</svg>\n");
}
