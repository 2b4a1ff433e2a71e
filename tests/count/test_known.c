/* Dense powers whose checksums come from FLINT and NTL. */
#include "pasti/count.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

/* The benchmark compares the larger ones with those libraries directly. */
enum { LARGEST_QUICK_SIZE = 100003, WORDS_PER_ELEMENT = 40 };

static uint64_t checksum_of_power(pasti_context *context, size_t size, const char *modulus) {
    uint64_t *weights = calloc(size, sizeof *weights), checksum = 0;
    REQUIRE(weights);
    Random random = {1};
    for (size_t i = 0; i < size; i++) weights[i] = random_next(&random);
    pasti_count *problem = NULL;
    pasti_counts *counts = NULL;
    ASSERT_OK(context, pasti_count_new(context, PASTI_COUNT_ADD, size, &problem));
    ASSERT_OK(context, pasti_count_use_modulus(context, problem, modulus));
    ASSERT_OK(context, pasti_count_add_weights(context, problem, weights, size, "1e18-11"));
    ASSERT_OK(context, pasti_count_all(context, problem, &counts));
    for (size_t i = 0; i < size; i++) checksum = checksum * 1000003 + counts->residues[i];
    pasti_counts_free(counts);
    pasti_count_free(problem);
    free(weights);
    return checksum;
}

static void matches_the_checksums_within_40_words_an_element(void **state) {
    Buffer file = {0};
    REQUIRE(read_project_file("tests/count/data/cyclic_powers.tsv", &file));
    int checked = 0;
    for (Span rest = buffer_span(&file), line, cell; span_take_until(&rest, '\n', &line);) {
        uint64_t size;
        if (!span_take_unsigned(&line, &size) || size > LARGEST_QUICK_SIZE) continue;
        char modulus[24];
        REQUIRE(span_take_word(&line, &cell));
        snprintf(modulus, sizeof modulus, "%.*s", (int)cell.length, cell.text);
        pasti_set_memory(*state, size > 1000 ? size * WORDS_PER_ELEMENT * 8 : 0);
        assert_int_equal(checksum_of_power(*state, size, modulus), strtoull(line.text, NULL, 16));
        checked++;
    }
    assert_int_equal(checked, 16);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(matches_the_checksums_within_40_words_an_element)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
