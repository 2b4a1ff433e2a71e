/* The player against exhaustion, and its graph against real lines. */
#include "dots/play/plane_graph.h"
#include "dots/play/player.h"
#include "dots/theory/offer.h"
#include "support/dots_oracle.h"
#include "support/testing.h"

#include <math.h>

static const Board BOARDS[] = {{1, 1}, {1, 7}, {2, 2}, {3, 3}, {4, 3}, {5, 5}, {8, 8}};

static Position small_position(Random *random) {
    Board board = BOARDS[random_below(random, LENGTH_OF(BOARDS))];
    int undrawn = random_between(random, 1, lesser(board_lines(board), 15));
    return random_below(random, 3) ? random_played_position(random, board, undrawn)
                                   : random_position(random, board, undrawn);
}

static Player *new_player(pasti_context *context) {
    Player *player = NULL;
    ASSERT_OK(context, pasti_dots_player_new(context, 1, &player));
    return player;
}

static Choice choose(pasti_context *context, Player *player, const Position *position, Level level,
                     double seconds) {
    Job job;
    Choice choice;
    job_begin(&job, context);
    job_allow_time(&job, seconds);
    ASSERT_OK(context, player_choose(player, &job, position, level, &choice));
    assert_in_range(choice.best, 0, board_lines(position->board) - 1);
    assert_false(position->drawn[choice.best]);
    assert_true(fabs(choice.estimate) <= position_open_boxes(position));
    return choice;
}

/* A chance of 0 or 1 is a claim of proof. */
static void assert_chances_allow(const Position *position, Chances chances, int margin) {
    int lead = position_lead(position) + margin;
    assert_true((lead > 0 ? chances.win : lead == 0 ? chances.tie : chances.loss) > 0);
    assert_true(fabs(chances.win + chances.tie + chances.loss - 1) < 1e-9);
}

/* Returns the margin that the lines make, which must be legal. */
static int play_variation(Position *position, const Choice *choice) {
    int margin = 0;
    Side mover = position->to_move;
    assert_int_equal(choice->variation[0], choice->best);
    for (int at = 0; at < choice->variation_length; at++) {
        assert_false(position->drawn[choice->variation[at]]);
        int sign = position->to_move == mover ? 1 : -1;
        margin += sign * position_play(position, choice->variation[at]);
    }
    return margin;
}

/* With time enough it must be exact; with next to none it may be, and then must be right. */
static void an_exact_choice_gives_nothing_away(void **state) {
    Random random = {1};
    Player *player = new_player(*state);
    for (int trial = 0; trial < 900; trial++) {
        Position position = small_position(&random);
        int margins[MAX_LINES], margin = oracle_margin(&position, margins);
        double seconds = trial % 2 ? 100 : 1e-4 * random_unit(&random);
        Choice choice = choose(*state, player, &position, PASTI_DOTS_FULL_STRENGTH, seconds);
        assert_true(choice.exact || seconds < 1);
        if (choice.exact) assert_true(margins[choice.best] == margin && choice.estimate == margin);
        assert_chances_allow(&position, choice.chances, margins[choice.best]);
        int made = play_variation(&position, &choice);
        if (seconds > 1) assert_true(made == margin && position_open_boxes(&position) == 0);
    }
    pasti_dots_player_free(player);
}

static void assesses_every_line(void **state) {
    Random random = {2};
    Player *player = new_player(*state);
    for (int trial = 0; trial < 400; trial++) {
        Position position = small_position(&random);
        int margins[MAX_LINES], margin = oracle_margin(&position, margins);
        bool hurried = trial % 3 > 0;
        pasti_set_time(*state, hurried ? 1e-9 + 3e-4 * random_unit(&random) : 1000);
        pasti_dots_choice *choice = NULL;
        ASSERT_OK(*state, pasti_dots_assess(*state, player, &position, &choice));
        assert_int_equal(choice->ranked, position_undrawn_lines(&position));
        assert_int_equal(choice->ranking[0], choice->best);
        assert_true(choice->exact ? margins[choice->best] == margin : hurried);
        for (int at = 0; at < choice->ranked; at++) {
            int line = choice->ranking[at];
            pasti_dots_estimate value = choice->lines[line];
            assert_true(value.exact ? value.margin == margins[line] : hurried);
            if (!isnan(value.margin))
                assert_chances_allow(&position, choice->line_chances[line], margins[line]);
        }
        pasti_dots_choice_free(choice);
    }
    pasti_dots_player_free(player);
}

static void every_level_plays_legal_lines_on_any_board(void **state) {
    const Board boards[] = {{1, 32}, {2, 9}, {5, 5}, {7, 7}, {16, 16}, {32, 8}};
    Random random = {3};
    Player *player = new_player(*state);
    for (size_t trial = 0; trial < 150; trial++) {
        Board board = boards[trial % LENGTH_OF(boards)];
        int undrawn = random_between(&random, 1, board_lines(board));
        Position position = trial % 4 ? random_played_position(&random, board, undrawn)
                                      : random_position(&random, board, undrawn);
        choose(*state, player, &position, (Level)(1 + trial % 5), 0.002);
    }
    pasti_dots_player_free(player);
}

static void a_move_of_the_graph_is_the_move_of_its_line(void **state) {
    (void)state;
    Random random = {4};
    for (int trial = 0; trial < 500; trial++) {
        Position position =
            random_played_position(&random, (Board){5, 6}, random_between(&random, 20, 60));
        offer_take_all(&position);
        PlaneGraph graph, expected;
        plane_graph_from_position(&position, &graph);
        graph.target = -graph.boxes;
        PlaneMove moves[MAX_PLANE_MOVES];
        PlaneMove move = moves[random_between(&random, 0, plane_graph_moves(&graph, moves) - 1)];
        if (move_is_separate(move)) continue; /* it may stand for several merged chains */
        position_play(&position, move_line(&position, move));
        plane_graph_play(&graph, move);
        plane_graph_from_position(&position, &expected);
        expected.target = graph.target;
        assert_int_equal(plane_graph_key(&graph).slot, plane_graph_key(&expected).slot);
        assert_int_equal(graph.boxes, expected.boxes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(an_exact_choice_gives_nothing_away),
                                       TEST(assesses_every_line),
                                       TEST(every_level_plays_legal_lines_on_any_board),
                                       TEST(a_move_of_the_graph_is_the_move_of_its_line)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
