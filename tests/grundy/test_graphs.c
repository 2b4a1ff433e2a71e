/* Games on graphs, against the definition of a value and against playing the game out. */
#include "pasti/grundy.h"
#include "support/testing.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NODES = 40, MOST_MOVES = 400, PLAYED_NODES = 9 };

typedef struct {
    uint32_t node_count, move_count;
    pasti_grundy_move moves[MOST_MOVES];
} Sample;

/* Moves fall in a hidden order of the nodes, so there is no cycle. Some come twice. */
static Sample random_sample(Random *random, int most_nodes) {
    Sample sample = {.node_count = (uint32_t)random_between(random, 2, most_nodes)};
    uint32_t order[MOST_NODES] = {0};
    for (uint32_t i = 1; i < sample.node_count; i++) {
        uint64_t other = random_below(random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    sample.move_count = (uint32_t)random_below(random, sample.node_count * sample.node_count / 4);
    for (uint32_t i = 0; i < sample.move_count; i++) {
        uint64_t high = 1 + random_below(random, sample.node_count - 1);
        sample.moves[i] = (pasti_grundy_move){order[high], order[random_below(random, high)]};
    }
    return sample;
}

static pasti_grundy_graph *graph_from(pasti_context *context, const Sample *sample) {
    pasti_grundy_graph *graph;
    ASSERT_OK(context, pasti_grundy_graph_new(context, sample->node_count, sample->moves,
                                              sample->move_count, &graph));
    return graph;
}

/* With no cycle, only one labelling gives every node the mex of its options. */
static void each_value_is_the_mex_of_its_options(void **state) {
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        Sample sample = random_sample(&random, MOST_NODES);
        pasti_grundy_graph *graph = graph_from(*state, &sample);
        uint64_t options[MOST_NODES] = {0}, census[MOST_NODES] = {0};
        for (uint32_t i = 0; i < sample.move_count; i++)
            options[sample.moves[i].from] |= UINT64_C(1) << graph->values[sample.moves[i].to];
        for (uint32_t node = 0; node < sample.node_count; node++) {
            assert_int_equal(graph->values[node], __builtin_ctzll(~options[node]));
            census[graph->values[node]]++;
        }
        assert_true(census[graph->largest_value] > 0 && census[graph->largest_value + 1] == 0);
        assert_memory_equal(graph->nodes_with_value, census, (graph->largest_value + 1) * 8);
        pasti_grundy_graph_free(graph);
    }
}

typedef struct {
    const Sample *sample;
    int8_t outcome[PLAYED_NODES][PLAYED_NODES][PLAYED_NODES]; /* 0 until known, then 1 or -1 */
} Playout;

static bool mover_wins(Playout *playout, const uint32_t tokens[3]);

static bool move_wins(Playout *playout, const uint32_t tokens[3], pasti_grundy_move move) {
    for (int token = 0; token < 3; token++) {
        if (tokens[token] != move.from) continue;
        uint32_t after[3] = {tokens[0], tokens[1], tokens[2]};
        after[token] = move.to;
        return !mover_wins(playout, after);
    }
    return false;
}

static bool mover_wins(Playout *playout, const uint32_t tokens[3]) {
    int8_t *outcome = &playout->outcome[tokens[0]][tokens[1]][tokens[2]];
    if (*outcome == 0) {
        *outcome = -1;
        for (uint32_t i = 0; i < playout->sample->move_count; i++)
            if (move_wins(playout, tokens, playout->sample->moves[i])) *outcome = 1;
    }
    return *outcome > 0;
}

static void check_position(pasti_context *context, const pasti_grundy_graph *graph,
                           Playout *playout, const uint32_t tokens[3]) {
    bool wins[PLAYED_NODES][PLAYED_NODES] = {{false}};
    for (uint32_t i = 0; i < playout->sample->move_count; i++) {
        pasti_grundy_move move = playout->sample->moves[i];
        wins[move.from][move.to] = move_wins(playout, tokens, move);
    }
    pasti_grundy_graph_play *play;
    ASSERT_OK(context, pasti_grundy_play_graph(context, graph, tokens, 3, &play));
    assert_int_equal(play->nim_sum != 0, mover_wins(playout, tokens));
    size_t listed = 0;
    for (uint32_t from = 0; from < PLAYED_NODES; from++)
        for (uint32_t to = 0; to < PLAYED_NODES; to++) {
            if (!wins[from][to]) continue;
            REQUIRE(listed < play->winning_move_count);
            assert_int_equal(play->winning_moves[listed].from, from);
            assert_int_equal(play->winning_moves[listed++].to, to);
        }
    assert_int_equal(listed, play->winning_move_count);
    pasti_grundy_graph_play_free(play);
}

static void check_placements(pasti_context *context, const pasti_grundy_graph *graph,
                             uint64_t modulus, uint64_t winning, uint64_t losing) {
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, modulus);
    pasti_grundy_placements *placements;
    ASSERT_OK(context, pasti_grundy_count_placements(context, graph, "3", modulus ? text : NULL,
                                                     &placements));
    assert_int_equal(strtoull(placements->winning, NULL, 10),
                     modulus ? winning % modulus : winning);
    assert_int_equal(strtoull(placements->losing, NULL, 10), modulus ? losing % modulus : losing);
    pasti_grundy_placements_free(placements);
}

static void positions_and_placements_match_playing_out(void **state) {
    Random random = {2};
    for (int round = 0; round < 100; round++) {
        Sample sample = random_sample(&random, PLAYED_NODES);
        pasti_grundy_graph *graph = graph_from(*state, &sample);
        Playout playout = {.sample = &sample};
        uint32_t nodes = sample.node_count, all = nodes * nodes * nodes, winning = 0;
        for (uint32_t i = 0; i < all; i++) {
            uint32_t tokens[3] = {i % nodes, i / nodes % nodes, i / nodes / nodes};
            check_position(*state, graph, &playout, tokens);
            winning += mover_wins(&playout, tokens);
        }
        check_placements(*state, graph, 1 + (uint64_t)round % 50, winning, all - winning);
        check_placements(*state, graph, 0, winning, all - winning);
        pasti_grundy_graph_free(graph);
    }
}

static bool has_move(const Sample *sample, unsigned long from, unsigned long to) {
    for (uint32_t i = 0; i < sample->move_count; i++)
        if (sample->moves[i].from == from && sample->moves[i].to == to) return true;
    return false;
}

static void the_cycle_in_a_refusal_is_real(void **state) {
    Random random = {3};
    for (int round = 0; round < 500; round++) {
        Sample sample = random_sample(&random, 20);
        uint32_t start = (uint32_t)random_below(&random, sample.node_count), end = start;
        for (uint32_t i = 0; i < sample.move_count; i++)
            if (sample.moves[i].from == end) end = sample.moves[i].to;
        sample.moves[sample.move_count++] = (pasti_grundy_move){end, start};
        pasti_grundy_graph *graph;
        ASSERT_FAILS(*state,
                     pasti_grundy_graph_new(*state, sample.node_count, sample.moves,
                                            sample.move_count, &graph),
                     PASTI_BAD_INPUT, " -> ");
        char *rest = strrchr(pasti_error(*state), ':');
        REQUIRE(rest);
        unsigned long first = strtoul(rest + 1, &rest, 10), from = first;
        while (*rest) {
            unsigned long to = strtoul(rest + strlen(" -> "), &rest, 10);
            assert_true(has_move(&sample, from, to));
            from = to;
        }
        assert_int_equal(from, first);
    }
}

static void a_path_of_a_million_moves_needs_no_stack(void **state) {
    enum { LENGTH = 1000000 };
    static pasti_grundy_move moves[LENGTH + 1];
    for (uint32_t i = 0; i <= LENGTH; i++)
        moves[i] = (pasti_grundy_move){i, (i + 1) % (LENGTH + 1)};
    pasti_grundy_graph *graph;
    ASSERT_OK(*state, pasti_grundy_graph_new(*state, LENGTH + 1, moves, LENGTH, &graph));
    for (uint32_t node = 0; node <= LENGTH; node++) REQUIRE(graph->values[node] == node % 2);
    pasti_grundy_graph_free(graph);
    ASSERT_FAILS(*state, pasti_grundy_graph_new(*state, LENGTH + 1, moves, LENGTH + 1, &graph),
                 PASTI_BAD_INPUT, "more) -> 1000000 -> 0");
    ASSERT_FAILS(*state, pasti_grundy_graph_new(*state, LENGTH, moves, LENGTH, &graph),
                 PASTI_BAD_INPUT, "there are 1000000 nodes");
    pasti_set_memory(*state, 1 << 20);
    ASSERT_FAILS(*state, pasti_grundy_graph_new(*state, LENGTH + 1, moves, LENGTH, &graph),
                 PASTI_TOO_LARGE, "would need");
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(each_value_is_the_mex_of_its_options),
                                       TEST(positions_and_placements_match_playing_out),
                                       TEST(the_cycle_in_a_refusal_is_real),
                                       TEST(a_path_of_a_million_moves_needs_no_stack)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
