/* Explanations of random positions, against the exhaustive solver. */
#include "pasti/dots/explain.h"
#include "support/dots_oracle.h"
#include "support/testing.h"

#include <string.h>

/* The working must be playable: its lines undrawn, and its rows all the boxes that are left. */
static void check_working(Position position, const pasti_dots_explanation *explanation) {
    if (explanation->step_count == 0) return;
    for (int i = 0; i < explanation->lead_in_length; i++) {
        assert_false(position.drawn[explanation->lead_in[i]]);
        position_play(&position, explanation->lead_in[i]);
    }
    assert_int_equal(explanation->first_opener, position.to_move);
    assert_int_equal(explanation->steps[0].opener + explanation->steps[0].taker,
                     position_open_boxes(&position));
    assert_int_equal(explanation->move, explanation->lead_in_length > 0
                                            ? explanation->lead_in[0]
                                            : explanation->step_lines[0]);
}

static void verdicts_are_those_of_the_exhaustive_solver(void **state) {
    pasti_dots_solver *solver;
    ASSERT_OK(*state, pasti_dots_solver_new(*state, &solver));
    pasti_set_time(*state, 3600);
    Random random = {7};
    int wrong = 0;
    for (int round = 0; round < 1000; round++) {
        Board board = {random_between(&random, 2, 4), random_between(&random, 3, 4)};
        Position position = (round % 3 == 0 ? random_position : random_played_position)(
            &random, board, random_between(&random, 1, 14));
        int margins[MAX_LINES], margin = oracle_margin(&position, margins);
        pasti_dots_explanation *explanation;
        ASSERT_OK(*state, pasti_dots_explain(*state, solver, &position, &explanation));
        assert_false(position.drawn[explanation->move]);
        REQUIRE(explanation->margin.low == margin && explanation->margin.high == margin);
        assert_int_equal(explanation->move_margin.low, margins[explanation->move]);
        if (margins[explanation->move] == margin) {
            assert_int_equal(explanation->verdict, PASTI_DOTS_OPTIMAL);
            assert_int_equal(explanation->better, NO_LINE);
        } else {
            assert_int_equal(explanation->verdict, PASTI_DOTS_NOT_OPTIMAL);
            assert_int_equal(margins[explanation->better], margin);
            assert_contains(explanation->text, "rule of thumb is wrong");
            wrong++;
        }
        check_working(position, explanation);
        pasti_dots_explanation_free(explanation);
    }
    REQUIRE(wrong > 10);
    pasti_dots_solver_free(solver);
}

static void without_a_solver_only_free_boxes_are_proven(void **state) {
    Random random = {8};
    for (int round = 0; round < 60; round++) {
        Board board = {random_between(&random, 1, 32), random_between(&random, 1, 8)};
        Position position = (round % 2 ? random_position : random_played_position)(
            &random, board, random_between(&random, 1, board_lines(board)));
        pasti_dots_explanation *explanation;
        ASSERT_OK(*state, pasti_dots_explain(*state, NULL, &position, &explanation));
        assert_int_equal(explanation->verdict, strcmp(explanation->rule, "take-free") == 0
                                                   ? PASTI_DOTS_OPTIMAL
                                                   : PASTI_DOTS_UNCHECKED);
        check_working(position, explanation);
        pasti_dots_explanation_free(explanation);
    }
}

static bool cancel(void *user, const pasti_progress *progress) {
    (void)user, (void)progress;
    return false;
}

static void an_interrupted_check_leaves_the_advice(void **state) {
    pasti_dots_solver *solver;
    ASSERT_OK(*state, pasti_dots_solver_new(*state, &solver));
    pasti_set_progress(*state, cancel, NULL);
    pasti_dots_explanation *explanation;
    Position position = {.board = {4, 5}};
    assert_int_equal(pasti_dots_explain(*state, solver, &position, &explanation), PASTI_CANCELLED);
    assert_int_equal(explanation->verdict, PASTI_DOTS_UNCHECKED);
    assert_contains(explanation->text, "interrupted");
    pasti_dots_explanation_free(explanation);
    pasti_dots_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(verdicts_are_those_of_the_exhaustive_solver),
        TEST(without_a_solver_only_free_boxes_are_proven),
        TEST(an_interrupted_check_leaves_the_advice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
