/* Octal and subtraction games, against values and moves taken straight from the definition. */
#include "pasti/grundy.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_HEAPS = 12000, MOST_DIGITS = 48, MOST_MOVES = 4096 };

typedef struct {
    int digit[MOST_DIGITS + 1], digit_count; /* digit 0 stands before the point */
    char code[MOST_DIGITS + 3];
} Game;

static Game game_of(const char *code) {
    Game game = {.digit = {code[0] - '0'}};
    snprintf(game.code, sizeof game.code, "%s", code);
    for (const char *at = code + 2; *at; at++) game.digit[++game.digit_count] = *at - '0';
    return game;
}

static Game random_game(Random *random) {
    char code[8] = {random_below(random, 4) ? '0' : '4', '.'};
    for (int i = random_between(random, 1, 4); i > 0; i--)
        code[1 + i] = (char)('0' + random_below(random, 8));
    return game_of(code);
}

static void plain_values(const Game *game, int last, int *values) {
    static int seen_by[4 * MOST_HEAPS];
    memset(seen_by, -1, sizeof seen_by);
    for (int heap = 0; heap <= last; heap++) {
        for (int take = 0; take <= game->digit_count && take <= heap; take++) {
            int digit = game->digit[take], left = heap - take;
            if (digit & (left == 0 ? 1 : 2)) seen_by[left == 0 ? 0 : values[left]] = heap;
            for (int part = 1; digit & 4 && 2 * part <= left; part++)
                seen_by[values[part] ^ values[left - part]] = heap;
        }
        for (values[heap] = 0; seen_by[values[heap]] == heap;) values[heap]++;
    }
}

static void assert_values(const Game *game, const pasti_grundy_sequence *sequence, int last,
                          const int *values) {
    for (int heap = 0; heap <= last; heap++)
        if (pasti_grundy_heap_value(sequence, (uint64_t)heap) != values[heap])
            FAIL_TEST("%s: heap %d should be %d", game->code, heap, values[heap]);
}

/* Tries every period in turn, and demands the first that the theorem proves by heap `last`. */
static void assert_period(const Game *game, const pasti_grundy_sequence *sequence, int last,
                          const int *values) {
    int longest = 0, parts = 1;
    for (int take = 0; take <= game->digit_count; take++) {
        if (game->digit[take]) longest = take;
        if (game->digit[take] & 4) parts = 2;
    }
    for (int period = 1; period <= last; period++) {
        int start = last - period + 1;
        while (start > 0 && values[start - 1] == values[start - 1 + period]) start--;
        if (parts * (start + period) + longest > last) continue;
        assert_int_equal(sequence->period, period);
        assert_int_equal(sequence->preperiod, start);
        assert_int_equal(sequence->proof_heap, parts * (start + period) + longest);
        return;
    }
    assert_int_equal(sequence->period, 0);
    assert_int_equal(sequence->searched, last);
}

static void check_with_each_kernel(pasti_context *context, const Game *game, int last) {
    static int values[MOST_HEAPS + 1];
    plain_values(game, last, values);
    for (Simd simd = SIMD_SCALAR; simd <= machine_simd(); simd++) {
        pasti_grundy_sequence *sequence;
        context->simd = simd;
        ASSERT_OK(context, pasti_grundy_octal(context, game->code, (uint64_t)last, &sequence));
        assert_values(game, sequence, last, values);
        assert_period(game, sequence, last, values);
        pasti_grundy_sequence_free(sequence);
    }
}

static void random_octal_games_match_the_definition(void **state) {
    Random random = {1};
    for (int round = 0; round < 400; round++) {
        Game game = random_game(&random);
        check_with_each_kernel(*state, &game, random_between(&random, 0, round % 4 ? 200 : 2000));
    }
}

/* Far enough for a sparse space, one that alternates, values past a byte and values past 1024. */
static void long_searches_match_the_definition(void **state) {
    static const char *const CODES[] = {"0.6",   "0.16",  "0.127", "0.106", "0.354",
                                        "0.376", "0.007", "0.004", "4.045", "0.7777777776"};
    for (size_t i = 0; i < LENGTH_OF(CODES); i++) {
        Game game = game_of(CODES[i]);
        check_with_each_kernel(*state, &game, game.digit_count > 3 ? 4000 : MOST_HEAPS);
    }
}

static void published_periods_are_found(void **state) {
    static const struct {
        const char *code;
        uint64_t preperiod, period;
    } GAMES[] = {{".77", 71, 12},         {".137", 52, 34},    {".07", 53, 34},
                 {".45", 498, 20},        {".156", 3479, 349}, {".127", 46578, 4},
                 {".16", 105351, 149459}, {".56", 326640, 144}};
    for (size_t i = 0; i < LENGTH_OF(GAMES); i++) {
        pasti_grundy_sequence *sequence;
        ASSERT_OK(*state, pasti_grundy_octal(*state, GAMES[i].code, 1000000, &sequence));
        assert_int_equal(sequence->preperiod, GAMES[i].preperiod);
        assert_int_equal(sequence->period, GAMES[i].period);
        pasti_grundy_sequence_free(sequence);
    }
}

static void subtraction_games_match_the_definition(void **state) {
    enum { LAST = 1500 };
    static int values[LAST + 1];
    Random random = {2};
    for (int round = 0; round < 300; round++) {
        Game game = {.digit_count = MOST_DIGITS, .code = "a subtraction game"};
        uint32_t takes[6];
        size_t count = 1 + random_below(&random, LENGTH_OF(takes));
        for (size_t i = 0; i < count; i++) {
            takes[i] = (uint32_t)random_between(&random, 1, MOST_DIGITS);
            game.digit[takes[i]] = 3;
        }
        pasti_grundy_sequence *sequence;
        ASSERT_OK(*state, pasti_grundy_subtraction(*state, takes, count, LAST, &sequence));
        plain_values(&game, LAST, values);
        assert_values(&game, sequence, LAST, values);
        assert_period(&game, sequence, LAST, values);
        pasti_grundy_sequence_free(sequence);
    }
}

static size_t add_plain_moves(const Game *game, const int *values, int heap, int wanted,
                              pasti_grundy_heap_move *moves) {
    size_t count = 0;
    for (int take = 0; take <= game->digit_count && take <= heap; take++)
        for (int part = 0, left = heap - take; 2 * part <= left; part++) {
            int bit = part > 0 ? 4 : left > 0 ? 2 : 1;
            if (game->digit[take] & bit && (values[part] ^ values[left - part]) == wanted)
                moves[count++] = (pasti_grundy_heap_move){(uint64_t)heap, (uint64_t)take,
                                                          (uint64_t)part, (uint64_t)(left - part)};
        }
    return count;
}

static void every_winning_move_is_listed(void **state) {
    enum { LAST = 500 };
    static int values[LAST + 1];
    static pasti_grundy_heap_move moves[MOST_MOVES];
    Random random = {3};
    for (int round = 0; round < 300; round++) {
        Game game = random_game(&random);
        plain_values(&game, LAST, values);
        int small = random_between(&random, 0, 9), large = random_between(&random, 10, LAST);
        int sum = values[large];
        size_t count = add_plain_moves(&game, values, small, values[small] ^ sum, moves);
        count += add_plain_moves(&game, values, large, 0, moves + count);

        uint64_t heaps[] = {(uint64_t)small, (uint64_t)large, (uint64_t)small};
        size_t most = round % 2 ? MOST_MOVES : random_below(&random, 8);
        pasti_grundy_sequence *sequence;
        pasti_grundy_heap_play *play;
        ASSERT_OK(*state, pasti_grundy_octal(*state, game.code, LAST, &sequence));
        ASSERT_OK(*state, pasti_grundy_play_heaps(*state, sequence, heaps, 3, most, &play));
        assert_int_equal(play->nim_sum, sum);
        assert_int_equal(play->more_moves, count > most);
        assert_int_equal(play->winning_move_count, count > most ? most : count);
        assert_memory_equal(play->winning_moves, moves, play->winning_move_count * sizeof *moves);
        pasti_grundy_heap_play_free(play);
        pasti_grundy_sequence_free(sequence);
    }
}

static bool cancel(void *user, const pasti_progress *progress) {
    (void)user, (void)progress;
    return false;
}

static void a_stopped_search_keeps_its_values(void **state) {
    static int values[MOST_HEAPS + 1];
    Game game = game_of("0.6");
    pasti_grundy_sequence *sequence;
    pasti_set_progress(*state, cancel, NULL);
    assert_int_equal(pasti_grundy_octal(*state, game.code, PASTI_GRUNDY_LAST_HEAP, &sequence),
                     PASTI_CANCELLED);
    int last = sequence->searched < 2000 ? (int)sequence->searched : 2000;
    plain_values(&game, last, values);
    assert_values(&game, sequence, last, values);
    assert_int_equal(sequence->period, 0);

    uint64_t beyond = sequence->searched + 1;
    pasti_grundy_heap_play *play;
    assert_int_equal(pasti_grundy_heap_value(sequence, beyond), -1);
    ASSERT_FAILS(*state, pasti_grundy_play_heaps(*state, sequence, &beyond, 1, 1, &play),
                 PASTI_TOO_LARGE, "beyond the search");
    pasti_grundy_sequence_free(sequence);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(random_octal_games_match_the_definition),
                                       TEST(long_searches_match_the_definition),
                                       TEST(published_periods_are_found),
                                       TEST(subtraction_games_match_the_definition),
                                       TEST(every_winning_move_is_listed),
                                       TEST(a_stopped_search_keeps_its_values)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
