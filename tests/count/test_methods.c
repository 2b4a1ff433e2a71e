#include "count/count_cases.h"

static void small_problems_match_plain_counting(void **state) {
    check_small_cases(*state, &(Random){1}, 1500);
}

static void every_kernel_matches_plain_counting(void **state) {
    pasti_context *context = *state;
    for (Simd simd = SIMD_SCALAR, best = context->simd; simd <= best; simd++) {
        context->simd = simd;
        check_kernel_paths(context, &(Random){2});
    }
}

static void every_modulus_of_mul_splits_into_groups(void **state) {
    Random random = {3};
    for (size_t size = 1; size <= 100; size++)
        check_random_parts(*state, &random, (Case){.op = PASTI_COUNT_MUL, size});
    static const size_t SIZES[] = {1024, 2187, 2310, 3600,
                                   4489, 5040, 7919, 67 * 269 /* two sides of 67 */};
    for (size_t i = 0; i < LENGTH_OF(SIZES); i++)
        check_large_product(
            *state, &random,
            (Case){PASTI_COUNT_MUL, SIZES[i], .modulus = i % 2 ? "1000000008" : NULL}, 30);
}

static void products_of_many_or_awkward_sides(void **state) {
    Random random = {4};
    Case cases[] = {PRODUCT_CASE(3, 3, 3, 3, 3, 3, 3),
                    PRODUCT_CASE(2, 2, 4, 2, 2, 2, 2, 2),
                    PRODUCT_CASE(67, 2, 134),
                    PRODUCT_CASE(61, 61),
                    PRODUCT_CASE(32, 64, 2),
                    PRODUCT_CASE(60, 1, 60),
                    PRODUCT_CASE(7, 11, 13)};
    for (size_t i = 0; i < 3 * LENGTH_OF(cases); i++) {
        Case c = cases[i / 3];
        c.modulus = i % 3 == 0 ? "998244353" : NULL;
        c.wants_chances = i % 3 == 1;
        check_large_product(*state, &random, c, 5);
    }
}

/* Maps of three points to themselves, under composition. The identity is element 0. */
static void compose_maps(uint32_t *table) {
    static const uint32_t PLACES[] = {1, 3, 9};
    for (uint32_t a = 0; a < 27; a++)
        for (uint32_t b = 0; b < 27; b++) {
            table[a * 27 + b] = 0;
            for (uint32_t x = 0; x < 3; x++) {
                uint32_t y = (x + a / PLACES[x]) % 3, z = (y + b / PLACES[y]) % 3;
                table[a * 27 + b] += (z + 3 - x) % 3 * PLACES[x];
            }
        }
}

static void tables_keep_the_order_of_parts(void **state) {
    uint32_t table[27 * 27];
    compose_maps(table);
    Random random = {5};
    for (int i = 0; i < 60; i++)
        check_random_parts(*state, &random, (Case){.size = 27, .table = table});
}

static bool is_associative(const uint32_t *table, uint32_t n) {
    for (uint32_t i = 0; i < n * n * n; i++) {
        uint32_t a = i % n, b = i / n % n, c = i / n / n;
        if (table[table[a * n + b] * n + c] != table[a * n + table[b * n + c]]) return false;
    }
    return true;
}

static void just_the_associative_tables_are_taken(void **state) {
    int taken = 0;
    for (uint32_t code = 0; code < 19683; code++) {
        uint32_t table[9];
        for (uint32_t i = 0, rest = code; i < 9; i++, rest /= 3) table[i] = rest % 3;
        pasti_count *problem;
        pasti_status status = pasti_count_new_table(*state, table, 3, &problem);
        assert_int_equal(status, is_associative(table, 3) ? PASTI_OK : PASTI_BAD_INPUT);
        taken += status == PASTI_OK;
        pasti_count_free(problem);
    }
    assert_int_equal(taken, 113);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(small_problems_match_plain_counting),     TEST(every_kernel_matches_plain_counting),
        TEST(every_modulus_of_mul_splits_into_groups), TEST(products_of_many_or_awkward_sides),
        TEST(tables_keep_the_order_of_parts),          TEST(just_the_associative_tables_are_taken)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
