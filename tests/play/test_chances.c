/* Chances as they are printed. */
#include "dots/play/opinion.h"
#include "report/dots_reports.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

/* The number after `label`, or 0 where the text has no such label. */
static long shown_after(const Buffer *text, const char *label) {
    const char *found = strstr(text->text, label);
    return found ? strtol(found + strlen(label), NULL, 10) : 0;
}

static void assert_shows(long percent, int thousandths) {
    assert_in_range(labs(10 * percent - thousandths), 0, 18);
    assert_int_equal(percent == 0, thousandths == 0);
}

static void percentages_add_up_and_only_the_impossible_is_nought(void **state) {
    (void)state;
    for (int win = 0; win <= 1000; win++)
        for (int tie = 0; win + tie <= 1000; tie += 1 + tie / 4) {
            int loss = 1000 - win - tie;
            Buffer text = {0};
            put_chances(&text, PASTI_DOTS_B, (Chances){win / 1e3, tie / 1e3, loss / 1e3});
            REQUIRE(text.text);
            long a = shown_after(&text, "A "), b = shown_after(&text, "B ");
            long tied = shown_after(&text, "tie ");
            assert_int_equal(a + tied + b, 100);
            assert_shows(b, win);
            assert_shows(tied, tie);
            assert_shows(a, loss);
            buffer_free(&text);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(percentages_add_up_and_only_the_impossible_is_nought)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
