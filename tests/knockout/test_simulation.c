#include "knockout/plain_knockout.h"
#include "knockout/simulation/confidence.h"

#include <math.h>

static pasti_knockout_result *simulate(pasti_context *context, pasti_knockout *game, uint64_t games,
                                       uint64_t seed, unsigned questions) {
    pasti_knockout_result *result;
    pasti_knockout_set_method(game, PASTI_KNOCKOUT_SIMULATION);
    pasti_knockout_set_games(game, games);
    pasti_knockout_set_seed(game, seed);
    ASSERT_OK(context, pasti_knockout_solve(context, game, questions, &result));
    return result;
}

/* Five standard deviations and three games; and what cannot happen never does. */
static void assert_plausible(double share, double truth, double games) {
    double slack = truth == 0 ? 0 : 5 * sqrt(truth * fabs(1 - truth) / games) + 3 / games;
    if (fabs(share - truth) > slack)
        FAIL_TEST("%g of %g games is too far from %g", share, games, truth);
}

static void games_go_as_the_plain_method_says(void **state) {
    enum { GAMES = 4000 };
    Random random = {4};
    for (uint64_t round = 0; round < 300; round++) {
        Flavour flavour = (Flavour)(round % FLAVOURS);
        PlainLine line = random_line(&random, random_between(&random, 1, 7), flavour, round % 2);
        pasti_knockout *game = game_of(*state, &line);
        pasti_knockout_result *result = simulate(*state, game, GAMES, round, PASTI_KNOCKOUT_PLACES);
        PlainOdds plain;
        plain_knockout(&line, &plain);
        for (int cell = 0; cell < line.count * line.count; cell++)
            assert_plausible(result->places[cell],
                             plain.places[cell / line.count][cell % line.count], GAMES);
        assert_plausible(result->never_ends, plain.never_ends, GAMES);
        if (flavour == ORDINARY) assert_near(result->shots, plain.shots, 0.08);
        plain_odds_clear(&plain);
        pasti_knockout_result_free(result);
        pasti_knockout_free(game);
    }
}

/* These go through the tree: partly, wholly, and with whole laps between eliminations. */
static void long_lines_of_sharp_shooters_go_as_the_exact_method_says(void **state) {
    enum { COUNT = 70, GAMES = 6000 };
    static const char *const CHANCES[] = {"0.97", "0.9:0.99", "0.995", "0.999999999:0.5", "1e-12"};
    for (size_t i = 0; i < LENGTH_OF(CHANCES); i++) {
        pasti_knockout *game;
        pasti_knockout_result *exact;
        ASSERT_OK(*state, pasti_knockout_new(*state, &game));
        for (int player = 0; player < COUNT; player++)
            ASSERT_OK(*state, pasti_knockout_add(*state, game, NULL, CHANCES[i], NULL));
        ASSERT_OK(*state, pasti_knockout_solve(*state, game, PASTI_KNOCKOUT_PLACES, &exact));
        pasti_knockout_result *result = simulate(*state, game, GAMES, i, PASTI_KNOCKOUT_PLACES);
        for (int cell = 0; cell < COUNT * COUNT; cell++)
            assert_plausible(result->places[cell], exact->places[cell], GAMES);
        assert_near(result->shots, exact->shots, 0.02);
        pasti_knockout_result_free(exact);
        pasti_knockout_result_free(result);
        pasti_knockout_free(game);
    }
}

static void intervals_cover_any_chance_95_times_in_100(void **state) {
    (void)state;
    enum { GAMES = 200 };
    pasti_knockout_interval intervals[GAMES + 1];
    for (uint64_t hits = 0; hits <= GAMES; hits++)
        intervals[hits] = confidence_interval(hits, GAMES);
    double least = 1;
    for (int thousandths = 1; thousandths < 950; thousandths++) {
        double chance = thousandths / 1000.0, term = pow(1 - chance, GAMES), covered = 0;
        for (int hits = 0; hits <= GAMES; hits++) {
            if (intervals[hits].low <= chance && chance <= intervals[hits].high) covered += term;
            term *= (GAMES - hits) / (hits + 1.0) * chance / (1 - chance);
        }
        least = fmin(least, covered);
    }
    assert_true(least >= 0.95 && least < 0.955);
}

static void the_decimals_claimed_are_right(void **state) {
    PlainLine line = {2, {"1/2", "1/2"}, {"1/2", "1/2"}};
    pasti_knockout *game = game_of(*state, &line);
    for (uint64_t seed = 0; seed < 60; seed++) {
        uint64_t games = seed < 10 ? 0 : 40 * seed;
        pasti_knockout_result *result = simulate(*state, game, games, seed, 0);
        assert_int_equal(result->decimals >= 2, games == 0);
        assert_true(fabs(result->win[0] - 0.4) < 0.5 * pow(10, -result->decimals));
        pasti_knockout_result_free(result);
    }
    pasti_knockout_free(game);
}

static void even_chances_need_more_games_than_rare_ones(void **state) {
    (void)state;
    Shares even = {0}, rare = {0};
    for (int i = 0; i < 10000; i++) {
        shares_add(&even, i < 2 ? 0.5 : 0);
        shares_add(&rare, 1e-4);
    }
    assert_int_equal(shares_decimals(&rare, 4000), 2);
    /* By the normal curve, 66,000 games are the fewest that could do. */
    assert_int_equal(shares_decimals(&even, 66000), 1);
    assert_int_equal(shares_decimals(&even, 130000), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(games_go_as_the_plain_method_says),
        TEST(long_lines_of_sharp_shooters_go_as_the_exact_method_says),
        TEST(intervals_cover_any_chance_95_times_in_100),
        TEST(the_decimals_claimed_are_right),
        TEST(even_chances_need_more_games_than_rare_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
