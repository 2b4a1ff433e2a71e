/* Sets of up to 64 things, as masks. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

static inline uint64_t bit(int index) { return (uint64_t)1 << index; }
static inline bool bits_have(uint64_t bits, int index) { return bits >> index & 1; }
static inline int bits_count(uint64_t bits) { return __builtin_popcountll(bits); }

/* These three need a set that is not empty. */
static inline int bits_first(uint64_t bits) { return __builtin_ctzll(bits); }
static inline int bits_last(uint64_t bits) { return 63 - __builtin_clzll(bits); }

static inline int bits_take(uint64_t *bits) {
    int first = bits_first(*bits);
    *bits &= *bits - 1;
    return first;
}

#endif
