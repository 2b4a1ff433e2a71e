#include "base/machine.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char *const SIMD_NAMES[] = {"scalar", "avx2", "avx512"};

const char *simd_name(Simd simd) { return SIMD_NAMES[simd]; }

bool simd_from_name(const char *name, Simd *simd) {
    for (Simd level = SIMD_SCALAR; level <= SIMD_AVX512; level++) {
        if (strcmp(name, SIMD_NAMES[level]) != 0) continue;
        *simd = level;
        return true;
    }
    return false;
}

static Simd processor_simd(void) {
#ifdef PASTI_X86_KERNELS
#define HAS __builtin_cpu_supports
    if (HAS("avx2") && HAS("fma") && HAS("bmi") && HAS("bmi2") && HAS("popcnt")) {
        bool wide = HAS("avx512f") && HAS("avx512vl") && HAS("avx512bw") && HAS("avx512dq");
        return wide ? SIMD_AVX512 : SIMD_AVX2;
    }
#endif
    return SIMD_SCALAR;
}

bool machine_has_vnni(void) {
#ifdef PASTI_X86_KERNELS
    return HAS("avx512vnni");
#else
    return false;
#endif
}

Simd machine_simd(void) {
    Simd best = processor_simd(), cap;
    const char *wanted = getenv("PASTI_SIMD");
    return wanted && simd_from_name(wanted, &cap) && cap < best ? cap : best;
}

double machine_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}
