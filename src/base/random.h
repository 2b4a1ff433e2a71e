/* Seeded random numbers that are the same on every machine: SplitMix64. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

__extension__ typedef unsigned __int128 Uint128;

typedef struct {
    uint64_t state; /* any seed will do */
} Random;

/* A bijection in which every input bit affects every output bit. */
static inline uint64_t random_mix(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31);
}

static inline uint64_t random_next(Random *random) {
    return random_mix(random->state += 0x9E3779B97F4A7C15U);
}

/* From 0 to bound - 1, with a bias below bound / 2^64. */
static inline uint64_t random_below(Random *random, uint64_t bound) {
    return (uint64_t)((Uint128)random_next(random) * bound >> 64);
}

/* From `low` to `high`, both included. */
static inline int random_between(Random *random, int low, int high) {
    return low + (int)random_below(random, (uint64_t)high - (uint64_t)low + 1);
}

/* In [0, 1). */
static inline double random_unit(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

#endif
