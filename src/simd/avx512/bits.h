/* ../portable/bits.h says what each primitive does. */
#ifndef NQUEENS_SIMD_BITS_H
#define NQUEENS_SIMD_BITS_H

#include <immintrin.h>
#include <stdint.h>

typedef uint64_t bits __attribute__((vector_size(64), may_alias));
typedef uint32_t cells __attribute__((vector_size(64), may_alias));

#define BOTH(operation, x, y) ((bits)_mm512_##operation((__m512i)(x), (__m512i)(y)))

static inline bits bits_load(const void *from) { return (bits)_mm512_loadu_si512(from); }
static inline bits bits_splat(uint32_t cell) { return (bits)((cells){0} + cell); }

enum { SHUFFLES_BYTES = 1 };

#ifdef __AVX512BITALG__
/* A byte popcount is one instruction here, so a rare tally never pays, and tallying stays ahead of
 * the join for longer. */
enum { RARE_FROM_SPARSENESS = 999, JOINS_FROM_SPARSENESS = 37, JOINS_FROM_QUEENS = 16 };

static inline bits bytes_popcount(bits x) { return (bits)_mm512_popcnt_epi8((__m512i)x); }
#else
/* A byte popcount takes two table look-ups, as with AVX2. */
enum { RARE_FROM_SPARSENESS = 29, JOINS_FROM_SPARSENESS = 37, JOINS_FROM_QUEENS = 13 };

static inline bits bytes_popcount(bits x)
{
    const uint64_t nibbles = 0x0f0f0f0f0f0f0f0f;
    const __m512i table = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    return BOTH(shuffle_epi8, table, x & nibbles) + BOTH(shuffle_epi8, table, x >> 4 & nibbles);
}
#endif

static inline bits bytes_add_saturated(bits x, bits y) { return BOTH(adds_epu8, x, y); }
static inline bits bytes_join_full(bits x, bits y) { return BOTH(max_epu8, x, y); }

static inline int bytes_any_full(bits x)
{
    return _mm512_cmpeq_epi8_mask((__m512i)x, _mm512_set1_epi8(-1)) != 0;
}

/* Packing saturates, so what is not 0 stays so. */
static inline unsigned four_not_zero(bits a, bits b, bits c, bits d)
{
    const bits packed = BOTH(packs_epi16, BOTH(packs_epi32, a, b), BOTH(packs_epi32, c, d));
    unsigned runs = _mm512_test_epi32_mask((__m512i)packed, (__m512i)packed);
    runs |= runs >> 8;
    return (runs | runs >> 4) & 0xf;
}

static inline bits bytes_zip_low(bits x, bits y) { return BOTH(unpacklo_epi8, x, y); }
static inline bits bytes_zip_high(bits x, bits y) { return BOTH(unpackhi_epi8, x, y); }

static inline cells cells_widen(const uint8_t *from)
{
    return (cells)_mm512_cvtepu8_epi32(_mm_loadu_si128((const void *)from));
}

static inline cells cells_widen_counts(const uint16_t *from)
{
    return (cells)_mm512_cvtepu16_epi32(_mm256_loadu_si256((const void *)from));
}

static inline bits cells_running_sums(bits x) { return (bits)((cells)x * 0x01010101); }
static inline bits bytes_shuffle(bits x, bits order) { return BOTH(shuffle_epi8, x, order); }

static inline bits runs_repeat(const void *from)
{
    return (bits)_mm512_broadcast_i32x4(_mm_loadu_si128(from));
}

static inline bits runs_load(const void *const from[4])
{
    __m512i runs = _mm512_castsi128_si512(_mm_loadu_si128(from[0]));
    runs = _mm512_inserti32x4(runs, _mm_loadu_si128(from[1]), 1);
    runs = _mm512_inserti32x4(runs, _mm_loadu_si128(from[2]), 2);
    return (bits)_mm512_inserti32x4(runs, _mm_loadu_si128(from[3]), 3);
}

static inline bits runs_add_pairs(bits x, bits y)
{
    return (bits)_mm512_shuffle_i64x2((__m512i)x, (__m512i)y, 0x88) +
           (bits)_mm512_shuffle_i64x2((__m512i)x, (__m512i)y, 0xdd);
}

static inline __m256i add_to_counts(uint16_t *to, __m256i more)
{
    const __m256i sums = _mm256_add_epi16(more, _mm256_loadu_si256((const void *)to));
    _mm256_storeu_si256((void *)to, sums);
    return sums;
}

static inline bits runs_add_to_counts(uint16_t *const to[4], bits x)
{
    const __m512i wide[2] = {_mm512_cvtepu8_epi16(_mm512_castsi512_si256((__m512i)x)),
                             _mm512_cvtepu8_epi16(_mm512_extracti64x4_epi64((__m512i)x, 1))};
    __m256i seen = add_to_counts(to[0], _mm512_castsi512_si256(wide[0]));
    seen |= add_to_counts(to[1], _mm512_extracti64x4_epi64(wide[0], 1));
    seen |= add_to_counts(to[2], _mm512_castsi512_si256(wide[1]));
    seen |= add_to_counts(to[3], _mm512_extracti64x4_epi64(wide[1], 1));
    return (bits)_mm512_inserti64x4(_mm512_setzero_si512(), seen, 0);
}

static inline bits cells_multiply_pairs(cells x, cells y)
{
    return BOTH(mul_epu32, x, y) + BOTH(mul_epu32, (bits)x >> 32, (bits)y >> 32);
}

static inline __attribute__((always_inline)) void cells_transpose(cells rows[16], int height,
                                                                  int width)
{
    const cells low = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
    const cells high = low + 8;
    const int count = height * width / 16;
    /* Both compilers unroll only loops whose bounds they see before inlining. */
#pragma GCC unroll 4
    for (int step = 0; step < 4; step++) {
        cells zipped[16];
#pragma GCC unroll 16
        for (int i = 0; i < 16; i++)
            if (i < count)
                zipped[i] = (cells)_mm512_permutex2var_epi32((__m512i)rows[i / 2],
                                                             (__m512i)(i % 2 ? high : low),
                                                             (__m512i)rows[(i + count) / 2]);
#pragma GCC unroll 16
        for (int i = 0; i < 16; i++)
            if (i < count && 1 << step < height)
                rows[i] = zipped[i];
    }
}

static inline unsigned words_not_zero(bits x)
{
    return _mm512_test_epi64_mask((__m512i)x, (__m512i)x);
}

static inline unsigned words_without(bits x, uint64_t mask)
{
    return _mm512_testn_epi64_mask((__m512i)x, _mm512_set1_epi64((int64_t)mask));
}

/* Compressing straight to memory is very slow on Zen 4. Merging into x itself spares the false
 * dependency that the zeroing form has there. */
static inline unsigned words_keep(uint64_t *to, bits x, unsigned chosen)
{
    _mm512_storeu_si512(to, _mm512_mask_compress_epi64((__m512i)x, (__mmask8)chosen, (__m512i)x));
    return (unsigned)__builtin_popcount(chosen);
}

#endif
