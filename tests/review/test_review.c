/* Reviews of random games, against the margin of every line by exhaustion. */
#include "dots/formats/game.h"
#include "pasti/dots/review.h"
#include "support/dots_oracle.h"
#include "support/testing.h"

#include <math.h>

enum { MISTAKE_KINDS = PASTI_DOTS_WRONG_SAFE_LINE + 1 };

static int boxes_taken(Position position, int line) { return position_play(&position, line); }

/* The boxes that the next player can take at once, as a set. Boards here have at most 32. */
static uint32_t boxes_given(Position position, int line) {
    uint32_t given = 0;
    if (line != NO_LINE) position.drawn[line] = true;
    for (int box = 0; box < board_boxes(position.board); box++) {
        if (position_free_sides(&position, box) != 1) continue;
        int side = position_free_side(&position, box, NO_LINE);
        position.drawn[side] = true;
        for (int end = 0; end < 2; end++) {
            int beside = line_box(position.board, side, end);
            if (beside != OUTSIDE && position_free_sides(&position, beside) == 0)
                given |= 1U << beside;
        }
        box = -1;
    }
    return given;
}

static pasti_dots_mistake mistake_with_offer(const Position *position, int line) {
    if (boxes_taken(*position, line) > 0) return PASTI_DOTS_TOOK_ALL;
    /* A double-deal leaves the same 2 or 4 boxes, but as pairs that each fall to one line. */
    uint32_t offered = boxes_given(*position, NO_LINE);
    Position after = *position;
    after.drawn[line] = true;
    int paired = 0, beside = 0;
    for (int other = 0; other < board_lines(position->board); other++)
        if (!after.drawn[other] && boxes_taken(after, other) == 2)
            paired += 2, beside += 2 * (boxes_taken(*position, other) == 1);
    return paired == __builtin_popcount(offered) && beside == paired
               ? PASTI_DOTS_NEEDLESS_DOUBLE_DEAL
               : PASTI_DOTS_LEFT_BOXES;
}

static pasti_dots_mistake plain_mistake(const Position *position, int line, const int *margins,
                                        int best) {
    if (margins[line] == best) return PASTI_DOTS_NO_MISTAKE;
    if (boxes_given(*position, NO_LINE)) return mistake_with_offer(position, line);
    uint32_t given = boxes_given(*position, line);
    bool safe_is_best = false;
    for (int other = 0; other < board_lines(position->board); other++) {
        if (position->drawn[other]) continue;
        uint32_t others = boxes_given(*position, other);
        if (__builtin_popcount(given) == 2 && others == given && margins[other] > margins[line])
            return PASTI_DOTS_HALF_HEARTED;
        safe_is_best |= others == 0 && margins[other] == best;
    }
    if (given) return safe_is_best ? PASTI_DOTS_NEEDLESS_SACRIFICE : PASTI_DOTS_WRONG_CHAIN;
    return safe_is_best ? PASTI_DOTS_WRONG_SAFE_LINE : PASTI_DOTS_MISSED_SACRIFICE;
}

static pasti_dots_result plain_result(const Position *position, int margin) {
    int lead = position->score[position->to_move] - position->score[!position->to_move] + margin;
    return lead < 0 ? PASTI_DOTS_LOSS : lead > 0 ? PASTI_DOTS_WIN : PASTI_DOTS_TIE;
}

/* Half the moves are best ones, so that games pass through double-deals. */
static Game random_game(Random *random) {
    Board board = {random_between(random, 1, 4), random_between(random, 2, 5)};
    int undrawn = board_lines(board) < 14 ? board_lines(board) : 14;
    Game game = {.start = random_position(random, board, undrawn)};
    for (int tries = random_between(random, 0, 40); tries > 0; tries--) {
        if (position_open_boxes(&game.start) > 8 && !boxes_given(game.start, NO_LINE)) break;
        game.start = random_played_position(random, board, undrawn);
    }
    Position now = game.start;
    int length = random_below(random, 4) ? undrawn : random_between(random, 0, undrawn);
    while (game.length < length) {
        int margins[MAX_LINES], best = oracle_margin(&now, margins), line;
        bool careful = random_below(random, 2);
        do line = random_between(random, 0, board_lines(board) - 1);
        while (now.drawn[line] || (careful && margins[line] < best));
        position_play(&now, game.lines[game.length++] = line);
    }
    return game;
}

static void check_move(const Position *position, int line, const pasti_dots_reviewed_move *move) {
    int margins[MAX_LINES], best = oracle_margin(position, margins);
    assert_true(move->exact);
    assert_int_equal(move->line, line);
    assert_int_equal(move->player, position->to_move);
    assert_int_equal(move->margin, margins[line]);
    assert_int_equal(move->loss, best - margins[line]);
    REQUIRE(move->best >= 0 && !position->drawn[move->best]);
    assert_int_equal(margins[move->best], best);
    assert_int_equal(move->best == line, move->loss == 0);
    assert_int_equal(move->mistake, plain_mistake(position, line, margins, best));
    assert_int_equal(move->before, plain_result(position, best));
    assert_int_equal(move->after, plain_result(position, margins[line]));
}

static pasti_status review_game(pasti_context *context, const Game *game,
                                pasti_dots_review **review) {
    pasti_dots_solver *solver;
    ASSERT_OK(context, pasti_dots_solver_new(context, &solver));
    pasti_status status = pasti_dots_review_game(context, solver, game, review);
    pasti_dots_solver_free(solver);
    REQUIRE(*review);
    return status;
}

static void every_move_agrees_with_exhaustion(void **state) {
    Random random = {1};
    int seen[MISTAKE_KINDS] = {0};
    for (int round = 0; round < 500; round++) {
        Game game = random_game(&random);
        pasti_dots_review *review;
        ASSERT_OK(*state, review_game(*state, &game, &review));
        assert_int_equal(review->length, game.length);
        assert_int_equal(review->horizon, 0);
        assert_int_equal(review->limit, PASTI_OK);
        int turning_point = -1;
        for (int i = 0; i < game.length; i++) {
            const pasti_dots_reviewed_move *move = pasti_dots_review_move(review, i);
            Position position = game_position(&game, i);
            check_move(&position, game.lines[i], move);
            if (move->before != move->after) turning_point = i;
            seen[move->mistake]++;
        }
        assert_int_equal(review->turning_point, turning_point);
        assert_null(pasti_dots_review_move(review, game.length));
        assert_null(pasti_dots_review_move(review, -1));
        pasti_dots_review_free(review);
    }
    for (int kind = 0; kind < MISTAKE_KINDS; kind++) assert_true(seen[kind] > 0);
}

/* Every line in order, on a board whose opening no search can reach. */
static Game long_game(int side) {
    Game game = {.start.board = {side, side}};
    for (; game.length < board_lines(game.start.board); game.length++)
        game.lines[game.length] = game.length;
    return game;
}

static void assert_exact_only_from_horizon(const pasti_dots_review *review) {
    assert_true(review->horizon > 0);
    for (int i = 0; i < review->length; i++) {
        const pasti_dots_reviewed_move *move = pasti_dots_review_move(review, i);
        assert_int_equal(move->exact, i >= review->horizon);
        assert_int_equal(move->best == NO_LINE, isnan(move->estimate) != 0);
        assert_int_equal(move->best == NO_LINE, !move->exact && review->limit == PASTI_CANCELLED);
    }
}

static void a_limit_sets_the_horizon(void **state) {
    pasti_set_time(*state, 0.05);
    for (int side = 6; side <= 16; side += 10) {
        Game game = long_game(side);
        pasti_dots_review *review;
        ASSERT_OK(*state, review_game(*state, &game, &review));
        assert_true(review->limit == PASTI_OUT_OF_TIME || review->limit == PASTI_TOO_LARGE);
        assert_exact_only_from_horizon(review);
        pasti_dots_review_free(review);

        game.length = 3;
        ASSERT_OK(*state, review_game(*state, &game, &review));
        assert_int_equal(review->horizon, 3);
        assert_exact_only_from_horizon(review);
        pasti_dots_review_free(review);
    }
}

static bool cancel(void *user, const pasti_progress *progress) {
    (void)user, (void)progress;
    return false;
}

static void cancelling_keeps_what_was_proven(void **state) {
    Game game = long_game(5);
    pasti_dots_review *review;
    pasti_set_progress(*state, cancel, NULL);
    assert_int_equal(review_game(*state, &game, &review), PASTI_CANCELLED);
    assert_int_equal(review->limit, PASTI_CANCELLED);
    assert_exact_only_from_horizon(review);
    pasti_dots_review_free(review);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(every_move_agrees_with_exhaustion),
                                       TEST(a_limit_sets_the_horizon),
                                       TEST(cancelling_keeps_what_was_proven)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
