/* ../portable/bits.h says what each primitive does. */
#ifndef NQUEENS_SIMD_BITS_H
#define NQUEENS_SIMD_BITS_H

#include <immintrin.h>
#include <stdint.h>

typedef uint64_t bits __attribute__((vector_size(32), may_alias));
typedef uint32_t cells __attribute__((vector_size(32), may_alias));

/* A byte popcount takes two table look-ups here. */
enum { RARE_FROM_SPARSENESS = 29, JOINS_FROM_SPARSENESS = 37, JOINS_FROM_QUEENS = 13 };
enum { SHUFFLES_BYTES = 1 };

#define BOTH(operation, x, y) ((bits)_mm256_##operation((__m256i)(x), (__m256i)(y)))

static inline bits bits_load(const void *from) { return (bits)_mm256_loadu_si256(from); }
static inline bits bits_splat(uint32_t cell) { return (bits)((cells){0} + cell); }

static inline bits bytes_popcount(bits x)
{
    const uint64_t nibbles = 0x0f0f0f0f0f0f0f0f;
    const bits table = {0x0302020102010100, 0x0403030203020201, 0x0302020102010100,
                        0x0403030203020201};
    return BOTH(shuffle_epi8, table, x & nibbles) + BOTH(shuffle_epi8, table, x >> 4 & nibbles);
}

static inline bits bytes_add_saturated(bits x, bits y) { return BOTH(adds_epu8, x, y); }
static inline bits bytes_join_full(bits x, bits y) { return BOTH(max_epu8, x, y); }

static inline int bytes_any_full(bits x)
{
    return _mm256_movemask_epi8((__m256i)BOTH(cmpeq_epi8, x, ~(bits){0})) != 0;
}

static inline bits bytes_shuffle(bits x, bits order) { return BOTH(shuffle_epi8, x, order); }

static inline bits cells_running_sums(bits x)
{
    bits ones = bits_splat(0x01010101);
    __asm__("" : "+x"(ones)); /* or the compiler makes four shifts and adds of it */
    return BOTH(mullo_epi32, x, ones);
}

static inline bits runs_load(const void *const from[2])
{
    return (bits)_mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128(from[0])),
                                         _mm_loadu_si128(from[1]), 1);
}

static inline bits runs_repeat(const void *from)
{
    return (bits)_mm256_broadcastsi128_si256(_mm_loadu_si128(from));
}

static inline bits runs_add_to_counts(uint16_t *const to[2], bits x)
{
    const bits spread = (bits)_mm256_permute4x64_epi64((__m256i)x, 0xd8);
    const bits zero = {0};
    const bits first = BOTH(unpacklo_epi8, spread, zero) + bits_load(to[0]);
    _mm256_storeu_si256((void *)to[0], (__m256i)first);
    const bits second = BOTH(unpackhi_epi8, spread, zero) + bits_load(to[1]);
    _mm256_storeu_si256((void *)to[1], (__m256i)second);
    return first | second;
}

/* Packing saturates, so what is not 0 stays so. */
static inline unsigned four_not_zero(bits a, bits b, bits c, bits d)
{
    const bits packed = BOTH(packs_epi16, BOTH(packs_epi32, a, b), BOTH(packs_epi32, c, d));
    const unsigned zero = (unsigned)_mm256_movemask_ps((__m256)((cells)packed == 0));
    return (zero & zero >> 4) ^ 0xf;
}

static inline bits runs_add_pairs(bits x, bits y)
{
    return (bits)_mm256_blend_epi32((__m256i)x, (__m256i)y, 0xf0) +
           (bits)_mm256_permute2x128_si256((__m256i)x, (__m256i)y, 0x21);
}

static inline cells cells_widen_counts(const uint16_t *from)
{
    return (cells)_mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)from));
}

static inline bits bytes_zip_low(bits x, bits y) { return BOTH(unpacklo_epi8, x, y); }
static inline bits bytes_zip_high(bits x, bits y) { return BOTH(unpackhi_epi8, x, y); }

static inline cells cells_widen(const uint8_t *from)
{
    return (cells)_mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)from));
}

static inline bits cells_multiply_pairs(cells x, cells y)
{
    return BOTH(mul_epu32, x, y) + BOTH(mul_epu32, (bits)x >> 32, (bits)y >> 32);
}

static inline void cells_transpose(cells rows[8], int height, int width)
{
    (void)height, (void)width;
    bits twos[8];
    bits fours[8];
    for (int i = 0; i < 8; i += 2) {
        twos[i] = BOTH(unpacklo_epi32, rows[i], rows[i + 1]);
        twos[i + 1] = BOTH(unpackhi_epi32, rows[i], rows[i + 1]);
    }
    for (int i = 0; i < 8; i += 2) {
        const int from = i / 4 * 4 + i / 2 % 2;
        fours[i] = BOTH(unpacklo_epi64, twos[from], twos[from + 2]);
        fours[i + 1] = BOTH(unpackhi_epi64, twos[from], twos[from + 2]);
    }
    for (int i = 0; i < 4; i++) {
        rows[i] = (cells)_mm256_permute2x128_si256((__m256i)fours[i], (__m256i)fours[i + 4], 0x20);
        rows[i + 4] =
            (cells)_mm256_permute2x128_si256((__m256i)fours[i], (__m256i)fours[i + 4], 0x31);
    }
}

static inline unsigned words_without(bits x, uint64_t mask)
{
    return (unsigned)_mm256_movemask_pd((__m256d)((x & mask) == 0));
}

static inline unsigned words_not_zero(bits x) { return words_without(x, UINT64_MAX) ^ 0xf; }

static inline unsigned words_keep(uint64_t *to, bits x, unsigned chosen)
{
    /* By choice, the cells of the chosen words. */
    static const cells orders[16] = {{0},
                                     {0, 1},
                                     {2, 3},
                                     {0, 1, 2, 3},
                                     {4, 5},
                                     {0, 1, 4, 5},
                                     {2, 3, 4, 5},
                                     {0, 1, 2, 3, 4, 5},
                                     {6, 7},
                                     {0, 1, 6, 7},
                                     {2, 3, 6, 7},
                                     {0, 1, 2, 3, 6, 7},
                                     {4, 5, 6, 7},
                                     {0, 1, 4, 5, 6, 7},
                                     {2, 3, 4, 5, 6, 7},
                                     {0, 1, 2, 3, 4, 5, 6, 7}};
    _mm256_storeu_si256((void *)to, (__m256i)BOTH(permutevar8x32_epi32, x, orders[chosen]));
    return (unsigned)__builtin_popcount(chosen);
}

#endif
