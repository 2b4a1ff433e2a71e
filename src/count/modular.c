#include "count/modular.h"

#include "base/context.h"

Modulus modulus_of(uint64_t value) {
    if (value == 0) return (Modulus){0};
    int shift = __builtin_clzll(value);
    uint64_t shifted = value << shift;
    return (Modulus){value, shifted, (uint64_t)(~(Uint128)0 / shifted), shift};
}

uint64_t modular_power(const Modulus *m, uint64_t base, uint64_t exponent) {
    uint64_t power = modular_reduce(m, 1);
    for (base = modular_reduce(m, base); exponent > 0; exponent /= 2) {
        if (exponent & 1) power = modular_multiply(m, power, base);
        base = modular_multiply(m, base, base);
    }
    return power;
}

uint64_t gcd(uint64_t a, uint64_t b) {
    while (b != 0) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* As Miller-Rabin bases, these leave no pseudoprime below 2^78 (Sorenson and Webster). */
static const uint8_t SMALL_PRIMES[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

static bool is_strong_probable_prime(const Modulus *m, uint64_t base) {
    uint64_t minus_one = m->value - 1;
    int twos = __builtin_ctzll(minus_one);
    uint64_t x = modular_power(m, base, minus_one >> twos);
    if (x == 1) return true;
    for (; twos > 1 && x != minus_one; twos--) x = modular_multiply(m, x, x);
    return x == minus_one;
}

bool is_prime(uint64_t n) {
    if (n < 2) return false;
    for (size_t i = 0; i < LENGTH_OF(SMALL_PRIMES); i++)
        if (n % SMALL_PRIMES[i] == 0) return n == SMALL_PRIMES[i];
    Modulus m = modulus_of(n);
    for (size_t i = 0; i < LENGTH_OF(SMALL_PRIMES); i++)
        if (!is_strong_probable_prime(&m, SMALL_PRIMES[i])) return false;
    return true;
}

/* Pollard's rho, with one gcd for each `batch` steps. Returns n itself where the walk fails. */
static uint64_t rho_divisor(uint64_t n, uint64_t constant, int batch) {
    Modulus m = modulus_of(n);
    uint64_t slow = 2, fast = 2, divisor = 1;
    while (divisor == 1) {
        uint64_t product = 1;
        for (int i = 0; i < batch; i++) {
            slow = modular_reduce(&m, (Uint128)slow * slow + constant);
            fast = modular_reduce(&m, (Uint128)fast * fast + constant);
            fast = modular_reduce(&m, (Uint128)fast * fast + constant);
            product = modular_multiply(&m, product, modular_subtract(&m, slow, fast));
        }
        divisor = gcd(product, n);
    }
    return divisor;
}

/* Trial division is quicker up to here, and rho is unreliable on tiny primes. */
enum { TRIAL_LIMIT = 256, RHO_BATCH = 32 };

static uint64_t some_prime_factor(uint64_t n) {
    for (uint64_t trial = 2; trial < TRIAL_LIMIT; trial++) {
        if (trial * trial > n) return n;
        if (n % trial == 0) return trial;
    }
    /* Only the first try is batched, because a batch can catch every factor at once. */
    for (uint64_t constant = 1; !is_prime(n); constant++)
        n = rho_divisor(n, constant, constant == 1 ? RHO_BATCH : 1);
    return n;
}

Factors factorise(uint64_t n) {
    Factors factors = {0};
    while (n > 1) {
        PrimePower factor = {some_prime_factor(n), 1};
        for (; n % factor.prime == 0; n /= factor.prime) factor.power *= factor.prime;
        factors.of[factors.count++] = factor;
    }
    return factors;
}

uint64_t element_of_order(const Modulus *m, uint64_t units, uint64_t order) {
    Factors factors = factorise(order);
    for (uint64_t candidate = 1;; candidate++) {
        uint64_t element = modular_power(m, candidate, units / order);
        bool right = gcd(candidate, m->value) == 1;
        for (size_t i = 0; right && i < factors.count; i++)
            right = modular_power(m, element, order / factors.of[i].prime) != 1;
        if (right) return element;
    }
}
