/* The trainer: its network against the player's, its gradient, and its stored state. */
#include "base/pages.h"
#include "dots/solving.h"
#include "dots/theory/offer.h"
#include "gradient.h"
#include "selfplay.h"
#include "trainer.h"

#include <math.h>

typedef struct {
    FloatNetwork network[PHASES];
    Model fixed;
    Features features;
    Trace trace;
    Evaluation evaluation;
    Backward backward;
    uint8_t file[MODEL_BYTES];
} Bench;

static Bench *new_bench(pasti_context *context) {
    Bench *bench = pages_allocate(sizeof *bench);
    Buffer file = {0};
    REQUIRE(bench && read_project_file("src/dots/play/models/small.bin", &file));
    ASSERT_OK(context, model_read(context, (uint8_t *)file.text, file.length, &bench->fixed));
    float_model_read((uint8_t *)file.text, bench->network);
    float_model_write(bench->network, bench->file);
    assert_memory_equal(bench->file, file.text, MODEL_BYTES);
    buffer_free(&file);
    return bench;
}

/* Of a 5x5 position, and the question whether the mover takes more than half of what is left. */
static Position deal(Random *random, int undrawn, Features *features) {
    Position position = random_played_position(random, (Board){5, 5}, undrawn);
    offer_take_all(&position);
    PlaneGraph graph;
    PlaneMove moves[MAX_PLANE_MOVES];
    plane_graph_from_position(&position, &graph);
    graph.target = target_for(graph.boxes, 1);
    features_find(&graph, moves, plane_graph_moves(&graph, moves), features);
    return position;
}

static void assert_near(float fixed, float floating) {
    assert_true(fabsf(fixed - floating) < 0.15F + 0.02F * fabsf(floating));
}

static void the_player_has_the_network_that_is_trained(void **state) {
    Bench *bench = new_bench(*state);
    Random random = {1};
    for (int trial = 0; trial < 100; trial++) {
        deal(&random, random_between(&random, 25, 60), &bench->features);
        int phase = trial % PHASES;
        float_forward(&bench->network[phase], &bench->features, &bench->trace);
        forward_scalar(&bench->fixed.phase[phase], &bench->features, &bench->evaluation);
        assert_near(bench->evaluation.value_logit, bench->trace.value_logit);
        for (int move = 0; move < bench->features.moves; move++)
            assert_near(bench->evaluation.move_logit[move], bench->trace.move_logit[move]);
    }
    pages_free(bench, sizeof *bench);
}

static double cross_entropy(double logit, double label) {
    return log1p(exp(logit)) - label * logit;
}

static double loss(Bench *bench, const Labels *labels) {
    float_forward(bench->network, &bench->features, &bench->trace);
    double sum = cross_entropy(bench->trace.value_logit, labels->value);
    for (int move = 0; move < bench->features.moves; move++)
        sum += MOVE_WEIGHT * cross_entropy(bench->trace.move_logit[move], labels->move[move]);
    return sum;
}

/* A difference that straddles a rectifier's corner is off, so a few may be. */
static void the_gradient_is_the_slope_of_the_loss(void **state) {
    const float step = 1e-3F;
    Bench *bench = new_bench(*state);
    Random random = {2};
    network_randomise(bench->network, &random);
    deal(&random, 44, &bench->features);
    Labels labels = {.value = 0.3F};
    for (int move = 0; move < MAX_PLANE_MOVES; move++)
        labels.move[move] = (float)random_unit(&random);
    loss(bench, &labels);
    backward_begin(&bench->backward, bench->network);
    backward_add(&bench->backward, bench->network, &bench->features, &bench->trace, &labels);
    float *weights = (float *)bench->network, *slopes = (float *)&bench->backward.gradient;
    int steep = 0, wrong = 0;
    for (int index = 0; index < WEIGHTS; index += 17) {
        float kept = weights[index];
        weights[index] = kept + step;
        double above = loss(bench, &labels);
        weights[index] = kept - step;
        double slope = (above - loss(bench, &labels)) / (2 * step);
        weights[index] = kept;
        steep += fabs(slope) > 0.005;
        wrong += fabs(slope - slopes[index]) > 0.001 + 0.05 * fabs(slope);
    }
    assert_in_range(steep, 100, WEIGHTS);
    assert_in_range(wrong, 0, steep / 20);
    pages_free(bench, sizeof *bench);
}

static void a_state_resumes_and_a_foreign_one_is_refused(void **state) {
    Learner *learner = pages_allocate(2 * sizeof *learner);
    FILE *file = tmpfile();
    REQUIRE(learner && file);
    network_randomise(learner->network, &(Random){1});
    optimiser_step(learner->optimiser, learner->network, learner->network, 0.01F);
    learner->positions = 77;
    assert_true(learner_write(learner, file));
    rewind(file);
    ASSERT_OK(*state, learner_read(*state, file, &learner[1]));
    assert_memory_equal(&learner[0], &learner[1], sizeof *learner);
    rewind(file);
    fputs("pasti-train 0", file);
    rewind(file);
    ASSERT_FAILS(*state, learner_read(*state, file, &learner[1]), PASTI_BAD_INPUT, "version");
    fclose(file);
    pages_free(learner, 2 * sizeof *learner);
}

static void a_game_that_runs_out_of_time_is_dropped_and_the_next_is_not(void **state) {
    Selfplay *selfplay = pages_allocate(sizeof *selfplay);
    REQUIRE(selfplay);
    Bench *bench = new_bench(*state);
    pasti_context context = {.threads = 1, .memory = 4 << 20, .simd = machine_simd()};
    Job job;
    job_begin(&job, &context);
    Engine engine = {0};
    Mcts *mcts = &selfplay->mcts;
    ASSERT_OK(&context, engine_prepare(&engine, &job, (Board){0}));
    ASSERT_OK(&context, tree_reserve(&mcts->tree, &context, 8 << 20));
    mcts->evaluator.networks = (Networks){&bench->fixed, forward_for(context.simd)};
    mcts->style = (SearchStyle){.trust = 1, .boldness = 1, .solve_per_visit = 5};
    mcts->adapter.prover = (Prover){.engine = &engine, .job = &job, .symmetries = 1};
    selfplay->descents = 4;
    Start start = {.position = {.board = {3, 3}}, .first_links = MAX_LINES, .to_the_end = true};
    assert_int_equal(selfplay_game(selfplay, start, 0), 0);
    assert_in_range(selfplay_game(selfplay, start, INFINITY), 1, MAX_LINES);
    tree_free(&mcts->tree);
    engine_free(&engine);
    pages_free(bench, sizeof *bench);
    pages_free(selfplay, sizeof *selfplay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_player_has_the_network_that_is_trained),
        TEST(the_gradient_is_the_slope_of_the_loss),
        TEST(a_state_resumes_and_a_foreign_one_is_refused),
        TEST(a_game_that_runs_out_of_time_is_dropped_and_the_next_is_not)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
