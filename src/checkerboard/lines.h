/* Sets of rows or of columns, and the slides that leave a colour's counts unchanged. */
#ifndef NQUEENS_CHECKERBOARD_LINES_H
#define NQUEENS_CHECKERBOARD_LINES_H

#include <stdbool.h>
#include <stdint.h>

enum { CHECKERBOARD_MAX_N = 30, MAX_HALF = CHECKERBOARD_MAX_N / 2 };
enum { EVEN, ODD };

/* Bit i of half[parity] is line 2 * i + parity. */
typedef struct line_set {
    uint16_t half[2];
} line_set;

static inline line_set lines_of(unsigned even, unsigned odd)
{
    return (line_set){{(uint16_t)even, (uint16_t)odd}};
}

static inline uint32_t lines_key(line_set set)
{
    return (uint32_t)set.half[ODD] << 16 | set.half[EVEN];
}

/* ---- One half ---------------------------------------------------------------------------- */

/* How many lines of that parity the board has. */
static inline int half_width(int n, int parity) { return (n + 1 - parity) / 2; }

static inline unsigned half_full(int width) { return (1U << width) - 1; }

/* The lines of that parity among the bits of a board's row. */
static inline uint16_t half_of(uint32_t lines, int parity)
{
    uint32_t set = lines >> parity & 0x55555555;
    set = (set | set >> 1) & 0x33333333;
    set = (set | set >> 2) & 0x0f0f0f0f;
    set = (set | set >> 4) & 0x00ff00ff;
    return (uint16_t)(set | set >> 8);
}

/* The lowest member, and one past the highest. Both are 0 for the empty set. */
static inline int half_start(unsigned set) { return set ? __builtin_ctz(set) : 0; }
static inline int half_end(unsigned set) { return set ? 32 - __builtin_clz(set) : 0; }

static inline unsigned half_mirrored(unsigned set, int width)
{
    set = (set & 0x5555) << 1 | (set >> 1 & 0x5555);
    set = (set & 0x3333) << 2 | (set >> 2 & 0x3333);
    set = (set & 0x0f0f) << 4 | (set >> 4 & 0x0f0f);
    set = (set & 0x00ff) << 8 | set >> 8;
    return set >> (16 - width);
}

/* The set slid down to line 0, and the mirror image of that. */
static inline unsigned half_forward(unsigned set) { return set >> half_start(set); }
static inline unsigned half_backward(unsigned set) { return half_mirrored(set, half_end(set)); }

/* Row sets of one shape share their tables. */
static inline unsigned half_shape(unsigned set)
{
    const unsigned forward = half_forward(set);
    const unsigned backward = half_backward(set);
    return forward < backward ? forward : backward;
}

/* ---- Both halves ------------------------------------------------------------------------- */

static inline line_set lines_complement(line_set set, int n)
{
    return lines_of(set.half[EVEN] ^ half_full(half_width(n, EVEN)),
                    set.half[ODD] ^ half_full(half_width(n, ODD)));
}

static inline bool lines_fit(line_set set, int n)
{
    return !(set.half[EVEN] >> half_width(n, EVEN)) && !(set.half[ODD] >> half_width(n, ODD));
}

/* Slid up by twice `steps` lines, so that every line keeps its parity. */
static inline line_set lines_raised(line_set set, int steps)
{
    return lines_of((unsigned)set.half[EVEN] << steps, (unsigned)set.half[ODD] << steps);
}

/* Slid down as far as parity allows: to line 0 or 1. */
static inline line_set lines_lowered(line_set set)
{
    const int steps = half_start(set.half[EVEN] | set.half[ODD]);
    return lines_of((unsigned)set.half[EVEN] >> steps, (unsigned)set.half[ODD] >> steps);
}

/* Orders a set and its reflection. The lower is the one whose half of that parity reads forward. */
static inline uint64_t lines_order(line_set set, int parity)
{
    return (uint64_t)half_forward(set.half[parity]) << 32 | lines_key(set);
}

/* Reflected so that every line keeps its parity, and lowered. It may overhang the board. */
static inline line_set lines_reflected(line_set set)
{
    return lines_lowered(
        lines_of(half_mirrored(set.half[EVEN], 16), half_mirrored(set.half[ODD], 15)));
}

#endif
