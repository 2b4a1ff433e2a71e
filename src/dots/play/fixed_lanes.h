/* Vectors of 16-bit integers, as wide as the including file is compiled for. A test may define
 * PORTABLE_LANES, to get the plain definitions, which say what each operation must give. */
#ifndef DOTS_PLAY_FIXED_LANES_H
#define DOTS_PLAY_FIXED_LANES_H

#include "base/inline.h"
#include "dots/solve/bounds.h"

#include <stdint.h>

#if defined(PORTABLE_LANES)
#define VECTOR_BYTES 16
#elif defined(__AVX512VNNI__) && defined(__AVX512BW__)
#define VECTOR_BYTES 64
#define X86(operation) _mm512_##operation
#define X86_VECTOR __m512i
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#define X86(operation) _mm256_##operation
#define X86_VECTOR __m256i
#elif defined(__SSE2__)
#define VECTOR_BYTES 16
#define X86(operation) _mm_##operation
#define X86_VECTOR __m128i
#else
#define VECTOR_BYTES 16
#endif

typedef int16_t Shorts __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t Sums __attribute__((vector_size(VECTOR_BYTES)));

/* Sums wrap round, where signed ones would be undefined. */
typedef uint32_t WrappingSums __attribute__((vector_size(VECTOR_BYTES)));

enum { SHORT_LANES = VECTOR_BYTES / 2, SUM_LANES = VECTOR_BYTES / 4 };

INLINE Sums sums_add(Sums a, Sums b) { return (Sums)((WrappingSums)a + (WrappingSums)b); }

#if defined(X86)
#include <immintrin.h>

#define X86_OF(operation, a, b) X86(operation)((X86_VECTOR)(a), (X86_VECTOR)(b))

INLINE Shorts shorts_add(Shorts a, Shorts b) { return (Shorts)X86_OF(adds_epi16, a, b); }
INLINE Shorts shorts_rectify(Shorts a) { return (Shorts)X86_OF(max_epi16, a, (Shorts){0}); }
INLINE Shorts shorts_pack(Sums low, Sums high) { return (Shorts)X86_OF(packs_epi32, low, high); }

INLINE Shorts shorts_scale(Shorts a, Shorts b) {
#ifdef __SSSE3__
    return (Shorts)X86_OF(mulhrs_epi16, a, b);
#else
    __m128i high = X86_OF(mulhi_epi16, a, b), low = X86_OF(mullo_epi16, a, b);
    return (Shorts)_mm_add_epi16(_mm_add_epi16(high, high),
                                 _mm_avg_epu16(_mm_srli_epi16(low, 14), _mm_setzero_si128()));
#endif
}

INLINE Sums sums_add_pairs(Sums sums, Shorts a, Shorts b) {
#if VECTOR_BYTES == 64
    return (Sums)_mm512_dpwssd_epi32((__m512i)sums, (__m512i)a, (__m512i)b);
#else
    return sums_add(sums, (Sums)X86_OF(madd_epi16, a, b));
#endif
}

#elif defined(__wasm_simd128__) && !defined(PORTABLE_LANES)
#include <wasm_simd128.h>

#define WASM_OF(operation, a, b) wasm_##operation((v128_t)(a), (v128_t)(b))

INLINE Shorts shorts_add(Shorts a, Shorts b) { return (Shorts)WASM_OF(i16x8_add_sat, a, b); }
INLINE Shorts shorts_rectify(Shorts a) { return (Shorts)WASM_OF(i16x8_max, a, (Shorts){0}); }
INLINE Shorts shorts_scale(Shorts a, Shorts b) { return (Shorts)WASM_OF(i16x8_q15mulr_sat, a, b); }

INLINE Shorts shorts_pack(Sums low, Sums high) {
    return (Shorts)WASM_OF(i16x8_narrow_i32x4, low, high);
}

INLINE Sums sums_add_pairs(Sums sums, Shorts a, Shorts b) {
    return sums_add(sums, (Sums)WASM_OF(i32x4_dot_i16x8, a, b));
}

#else

INLINE int16_t saturated(int value) {
    return (int16_t)greater(INT16_MIN, lesser(value, INT16_MAX));
}

INLINE Shorts shorts_add(Shorts a, Shorts b) {
    for (int lane = 0; lane < SHORT_LANES; lane++) a[lane] = saturated(a[lane] + b[lane]);
    return a;
}

INLINE Shorts shorts_rectify(Shorts a) { return a & (a > 0); }

/* The product in 32768ths, rounded. The two may not both be -32768. */
INLINE Shorts shorts_scale(Shorts a, Shorts b) {
    for (int lane = 0; lane < SHORT_LANES; lane++)
        a[lane] = (int16_t)((a[lane] * b[lane] + (1 << 14)) >> 15);
    return a;
}

/* Four lanes of each by turns. */
INLINE Shorts shorts_pack(Sums low, Sums high) {
    Shorts packed;
    for (int lane = 0; lane < SUM_LANES; lane++) {
        packed[lane] = saturated(low[lane]);
        packed[lane + SUM_LANES] = saturated(high[lane]);
    }
    return packed;
}

/* Adds to each sum the products of the two lanes that lie in its place. */
INLINE Sums sums_add_pairs(Sums sums, Shorts a, Shorts b) {
    Sums first_a = (Sums)((WrappingSums)a << 16) >> 16,
         first_b = (Sums)((WrappingSums)b << 16) >> 16;
    return sums_add(sums_add(sums, first_a * first_b), ((Sums)a >> 16) * ((Sums)b >> 16));
}

#endif
#endif
