#include "dots/play/network.h"

Forward *forward_for(Simd simd) {
#ifdef PASTI_X86_KERNELS
    if (simd >= SIMD_AVX512) return forward_avx512;
    if (simd >= SIMD_AVX2) return forward_avx2;
#endif
    (void)simd;
    return forward_scalar;
}
