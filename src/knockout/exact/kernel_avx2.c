#include <immintrin.h>

enum { WIDTH = 4 };
typedef __m256d Vector;

static inline double multiply_add(double a, double b, double c) { return __builtin_fma(a, b, c); }
static inline Vector vector_multiply_add(Vector a, Vector b, Vector c) {
    return _mm256_fmadd_pd(a, b, c);
}

#include "knockout/exact/kernel.h"

void run_blocks_avx2(Run *run) { run_blocks(run); }
