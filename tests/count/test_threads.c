/* Sizes at which the work is shared among threads. */
#include "count/count_cases.h"

static void large_products_match_plain_counting(void **state) {
    Random random = {1};
    pasti_set_threads(*state, 3);
    const Case cases[] = {{PASTI_COUNT_ADD, 140001, .modulus = "1000000008"},
                          {PASTI_COUNT_XOR, 1 << 18, .modulus = "1000000008"},
                          {PASTI_COUNT_OR, 1 << 18, .modulus = "998244353"},
                          PRODUCT_CASE(6, 30, 800)};
    for (size_t i = 0; i < LENGTH_OF(cases); i++) {
        Case c = cases[i];
        check_large_product(*state, &random, c, c.op == PASTI_COUNT_ADD ? 9 : 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(large_products_match_plain_counting)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
