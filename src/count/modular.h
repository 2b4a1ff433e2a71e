/* Arithmetic modulo one word, and the little number theory that the methods need. */
#ifndef COUNT_MODULAR_H
#define COUNT_MODULAR_H

#include "base/random.h"

#include <stdbool.h>
#include <stddef.h>

/* Any modulus from 1 to 2^64, made ready for Möller and Granlund's division by multiplying. */
typedef struct {
    uint64_t value; /* 0 for 2^64 */
    uint64_t shifted, reciprocal;
    int shift;
} Modulus;

Modulus modulus_of(uint64_t value);

/* x is below the modulus times 2^64. */
static inline uint64_t modular_reduce(const Modulus *m, Uint128 x) {
    if (m->value == 0) return (uint64_t)x;
    x <<= m->shift & 63;
    Uint128 quotient = (Uint128)m->reciprocal * (uint64_t)(x >> 64) + x;
    uint64_t rest = (uint64_t)x - ((uint64_t)(quotient >> 64) + 1) * m->shifted;
    rest += m->shifted & -(uint64_t)(rest > (uint64_t)quotient);
    if (rest >= m->shifted) rest -= m->shifted;
    return rest >> m->shift;
}

/* One of the two is reduced. */
static inline uint64_t modular_multiply(const Modulus *m, uint64_t a, uint64_t b) {
    return modular_reduce(m, (Uint128)a * b);
}

/* Both are reduced. */
static inline uint64_t modular_subtract(const Modulus *m, uint64_t a, uint64_t b) {
    return a - b + (a < b ? m->value : 0);
}

static inline uint64_t modular_add(const Modulus *m, uint64_t a, uint64_t b) {
    return a + b - (a > m->value - 1 - b ? m->value : 0);
}

uint64_t modular_power(const Modulus *m, uint64_t base, uint64_t exponent);

/* Modulo 2^64. An odd number is its own inverse in 3 bits, and each Newton step doubles them. */
static inline uint64_t odd_inverse(uint64_t odd) {
    uint64_t inverse = odd;
    for (int i = 0; i < 5; i++) inverse *= 2 - odd * inverse;
    return inverse;
}

uint64_t gcd(uint64_t a, uint64_t b);
static inline uint64_t lcm(uint64_t a, uint64_t b) { return a / gcd(a, b) * b; }

static inline bool is_power_of_two(uint64_t n) { return (n & (n - 1)) == 0; }

/* The least k with n <= 2^k. */
static inline int ceiling_log2(uint64_t n) { return n <= 1 ? 0 : 64 - __builtin_clzll(n - 1); }

/* Proven, for every 64-bit n. */
bool is_prime(uint64_t n);

typedef struct {
    uint64_t prime, power;
} PrimePower;

/* No 64-bit number has more primes. */
enum { MAX_PRIME_FACTORS = 15 };

typedef struct {
    PrimePower of[MAX_PRIME_FACTORS];
    size_t count;
} Factors;

/* n is at least 1. Takes up to a few milliseconds. */
Factors factorise(uint64_t n);

static inline uint64_t totient(PrimePower q) { return q.power - q.power / q.prime; }

/* An element of exactly this order, among units that form a cyclic group of `units` elements. */
uint64_t element_of_order(const Modulus *m, uint64_t units, uint64_t order);

#endif
