/* ../portable/bits.h says what each primitive does. */
#ifndef NQUEENS_SIMD_BITS_H
#define NQUEENS_SIMD_BITS_H

#include <arm_neon.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t bits __attribute__((vector_size(16), may_alias));
typedef uint32_t cells __attribute__((vector_size(16), may_alias));

/* Joins start as with AVX2, whose vectors are twice as wide but count bits more slowly. A byte
 * popcount is one instruction here, so a rare tally never pays. */
enum { RARE_FROM_SPARSENESS = 999, JOINS_FROM_SPARSENESS = 35, JOINS_FROM_QUEENS = 13 };
enum { SHUFFLES_BYTES = 1 };

#define BOTH(operation, x, y) ((bits)operation((uint8x16_t)(x), (uint8x16_t)(y)))

static inline bits bits_load(const void *from) { return (bits)vld1q_u8(from); }
static inline bits bits_splat(uint32_t cell) { return (bits)vdupq_n_u32(cell); }

static inline bits bytes_popcount(bits x) { return (bits)vcntq_u8((uint8x16_t)x); }
static inline bits bytes_add_saturated(bits x, bits y) { return BOTH(vqaddq_u8, x, y); }
static inline bits bytes_join_full(bits x, bits y) { return BOTH(vmaxq_u8, x, y); }
static inline int bytes_any_full(bits x) { return vmaxvq_u8((uint8x16_t)x) == 0xff; }
static inline unsigned four_not_zero(bits a, bits b, bits c, bits d)
{
    const uint32x4_t most = vpmaxq_u32(vpmaxq_u32((uint32x4_t)a, (uint32x4_t)b),
                                       vpmaxq_u32((uint32x4_t)c, (uint32x4_t)d));
    return vaddvq_u32(vtstq_u32(most, most) & (uint32x4_t){1, 2, 4, 8});
}

static inline bits bytes_zip_low(bits x, bits y) { return BOTH(vzip1q_u8, x, y); }
static inline bits bytes_zip_high(bits x, bits y) { return BOTH(vzip2q_u8, x, y); }

static inline cells cells_widen(const uint8_t *from)
{
    uint32_t four;
    memcpy(&four, from, sizeof four);
    return (cells)vmovl_u16(vget_low_u16(vmovl_u8(vcreate_u8(four))));
}

static inline cells cells_widen_counts(const uint16_t *from)
{
    return (cells)vmovl_u16(vld1_u16(from));
}

static inline bits cells_running_sums(bits x) { return (bits)((cells)x * 0x01010101); }
static inline bits bytes_shuffle(bits x, bits order) { return BOTH(vqtbl1q_u8, x, order); }
static inline bits runs_load(const void *const from[1]) { return bits_load(from[0]); }
static inline bits runs_repeat(const void *from) { return bits_load(from); }
static inline bits runs_add_pairs(bits x, bits y) { return x + y; }

static inline bits runs_add_to_counts(uint16_t *const to[1], bits x)
{
    const uint16x8_t low = vaddw_u8(vld1q_u16(to[0]), vget_low_u8((uint8x16_t)x));
    const uint16x8_t high = vaddw_high_u8(vld1q_u16(to[0] + 8), (uint8x16_t)x);
    vst1q_u16(to[0], low);
    vst1q_u16(to[0] + 8, high);
    return (bits)vorrq_u16(low, high);
}

static inline bits cells_multiply_pairs(cells x, cells y)
{
    const uint64x2_t low = vmull_u32(vget_low_u32((uint32x4_t)x), vget_low_u32((uint32x4_t)y));
    return (bits)vmlal_high_u32(low, (uint32x4_t)x, (uint32x4_t)y);
}

static inline void cells_transpose(cells rows[4], int height, int width)
{
    (void)height, (void)width;
    const uint32x4x4_t columns = vld4q_u32((const uint32_t *)rows);
    for (int i = 0; i < 4; i++)
        rows[i] = (cells)columns.val[i];
}

static inline unsigned words_not_zero(bits x)
{
    return (unsigned)vaddvq_u64((uint64x2_t)((bits)(x != 0) & (bits){1, 2}));
}

static inline unsigned words_without(bits x, uint64_t mask) { return words_not_zero(x & mask) ^ 3; }

static inline unsigned words_keep(uint64_t *to, bits x, unsigned chosen)
{
    to[0] = x[0];
    to[chosen & 1] = x[1];
    return (chosen & 1) + (chosen >> 1);
}

#endif
