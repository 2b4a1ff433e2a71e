/* Random problems, each checked against plain counting. */
#ifndef TESTS_COUNT_COUNT_CASES_H
#define TESTS_COUNT_COUNT_CASES_H

#include "count/plain_count.h"

/* Gives the case, whose operation and size are set, a random arithmetic and random parts. */
void check_random_parts(pasti_context *context, Random *random, Case c);

/* Small problems of every operation, with lengths past 2^70 among them. */
void check_small_cases(pasti_context *context, Random *random, int count);

/* The product of a dense list and one of about `terms` terms, in the case's own arithmetic. */
void check_large_product(pasti_context *context, Random *random, Case c, size_t terms);

/* Every way through the transforms that the kernels have, at moderate sizes. */
void check_kernel_paths(pasti_context *context, Random *random);

Case product_case(const uint64_t *sides, size_t count);
#define PRODUCT_CASE(...) \
    product_case((const uint64_t[]){__VA_ARGS__}, LENGTH_OF(((const uint64_t[]){__VA_ARGS__})))

#endif
