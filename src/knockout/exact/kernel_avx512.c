#include <immintrin.h>

enum { WIDTH = 8 };
typedef __m512d Vector;

static inline double multiply_add(double a, double b, double c) { return __builtin_fma(a, b, c); }
static inline Vector vector_multiply_add(Vector a, Vector b, Vector c) {
    return _mm512_fmadd_pd(a, b, c);
}

#include "knockout/exact/kernel.h"

void run_blocks_avx512(Run *run) { run_blocks(run); }
