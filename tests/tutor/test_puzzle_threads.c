/* A seed gives the same puzzles and solutions, whatever the threads, the memory and the count. */
#include "dots/board/notation.h"
#include "pasti/dots/puzzle.h"
#include "support/testing.h"

static pasti_dots_puzzles *make(pasti_context *context, unsigned threads, uint64_t seed,
                                int count) {
    pasti_dots_puzzles *puzzles;
    pasti_set_threads(context, threads);
    pasti_set_memory(context, threads == 1 ? 0 : 32 << 20);
    ASSERT_OK(context, pasti_dots_puzzles_new(context, 5, 5, PASTI_DOTS_ANY_DIFFICULTY,
                                              PASTI_DOTS_ANY_THEME, seed, count, &puzzles));
    return puzzles;
}

static void only_the_seed_matters(void **state) {
    pasti_dots_puzzles *one = make(*state, 1, 9, 4), *same = make(*state, 3, 9, 6);
    pasti_dots_puzzles *other = make(*state, 1, 10, 1);
    for (int i = 0; i < one->count; i++) {
        assert_string_equal(position_text(one->puzzle[i]->position).text,
                            position_text(same->puzzle[i]->position).text);
        assert_string_equal(one->puzzle[i]->solution, same->puzzle[i]->solution);
    }
    assert_string_not_equal(position_text(one->puzzle[0]->position).text,
                            position_text(other->puzzle[0]->position).text);
    pasti_dots_puzzles_free(one);
    pasti_dots_puzzles_free(same);
    pasti_dots_puzzles_free(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(only_the_seed_matters)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
