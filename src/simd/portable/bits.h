/* The checkerboard engine's primitives, in the compiler's own vectors. The other instruction
 * sets follow the contracts here. Words are little-endian. */
#ifndef NQUEENS_SIMD_BITS_H
#define NQUEENS_SIMD_BITS_H

#include <stdint.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "byte i of a vector has bits 8i and up");

/* One vector, seen as 64-bit words, as 32-bit cells, or as bytes. */
typedef uint64_t bits __attribute__((vector_size(16), may_alias));
typedef uint32_t cells __attribute__((vector_size(16), may_alias));
typedef uint8_t bytes __attribute__((vector_size(16), may_alias));

/* Where each of the engine's methods starts to pay. The dearer a byte popcount is, the sooner that
 * comes. Not every CPU has an instruction for bytes_shuffle. */
enum { RARE_FROM_SPARSENESS = 26, JOINS_FROM_SPARSENESS = 35, JOINS_FROM_QUEENS = 13 };
enum { SHUFFLES_BYTES = 0 };

#ifdef __clang__
#define SHUFFLE(type, x, y, ...) __builtin_shufflevector((type)(x), (type)(y), __VA_ARGS__)
#else
#define SHUFFLE(type, x, y, ...) __builtin_shuffle((type)(x), (type)(y), (type){__VA_ARGS__})
#endif

/* From any address. */
static inline bits bits_load(const void *from)
{
    bits x;
    memcpy(&x, from, sizeof x);
    return x;
}

static inline bits bits_splat(uint32_t cell) { return (bits)((cells){0} + cell); }

static inline bits bytes_popcount(bits x)
{
    x -= x >> 1 & 0x5555555555555555;
    x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
    return (x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f;
}

static inline bits bytes_add_saturated(bits x, bits y)
{
    const bytes sum = (bytes)x + (bytes)y;
    return (bits)sum | (bits)(sum < (bytes)x);
}

/* Keeps every 0xff of both; the other bytes are anything below that. */
static inline bits bytes_join_full(bits x, bits y) { return x | (bits)((bytes)y == 0xff); }

static inline int bytes_any_full(bits x)
{
    const bits full = (bits)((bytes)x == 0xff);
    return (full[0] | full[1]) != 0;
}

/* Interleaves the low, or the high, halves of each run of 16 bytes. */
static inline bits bytes_zip_low(bits x, bits y)
{
    return (bits)SHUFFLE(bytes, x, y, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

static inline bits bytes_zip_high(bits x, bits y)
{
    return (bits)SHUFFLE(bytes, x, y, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/* A cell from each of as many bytes. */
static inline cells cells_widen(const uint8_t *from)
{
    uint32_t four;
    memcpy(&four, from, sizeof four);
    const bits zero = {0};
    return (cells)bytes_zip_low(bytes_zip_low((bits)(cells){four}, zero), zero);
}

/* A cell from each of as many 16-bit counts. */
static inline cells cells_widen_counts(const uint16_t *from)
{
    typedef uint16_t counts __attribute__((vector_size(16)));
    uint64_t four;
    memcpy(&four, from, sizeof four);
    const bits low = {four};
    const bits zero = {0};
    return (cells)SHUFFLE(counts, low, zero, 0, 8, 1, 9, 2, 10, 3, 11);
}

/* Each byte plus those before it in its cell. No sum may pass 255. */
static inline bits cells_running_sums(bits x) { return (bits)((cells)x * 0x01010101); }

/* A run is 16 bytes of a vector. Each byte of `order` names a byte of the same run of `x`, or is
 * 0xff for a 0. */
static inline bits bytes_shuffle(bits x, bits order)
{
    bytes shuffled = {0};
    for (int i = 0; i < 16; i++)
        shuffled[i] = ((bytes)order)[i] < 16 ? ((bytes)x)[((bytes)order)[i]] : 0;
    return (bits)shuffled;
}

/* Each run from an address of its own, or all from the same. */
static inline bits runs_load(const void *const from[1]) { return bits_load(from[0]); }
static inline bits runs_repeat(const void *from) { return bits_load(from); }

/* Of the runs of x and then y: the first plus the second, the third plus the fourth, and so on. */
static inline bits runs_add_pairs(bits x, bits y) { return x + y; }

/* Adds each run's bytes to 16 counts, one run after another. No count may overflow. Returns a
 * vector of counts that has every bit of the sums. */
static inline bits runs_add_to_counts(uint16_t *const to[1], bits x)
{
    const bits zero = {0};
    const bits low = bytes_zip_low(x, zero) + bits_load(to[0]);
    const bits high = bytes_zip_high(x, zero) + bits_load(to[0] + 8);
    memcpy(to[0], &low, sizeof low);
    memcpy(to[0] + 8, &high, sizeof high);
    return low | high;
}

/* A bit for each vector that is not 0. */
static inline unsigned four_not_zero(bits a, bits b, bits c, bits d)
{
    const bits ab = SHUFFLE(bits, a, b, 0, 2) | SHUFFLE(bits, a, b, 1, 3);
    const bits cd = SHUFFLE(bits, c, d, 0, 2) | SHUFFLE(bits, c, d, 1, 3);
    const cells any = SHUFFLE(cells, ab, cd, 0, 2, 4, 6) | SHUFFLE(cells, ab, cd, 1, 3, 5, 7);
    const bits places = (bits)((cells)(any != 0) & (cells){1, 2, 4, 8});
    const uint64_t both = places[0] | places[1];
    return (unsigned)(both | both >> 32);
}

/* Words that add up to the sum of the cells' products. The first factors are below 2^16. */
static inline bits cells_multiply_pairs(cells x, cells y)
{
    const bits low = (bits)(x * (y & 0xffff));
    const bits high = (bits)(x * (y >> 16));
    return (low & UINT32_MAX) + (low >> 32) + (((high & UINT32_MAX) + (high >> 32)) << 16);
}

/* The vectors hold a matrix, row by row. Both sides are as long as a vector; only where that
 * has over 8 cells may one side be 8. */
static inline void cells_transpose(cells rows[4], int height, int width)
{
    (void)height, (void)width;
    for (int step = 0; step < 2; step++) {
        const cells zipped[4] = {SHUFFLE(cells, rows[0], rows[2], 0, 4, 1, 5),
                                 SHUFFLE(cells, rows[0], rows[2], 2, 6, 3, 7),
                                 SHUFFLE(cells, rows[1], rows[3], 0, 4, 1, 5),
                                 SHUFFLE(cells, rows[1], rows[3], 2, 6, 3, 7)};
        for (int i = 0; i < 4; i++)
            rows[i] = zipped[i];
    }
}

/* These two return a bit for each word that passes. */
static inline unsigned words_not_zero(bits x) { return (x[0] != 0) + 2U * (x[1] != 0); }

static inline unsigned words_without(bits x, uint64_t mask)
{
    return !(x[0] & mask) + 2U * !(x[1] & mask);
}

/* Stores the chosen words side by side, and returns how many. May write a whole vector. */
static inline unsigned words_keep(uint64_t *to, bits x, unsigned chosen)
{
    to[0] = x[0];
    to[chosen & 1] = x[1];
    return (chosen & 1) + (chosen >> 1);
}

#endif
