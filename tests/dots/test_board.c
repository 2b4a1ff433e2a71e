/* The numbering and naming of lines, and the text of a position. */
#include "dots/board/notation.h"
#include "support/dots_oracle.h"
#include "support/testing.h"

static void lines_have_the_names_that_players_write(void **state) {
    (void)state;
    assert_string_equal(line_name((Board){5, 5}, 0).text, "b11");
    assert_string_equal(line_name((Board){5, 5}, 25).text, "b1");
    assert_string_equal(line_name((Board){5, 5}, 30).text, "a10");
    assert_string_equal(line_name((Board){1, 32}, 13).text, "ab3");
}

static void names_and_positions_read_back(void **state) {
    Random random = {1};
    for (int trial = 0; trial < 100; trial++) {
        int rows = random_between(&random, 1, MAX_SIDE), most = MAX_BOXES / rows;
        Board board = {rows, random_between(&random, 1, most < MAX_SIDE ? most : MAX_SIDE)};
        for (int line = 0, found; line < board_lines(board); line++) {
            LineName name = line_name(board, line);
            Span rest = span_of(name.text);
            ASSERT_OK(*state, line_take_name(*state, board, &rest, &found));
            assert_int_equal(found, line);
        }
        Position position =
            random_position(&random, board, random_between(&random, 0, board_lines(board)));
        Position read = position_from(position_text(&position).text);
        assert_memory_equal(read.drawn, position.drawn, sizeof read.drawn);
        assert_memory_equal(read.score, position.score, sizeof read.score);
        assert_int_equal(read.to_move, position.to_move);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(lines_have_the_names_that_players_write),
                                       TEST(names_and_positions_read_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
