/* Puts integers together again from their residues modulo a few primes, by Garner's method. */
#ifndef COUNT_CONVOLUTION_REMAINDERS_H
#define COUNT_CONVOLUTION_REMAINDERS_H

#include "count/vector.h"

/* A sum of products of words has fewer bits than these primes together, and fits these words. */
enum { MAX_PRIMES = 4, SUM_WORDS = 3 };

/* An integer is the sum of digit[i] times place[i], the product of the primes before the i-th. The
 * digits are balanced, so that they cover every integer up to 0.49 of the product of them all. */
typedef struct {
    size_t count;
    Modulus primes[MAX_PRIMES];
    /* Digit i is the sum of these times the digits before it and, last, its own residue. */
    double scales[MAX_PRIMES][MAX_PRIMES];
    uint64_t places[MAX_PRIMES][SUM_WORDS]; /* reduced, if the arithmetic is modular */
    uint64_t offset[SUM_WORDS];             /* makes up for adding DIGIT_BIAS to every digit */
} Remainders;

/* How many primes the integers below 2^bits need. */
size_t primes_needed(double bits);

/* Chooses the largest primes that are 1 more than a multiple of `order`, or if `count` is 0 takes
 * the modulus itself. The residues will come multiplied by `excess`. */
void remainders_prepare(const Run *run, Remainders *remainders, size_t count, uint64_t order,
                        uint64_t excess);

/* `residues` holds, for each prime in turn, `size` entries of `width` coefficients of the powers of
 * 2^64. The result is settled. */
pasti_status remainders_combine(Run *run, const Remainders *remainders, const double *residues,
                                size_t size, size_t width, Vector *out);

#endif
