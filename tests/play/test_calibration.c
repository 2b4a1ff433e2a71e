/* What the map from a search's chance to a stated one may and may not do. */
#include "dots/play/calibration.h"
#include "dots/play/solver_adapter.h"
#include "dots/solving.h"
#include "dots/theory/move_kinds.h"

#include <math.h>
#include <stdlib.h>

static Calibration calibration_of(const Position *position) {
    PlaneGraph graph;
    plane_graph_from_position(position, &graph);
    return calibration_for(position, &graph);
}

static void chances_keep_their_order_their_side_and_their_doubt(void **state) {
    (void)state;
    Random random = {1};
    for (int trial = 0; trial < 100; trial++) {
        Board board = {5, random_between(&random, 5, 6)};
        Position position = random_played_position(&random, board, random_between(&random, 20, 60));
        Calibration calibration = calibration_of(&position);
        float below = 0;
        for (int percent = 1; percent < 100; percent++) {
            float stated = calibrated(calibration, (float)percent / 100);
            assert_true(stated >= below && stated > 0 && stated < 1);
            bool favoured = calibration.lean * (float)percent > (float)(100 - percent);
            assert_true(percent == 50 || (stated > 0.5F) == favoured);
            assert_true(favoured == (percent > 50) || (board.cols == 5 && percent > 46));
            below = stated;
        }
        assert_true(calibrated(calibration, 0) == 0 && calibrated(calibration, 1) == 1);
        assert_true(calibrated(calibration, nextafterf(0, 1)) > 0);
        assert_true(calibrated(calibration, nextafterf(1, 0)) < 1);
    }
}

static float stated_for(const Position *position, float chance) {
    return calibrated(calibration_of(position), chance);
}

/* So a review does not see a chance rise and fall with the turn. */
static void the_first_player_is_favoured_whoever_moves_and_by_either_letter(void **state) {
    (void)state;
    Random random = {2};
    for (int trial = 0; trial < 20; trial++) {
        Position position = {.board = {5, 5}, .to_move = trial % 2 ? PASTI_DOTS_A : PASTI_DOTS_B};
        Side first = position.to_move;
        for (int lines[MAX_LINES], count; (count = safe_lines(&position, lines)) > 0;) {
            float edge = stated_for(&position, 0.6F) + stated_for(&position, 0.4F) - 1;
            assert_true((position.to_move == first ? edge : -edge) > 0);
            Position before = position;
            position_play(&position, lines[random_between(&random, 0, count - 1)]);
            if (abs(position_undrawn_lines(&position) - 45) > 3) continue;
            const Position *firsts = before.to_move == first ? &before : &position;
            const Position *seconds = before.to_move == first ? &position : &before;
            assert_true(stated_for(firsts, 0.4F) > stated_for(seconds, 0.4F));
            assert_true(stated_for(firsts, 0.6F) > stated_for(seconds, 0.6F));
        }
    }
}

/* About as hard to solve as 5x5 with 45 lines undrawn. */
static Position near_the_horizon(Random *random, Board board) {
    for (;;) {
        Position position =
            random_played_position(random, board, random_between(random, 1, board_lines(board)));
        PlaneGraph graph;
        plane_graph_from_position(&position, &graph);
        if (fabsf(plane_graph_difficulty(&graph) - 25) < 1) return position;
    }
}

static void one_chance_is_stated_with_more_doubt_on_a_larger_board(void **state) {
    (void)state;
    Random random = {3};
    for (int side = 6; side <= 9; side++) {
        Position smaller = near_the_horizon(&random, (Board){4, 5});
        Position larger = near_the_horizon(&random, (Board){side - 1, side});
        assert_true(stated_for(&larger, 0.25F) > 2 * stated_for(&smaller, 0.25F));
        assert_true(1 - stated_for(&larger, 0.75F) > 2 * (1 - stated_for(&smaller, 0.75F)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(chances_keep_their_order_their_side_and_their_doubt),
        TEST(the_first_player_is_favoured_whoever_moves_and_by_either_letter),
        TEST(one_chance_is_stated_with_more_doubt_on_a_larger_board)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
