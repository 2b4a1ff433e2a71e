/* The network's kernels, its file, and what the built-in one has learned. */
#include "base/pages.h"
#include "dots/board/notation.h"
#include "dots/play/model.h"
#include "dots/play/target_choice.h"
#include "dots/solving.h"
#include "dots/theory/offer.h"

#include <stdio.h>

Forward forward_portable;
#define PORTABLE_LANES
#define FORWARD forward_portable
#include "dots/play/forward_template.h"

typedef struct {
    Model model;
    Features features;
    Evaluation evaluation, expected;
} Bench;

static Bench *new_bench(pasti_context *context, BoardClass boards) {
    Bench *bench = pages_allocate(sizeof *bench);
    REQUIRE(bench);
    ASSERT_OK(context, model_read_built_in(context, boards, &bench->model));
    return bench;
}

/* The question is whether the mover wins. Nothing may be on offer. Returns the phase. */
static int describe(const Position *position, Features *features) {
    PlaneGraph graph;
    PlaneMove moves[MAX_PLANE_MOVES];
    plane_graph_from_position(position, &graph);
    graph.target = winning_target(position);
    features_find(&graph, moves, plane_graph_moves(&graph, moves), features);
    return phase_of(&graph);
}

static Position deal(Random *random, Board board, int undrawn) {
    Position position = random_played_position(random, board, undrawn);
    offer_take_all(&position);
    return position;
}

/* The second half of the trials has weights that make the sums saturate and wrap. */
static void every_kernel_gives_the_same_bits(void **state) {
    const Board boards[] = {{2, 2}, {3, 4}, {5, 5}, {5, 5}, {7, 6}, {5, 5}, {4, 4}, {12, 16}};
    Bench *bench = new_bench(*state, SMALL_BOARDS);
    Random random = {1};
    Network *network = &bench->model.phase[1];
    int16_t *weights = (int16_t *)network;
    for (size_t trial = 0; trial < 2 * LENGTH_OF(boards); trial++) {
        for (size_t at = 0; trial == LENGTH_OF(boards) && at < sizeof(Network) / 2; at++)
            weights[at] = (int16_t)random_between(&random, -INT16_MAX, INT16_MAX);
        Board board = boards[trial % LENGTH_OF(boards)];
        int lines = board_lines(board);
        Position position = deal(&random, board, random_between(&random, lines / 2, lines));
        describe(&position, &bench->features);
        forward_portable(network, &bench->features, &bench->expected);
        for (Simd simd = SIMD_SCALAR; simd <= machine_simd(); simd++) {
            forward_for(simd)(network, &bench->features, &bench->evaluation);
            assert_true(bench->evaluation.value_logit == bench->expected.value_logit);
            assert_memory_equal(bench->evaluation.move_logit, bench->expected.move_logit,
                                (size_t)bench->features.moves * sizeof(float));
        }
    }
    pages_free(bench, sizeof *bench);
}

static void a_foreign_model_is_refused(void **state) {
    Bench *bench = new_bench(*state, SMALL_BOARDS);
    Buffer file = {0};
    REQUIRE(read_project_file("src/dots/play/models/small.bin", &file));
    uint8_t *bytes = (uint8_t *)file.text;
    ASSERT_OK(*state, model_read(*state, bytes, MODEL_BYTES, &bench->model));
    ASSERT_FAILS(*state, model_read(*state, bytes, MODEL_BYTES - 1, &bench->model), PASTI_BAD_INPUT,
                 "bytes");
    bytes[8]++;
    ASSERT_FAILS(*state, model_read(*state, bytes, MODEL_BYTES, &bench->model), PASTI_BAD_INPUT,
                 "version");
    buffer_free(&file);
    pages_free(bench, sizeof *bench);
}

static bool expects_win(Bench *bench, const Position *position) {
    const Network *network = &bench->model.phase[describe(position, &bench->features)];
    forward_for(machine_simd())(network, &bench->features, &bench->evaluation);
    return bench->evaluation.value_logit > 0;
}

/* These two fail if the features change and the models are not trained again. */
static void each_model_knows_who_wins_late(void **state) {
    const struct {
        Board board;
        int undrawn;
    } kinds[] = {{{5, 5}, 31}, {{7, 7}, 54}};
    Solver *solver = new_solver(*state);
    Random random = {3};
    Job job;
    job_begin(&job, *state);
    for (size_t kind = 0; kind < LENGTH_OF(kinds); kind++) {
        Bench *bench = new_bench(*state, class_of(kinds[kind].board));
        int right = 0;
        for (int trial = 0; trial < 1000; trial++) {
            Position position = deal(&random, kinds[kind].board, kinds[kind].undrawn);
            Bounds margin;
            ASSERT_OK(*state, solver_margin(solver, &job, &position, &margin, NULL));
            right += expects_win(bench, &position) == (margin.low >= winning_target(&position));
        }
        assert_in_range(right, 900, 1000);
        pages_free(bench, sizeof *bench);
    }
    pasti_dots_solver_free(solver);
}

static void the_small_model_knows_who_wins_early(void **state) {
    Bench *bench = new_bench(*state, SMALL_BOARDS);
    Buffer file = {0};
    REQUIRE(read_project_file("bench/play/solved_openings.tsv", &file));
    int right = 0, count = 0;
    for (char *row = strchr(file.text, '\n') + 1; *row; row = strchr(row, '\n') + 1) {
        char text[128], result[8];
        Position position;
        assert_int_equal(sscanf(row, "%127s %7s", text, result), 2);
        ASSERT_OK(*state, position_read(*state, span_of(text), &position, NULL));
        if (offer_find(&position).boxes > 0) continue;
        right += expects_win(bench, &position) == (strcmp(result, "win") == 0);
        count++;
    }
    assert_in_range(100 * right / greater(count, 1), 75, 100);
    buffer_free(&file);
    pages_free(bench, sizeof *bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_kernel_gives_the_same_bits), TEST(a_foreign_model_is_refused),
        TEST(each_model_knows_who_wins_late), TEST(the_small_model_knows_who_wins_early)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
