#include "count/count_cases.h"

#include <stdio.h>
#include <stdlib.h>

/* Tiny ones, primes with and without roots of unity, prime powers, even ones, and those on each
 * side of the limits of doubles and of words. */
static const char *const MODULI[] = {"1",
                                     "2",
                                     "3",
                                     "4",
                                     "7",
                                     "12",
                                     "193",
                                     "257",
                                     "65537",
                                     "1048576",
                                     "998244353",
                                     "1000000007",
                                     "1000000008",
                                     "4294967296",
                                     "847288609443",
                                     "492581209243647",
                                     "492581209243648",
                                     "562949953421312",
                                     "2305843009213693951",
                                     "9223372036854775808",
                                     "13835058055282163712",
                                     "18446744073709551557",
                                     "18446744073709551614",
                                     "18446744073709551615",
                                     "18446744073709551616"};

static const char *const LONG_LENGTHS[] = {"1000000007", "999999999999999989",
                                           "18446744073709551616", "1180591620717411303424",
                                           "340282366920938463463374607431768211457"};

#define PICK(random, array) (array)[random_below(random, LENGTH_OF(array))]

typedef enum { FULL_WORDS, ALL_LARGEST, SMALL, SPARSE, SINGLE, NONE, FILLS } Fill;

static CasePart part_of(Random *random, const Case *c, size_t count, Fill fill) {
    CasePart part = {calloc(count + 1, sizeof(uint64_t)), count, "1"};
    REQUIRE(part.weights);
    uint64_t largest = c->modulus ? strtoull(c->modulus, NULL, 10) - 1 : UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        if (fill == FULL_WORDS) part.weights[i] = random_next(random);
        if (fill == ALL_LARGEST) part.weights[i] = largest;
        if (fill == SMALL) part.weights[i] = random_below(random, 4);
        if (fill == SPARSE) part.weights[i] = random_below(random, 5) == 0;
    }
    if (fill == SINGLE || c->wants_chances) part.weights[random_below(random, count)] = 1;
    return part;
}

void check_random_parts(pasti_context *context, Random *random, Case c) {
    int arithmetic = random_between(random, 0, 5);
    c.wants_chances = arithmetic == 0;
    c.modulus = arithmetic > 1 ? PICK(random, MODULI) : NULL;
    c.part_count =
        (size_t)(random_below(random, 2) ? 1 : random_between(random, c.table ? 1 : 0, CASE_PARTS));
    bool leaves_out = c.op == PASTI_COUNT_LCM || c.op == PASTI_COUNT_SUM;
    for (size_t i = 0; i < c.part_count; i++) {
        size_t count = random_below(random, 3)
                           ? c.size
                           : 1 + random_below(random, c.size + (leaves_out ? 4 : 0));
        Fill fill = (Fill)random_below(random, FILLS);
        CasePart *part = &c.parts[i];
        *part = part_of(random, &c, count, fill);
        bool may_be_long = (arithmetic != 1 || fill >= SINGLE) && c.size <= 40;
        if (may_be_long && random_below(random, 4) == 0)
            snprintf(part->length, sizeof part->length, "%s", PICK(random, LONG_LENGTHS));
        else
            snprintf(part->length, sizeof part->length, "%d",
                     random_between(random, c.table && i == 0, random_below(random, 2) ? 4 : 40));
    }
    check_case(context, &c, random_below(random, c.size));
}

Case product_case(const uint64_t *sides, size_t count) {
    Case c = {.size = 1, .side_count = count};
    for (size_t i = 0; i < count; i++) c.size *= c.sides[i] = sides[i];
    return c;
}

static Case random_product(Random *random, size_t most) {
    uint64_t sides[CASE_SIDES];
    size_t count = 0;
    for (size_t size = 1; count < CASE_SIDES; size *= sides[count++]) {
        sides[count] = (uint64_t)random_between(random, 1, 6);
        if (size * sides[count] > most) break;
    }
    return product_case(sides, count);
}

void check_small_cases(pasti_context *context, Random *random, int count) {
    for (int i = 0; i < count; i++) {
        size_t most = i % 13 == 0 ? 130 : 24;
        int op = random_between(random, 0, PASTI_COUNT_SUM + 1);
        Case c = {.op = (pasti_count_op)op, .size = 1 + random_below(random, most)};
        if (op > PASTI_COUNT_SUM) c = random_product(random, most);
        while (op >= PASTI_COUNT_XOR && op <= PASTI_COUNT_AND && (c.size & (c.size - 1)))
            c.size &= c.size - 1;
        check_random_parts(context, random, c);
    }
}

void check_large_product(pasti_context *context, Random *random, Case c, size_t terms) {
    c.part_count = 2;
    c.parts[0] = part_of(random, &c, c.size, FULL_WORDS);
    c.parts[1] = part_of(random, &c, c.size, NONE);
    for (size_t i = 0; i < terms; i++)
        c.parts[1].weights[random_below(random, c.size)] = random_next(random);
    check_case(context, &c, c.size);
}

void check_kernel_paths(pasti_context *context, Random *random) {
    check_small_cases(context, random, 200);
    static const char *const BY_PRIMES[] = {"998244353", "1000000008", "18446744073709551557",
                                            NULL};
    /* Each number of rows that a truncated transform can use, and rows past the cached length. */
    for (size_t size = 200; size < 8200; size += size < 4000 ? 384 : 256)
        check_large_product(context, random,
                            (Case){.size = size, .modulus = BY_PRIMES[size / 128 % 3]}, 12);
    check_large_product(context, random, (Case){.size = 40000, .modulus = "1000000007"}, 12);
    for (size_t i = 0; i < LENGTH_OF(BY_PRIMES); i++) {
        Case group = PRODUCT_CASE(6, 15, 30),
             cycle = {.size = 128, .modulus = BY_PRIMES[i], .part_count = 1};
        group.modulus = BY_PRIMES[i];
        check_large_product(context, random, group, 12);
        for (pasti_count_op op = PASTI_COUNT_XOR; op <= PASTI_COUNT_AND; op++)
            check_large_product(context, random, (Case){op, 1 << 13, .modulus = BY_PRIMES[i]}, 3);
        cycle.parts[0] = part_of(random, &cycle, cycle.size, ALL_LARGEST);
        cycle.parts[0].weights[5] = 1;
        snprintf(cycle.parts[0].length, sizeof cycle.parts[0].length, "%s",
                 cycle.modulus ? "2000000011" : "11");
        check_case(context, &cycle, cycle.size);
    }
}
