/* Arithmetic on the network's rows, in the widest vectors that the including file is compiled for.
 * A test may set VECTOR_BYTES itself. */
#ifndef DOTS_PLAY_ROWS_H
#define DOTS_PLAY_ROWS_H

#include "base/inline.h"
#include "dots/play/network.h"

#if defined(__AVX512F__) && !defined(VECTOR_BYTES)
#include <immintrin.h>
#define VECTOR_BYTES 64
#define FUSED _mm512_fmadd_ps
#elif defined(__AVX2__) && defined(__FMA__) && !defined(VECTOR_BYTES)
#include <immintrin.h>
#define VECTOR_BYTES 32
#define FUSED _mm256_fmadd_ps
#else
#define FUSED(a, b, c) ((a) * (b) + (c))
#endif
#ifndef VECTOR_BYTES
#define VECTOR_BYTES 16
#endif

typedef float Vector __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t Mask __attribute__((vector_size(VECTOR_BYTES)));

enum {
    LANES = VECTOR_BYTES / sizeof(float),
    PARTS = WIDTH / LANES,
    TILE = 12 / PARTS /* rows whose sums fit in registers together */
};

#define PART(row, part) (((Vector *)(row)->at)[part])
#define SPLAT(number) ((number) - (Vector){0})
#define EACH_PART(part) _Pragma("GCC unroll 8") for (int(part) = 0; (part) < PARTS; (part)++)

INLINE void row_add(Row *sum, const Row *row) { EACH_PART(p) PART(sum, p) += PART(row, p); }

INLINE void row_add_scaled(Row *sum, const Row *row, float scale) {
    EACH_PART(p) PART(sum, p) = FUSED(PART(row, p), SPLAT(scale), PART(sum, p));
}

INLINE void row_add_product(Row *sum, const Row *row, const Row *other) {
    EACH_PART(p) PART(sum, p) = FUSED(PART(row, p), PART(other, p), PART(sum, p));
}

/* In vectors, because a compiler may copy or clear a struct in smaller pieces. */
INLINE void row_copy(Row *to, const Row *from) { EACH_PART(p) PART(to, p) = PART(from, p); }
INLINE void row_clear(Row *row) { EACH_PART(p) PART(row, p) = (Vector){0}; }

/* Zeroes `row` wherever `signs` is not positive. */
INLINE void row_mask(Row *row, const Row *signs) {
    EACH_PART(p) PART(row, p) = (Vector)((Mask)PART(row, p) & (PART(signs, p) > 0));
}

INLINE void row_rectify(Row *row) { row_mask(row, row); }

INLINE float row_dot(const Row *row, const Row *other) {
    typedef float Quad __attribute__((vector_size(16), may_alias));
    Vector sum = {0};
    EACH_PART(p) sum = FUSED(PART(row, p), PART(other, p), sum);
    Quad quad = {0};
    for (int part = 0; part < LANES / 4; part++) quad += ((const Quad *)&sum)[part];
    return (quad[0] + quad[2]) + (quad[1] + quad[3]);
}

/* out[i] += the sum over k of left(i, k) * right[k]. Steps count rows, or floats for `left`. */
typedef struct {
    Row *out;
    int out_step;
    const void *left;
    int left_step, left_depth_step;
    const void *right;
    int right_step, depth;
} Product;

INLINE void multiply_tile(Product product, int first, int rows) {
    Vector sum[TILE + 1][PARTS];
    Row *out = product.out + first * product.out_step;
    const float *left = (const float *)product.left + first * product.left_step;
    const Row *right = product.right;
#pragma GCC unroll 8
    for (int i = 0; i < rows; i++) EACH_PART(p) sum[i][p] = PART(out + i * product.out_step, p);
    for (int k = 0; k < product.depth; k++) {
#pragma GCC unroll 8
        for (int i = 0; i < rows; i++) {
            Vector factor = SPLAT(left[i * product.left_step]);
            EACH_PART(p) sum[i][p] = FUSED(factor, PART(right, p), sum[i][p]);
        }
        left += product.left_depth_step;
        right += product.right_step;
    }
#pragma GCC unroll 8
    for (int i = 0; i < rows; i++) EACH_PART(p) PART(out + i * product.out_step, p) = sum[i][p];
}

INLINE void multiply(Product product, int rows) {
    int first = 0;
    for (; first + TILE <= rows; first += TILE) multiply_tile(product, first, TILE);
    for (; TILE > 2 && first + 2 <= rows; first += 2) multiply_tile(product, first, 2);
    if (first < rows) multiply_tile(product, first, 1);
}

/* Adds to `count` outputs the product of each one's `blocks` rows of input with the matrix. */
INLINE void add_transformed(Row *out, int out_step, const Row *in, int in_step, int count,
                            const Block *matrix, int blocks) {
    multiply((Product){out, out_step, in, in_step * WIDTH, 1, matrix, 1, blocks * WIDTH}, count);
}

#endif
