/* What the machine offers this process: instruction sets, cores, memory and a clock. */
#ifndef BASE_MACHINE_H
#define BASE_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

/* Each level includes those before it. Files named *_avx2.c and *_avx512.c are compiled for their
 * level, and exist only where PASTI_X86_KERNELS is defined. */
typedef enum {
    SIMD_SCALAR,
    SIMD_AVX2,  /* with FMA, BMI1, BMI2 and POPCNT */
    SIMD_AVX512 /* F, VL, BW and DQ */
} Simd;

/* The processor's best level, capped by the environment variable PASTI_SIMD. */
Simd machine_simd(void);
const char *simd_name(Simd simd);
bool simd_from_name(const char *name, Simd *simd);

/* Whether files named *_avx512vnni.c may run, given SIMD_AVX512. */
bool machine_has_vnni(void);

/* The cores that the affinity mask and the cgroup's quota allow. At least 1. */
unsigned machine_cores(void);

/* The bytes that the process could take now, within its cgroups and its resource limits. Never 0,
 * which as a limit would mean the default. */
uint64_t machine_free_memory(void);

/* Monotonic, from an arbitrary start. */
double machine_seconds(void);

#endif
