/* Nimstring, against the rules played out and against the method of the books. */
#include "dots/board/notation.h"
#include "pasti/dots/nimstring.h"
#include "plain_nimstring.h"
#include "support/dots_oracle.h"
#include "support/testing.h"

#include <string.h>

typedef int (*PlainMethod)(const Position *position, bool wins[MAX_LINES]);

static void check_regions(const Position *position, const pasti_dots_nimstring *result,
                          PlainMethod plain) {
    size_t boxes = 0, lines = 0;
    for (size_t i = 0; i < result->region_count; i++) {
        const pasti_dots_region *region = result->regions[i];
        Position alone = {.board = position->board};
        memset(alone.drawn, true, sizeof alone.drawn);
        for (size_t j = 0; j < region->line_count; j++) alone.drawn[region->lines[j]] = false;
        for (size_t j = 0; j < region->box_count; j++)
            assert_int_equal(position_free_sides(&alone, region->boxes[j]),
                             position_free_sides(position, region->boxes[j]));
        assert_int_equal(position_open_boxes(&alone), region->box_count);
        bool wins[MAX_LINES];
        if (result->region_count > 1)
            assert_int_equal(region->loony ? PLAIN_LOONY : region->nimber, plain(&alone, wins));
        boxes += region->box_count;
        lines += region->line_count;
    }
    assert_int_equal(boxes, position_open_boxes(position));
    assert_int_equal(lines, position_undrawn_lines(position));
}

static void check(pasti_context *context, const Position *position, PlainMethod plain) {
    bool expected[MAX_LINES] = {false}, found[MAX_LINES] = {false};
    int nimber = plain(position, expected);
    pasti_dots_nimstring *result;
    ASSERT_OK(context, pasti_dots_nimstring_solve(context, position, &result));
    for (size_t i = 0; i < result->winning_line_count; i++) found[result->winning_lines[i]] = true;
    if (!result->exact || (result->loony ? PLAIN_LOONY : result->nimber) != nimber ||
        memcmp(found, expected, sizeof found) != 0)
        FAIL_TEST("%s has nimber %d", position_text(position).text, nimber);
    check_regions(position, result, plain);
    pasti_dots_nimstring_free(result);
}

static Position sample(Random *random, int longest_side, int fewest_lines, int most_lines) {
    Board board;
    do
        board = (Board){random_between(random, 1, longest_side),
                        random_between(random, 1, longest_side)};
    while (board_lines(board) < fewest_lines);
    int most = board_lines(board) < most_lines ? board_lines(board) : most_lines;
    int undrawn = random_between(random, fewest_lines, most);
    return random_below(random, 3) ? random_played_position(random, board, undrawn)
                                   : random_position(random, board, undrawn);
}

static void small_positions_match_the_rules(void **state) {
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        Position position = sample(&random, 4, round % 4 ? 10 : 0, round % 50 ? 15 : 19);
        check(*state, &position, exhaustive_nimber);
    }
}

static void larger_positions_match_the_textbook(void **state) {
    Random random = {2};
    static const int MOST_UNDRAWN[] = {[3] = 18, 26, 35, 45};
    for (int round = 0; round < 300; round++) {
        int side = 3 + round % 4, undrawn = MOST_UNDRAWN[side] - random_between(&random, 0, 5);
        Position position = random_played_position(&random, (Board){side, side}, undrawn);
        check(*state, &position, textbook_nimber);
    }
    for (int round = 0; round < 300; round++) {
        Position position = sample(&random, 16, 18, 22);
        check(*state, &position, textbook_nimber);
    }
}

static void a_full_table_changes_no_answer(void **state) {
    Position position = position_from("3x3");
    pasti_dots_nimstring *roomy, *cramped;
    ASSERT_OK(*state, pasti_dots_nimstring_solve(*state, &position, &roomy));
    pasti_set_memory(*state, 400 << 10);
    ASSERT_OK(*state, pasti_dots_nimstring_solve(*state, &position, &cramped));
    assert_true(cramped->nodes > roomy->nodes);
    assert_int_equal(cramped->nimber, roomy->nimber);
    assert_int_equal(cramped->winning_line_count, roomy->winning_line_count);
    assert_memory_equal(cramped->winning_lines, roomy->winning_lines,
                        roomy->winning_line_count * sizeof(int));
    pasti_dots_nimstring_free(roomy);
    pasti_dots_nimstring_free(cramped);
}

static void a_stopped_search_claims_only_what_it_proved(void **state) {
    Position position = position_from("7x7");
    for (int side = 1; side < 4; side += 2)
        position.drawn[box_side(position.board, 0, side)] = true;
    pasti_dots_nimstring *result;
    pasti_set_time(*state, 0.01);
    assert_int_equal(pasti_dots_nimstring_solve(*state, &position, &result), PASTI_OUT_OF_TIME);
    assert_false(result->exact);
    assert_int_equal(result->nimber, -1);
    assert_int_equal(result->winning_line_count, 0);
    assert_int_equal(result->region_count, 2);
    assert_int_equal(result->regions[0]->nimber, 1);
    assert_int_equal(result->regions[1]->nimber, -1);
    pasti_dots_nimstring_free(result);
}

static void the_largest_region_is_searched_and_a_larger_refused(void **state) {
    Position largest = position_from("8x8"), larger = position_from("5x13");
    pasti_dots_nimstring *result;
    pasti_set_time(*state, 0.05);
    assert_int_equal(pasti_dots_nimstring_solve(*state, &largest, &result), PASTI_OUT_OF_TIME);
    pasti_dots_nimstring_free(result);
    ASSERT_FAILS(*state, pasti_dots_nimstring_solve(*state, &larger, &result), PASTI_TOO_LARGE,
                 "65 boxes");
    assert_null(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(small_positions_match_the_rules), TEST(larger_positions_match_the_textbook),
        TEST(a_full_table_changes_no_answer), TEST(a_stopped_search_claims_only_what_it_proved),
        TEST(the_largest_region_is_searched_and_a_larger_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
