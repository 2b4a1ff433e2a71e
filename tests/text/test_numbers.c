/* Numbers, lists of them, times and sizes, as people write them. */
#include "support/testing.h"
#include "text/list.h"
#include "text/units.h"

#include <gmp.h>

static void assert_natural(pasti_context *context, const char *text, const mpz_t expected) {
    Natural value = {0};
    ASSERT_OK(context, read_natural(context, span_of(text), "the length", &value));
    mpz_t found;
    mpz_init(found);
    mpz_import(found, value.length, -1, sizeof *value.words, 0, 0, value.words);
    if (mpz_cmp(found, expected) != 0) FAIL_TEST("%s was misread", text);
    mpz_clear(found);
    natural_free(&value);
}

static void expressions_agree_with_gmp(void **state) {
    Random random = {1};
    mpz_t expected;
    mpz_init(expected);
    for (int trial = 0; trial < 300; trial++) {
        unsigned long factor = random_next(&random) >> 20, base = 2 + random_below(&random, 40);
        unsigned long exponent = random_below(&random, 200), addend = random_next(&random);
        mpz_ui_pow_ui(expected, base, exponent);
        mpz_mul_ui(expected, expected, factor);
        mpz_add_ui(expected, expected, addend);
        char text[512];
        gmp_snprintf(text, sizeof text, "%lu*%lu^%lu+%lu", factor, base, exponent, addend);
        assert_natural(*state, text, expected);
        gmp_snprintf(text, sizeof text, "%Zd", expected);
        assert_natural(*state, text, expected);
    }
    mpz_set_ui(expected, 2500000);
    const char *const spellings[] = {"2.5E+6", "25e5", "2_500_000", "2,500,000", "25*10**5"};
    for (size_t i = 0; i < LENGTH_OF(spellings); i++)
        assert_natural(*state, spellings[i], expected);
    mpz_clear(expected);
}

static pasti_status append_entry(void *user, const ListEntry *entry) {
    buffer_printf(user, "%s%d ", entry->number->negative ? "-" : "",
                  (int)natural_clamped(&entry->number->magnitude));
    return PASTI_OK;
}

static void lists_read_the_same_however_saved(void **state) {
    const char *const lists[] = {"1 -20 300",
                                 "1,-20,300\n",
                                 "1; -20; 300",
                                 "1\r\n-20\r\n\r\n300\r\n",
                                 "[1, -20, 300]",
                                 "x = (1, -20, 300,)",
                                 "\"1\",\"-20\",\"300\"",
                                 "\xEF\xBB\xBFheight\n1\n-20\n300\n",
                                 "# heights\n1\t-20\t3e2"};
    for (size_t i = 0; i < LENGTH_OF(lists); i++) {
        Buffer found = {0};
        ASSERT_OK(*state, read_list(*state, span_of(lists[i]), append_entry, &found));
        assert_string_equal(found.text, "1 -20 300 ");
        buffer_free(&found);
    }
}

static void doubtful_lists_are_refused(void **state) {
    const char *const lists[][2] = {{"1,000\n2,500\n", "1,000"}, {"1\n2\nx\n", "line 3"}};
    for (size_t i = 0; i < LENGTH_OF(lists); i++) {
        Buffer found = {0};
        ASSERT_FAILS(*state, read_list(*state, span_of(lists[i][0]), append_entry, &found),
                     PASTI_BAD_INPUT, lists[i][1]);
        buffer_free(&found);
    }
}

static void times_and_sizes_have_units(void **state) {
    double seconds;
    uint64_t bytes;
    ASSERT_OK(*state, read_duration(*state, span_of("1.5m"), &seconds));
    assert_true(seconds == 90);
    ASSERT_OK(*state, read_memory_size(*state, span_of("1.5GiB"), &bytes));
    assert_int_equal(bytes, 3U << 29);
    ASSERT_FAILS(*state, read_duration(*state, span_of("0s"), &seconds), PASTI_BAD_INPUT, "zero");
    ASSERT_FAILS(*state, read_memory_size(*state, span_of("2"), &bytes), PASTI_BAD_INPUT, "512M");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(expressions_agree_with_gmp), TEST(lists_read_the_same_however_saved),
        TEST(doubtful_lists_are_refused), TEST(times_and_sizes_have_units)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
