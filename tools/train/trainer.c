/* Each thread has games and a share of the batch of its own, so threads meet only to add up their
 * gradients, and the result does not depend on which is the faster, unless a game is dropped. */
#include "trainer.h"

#include "base/pages.h"
#include "base/parallel.h"
#include "replay.h"
#include "selfplay.h"
#include "starts.h"

#include <math.h>
#include <string.h>

enum {
    SHARE = 192, /* of a batch, for each thread: enough that they seldom wait for the optimiser */
    WARM_UP_ROUNDS = 5,
    AVERAGED_ROUNDS = 32,
    FIRST_POSITIONS = 60000,
    SECONDS_PER_GAME = 20, /* at most, since every thread waits for the slowest */
    TREE_BYTES = 64 << 20,
    TABLE_BYTES = 4 << 20
};

/* Of each network in a round. Small games are mostly labelled from their middle on. */
static const int STEPS[][PHASES] = {[SMALL_BOARDS] = {54, 48, 18}, [LARGE_BOARDS] = {40, 40, 40}};

static const char STATE_HEADER[] = "pasti-train 3\n";

/* Naming none keeps the solver's table from one game to the next. */
static const Board ANY_BOARD = {0};

bool learner_write(const Learner *learner, FILE *file) {
    return fputs(STATE_HEADER, file) >= 0 && fwrite(learner, sizeof *learner, 1, file) == 1;
}

pasti_status learner_read(pasti_context *context, FILE *file, Learner *learner) {
    char header[sizeof STATE_HEADER];
    if (!fgets(header, sizeof header, file) || strcmp(header, STATE_HEADER) != 0)
        return BAD_INPUT(context, "the state is not of version 3");
    if (fread(learner, sizeof *learner, 1, file) != 1 || fgetc(file) != EOF)
        return BAD_INPUT(context, "the state is cut short, or is of another network");
    return PASTI_OK;
}

typedef struct {
    Selfplay selfplay;
    Backward backward;
    Trace trace;
    Replay replay[PHASES];
    uint64_t positions;
    Engine engine;
    pasti_context context;
    Job job;
    pasti_status status;
    double squared_error;
} Actor;

struct Trainer {
    Model model; /* as the games use it */
    Job *job;
    Learner *learner;
    Recipe recipe;
    unsigned threads;
    int rounds; /* in this run */
    int phase;  /* whose batch is being learned */
    uint8_t file[MODEL_BYTES];
    Actor actor[];
};

static size_t trainer_bytes(unsigned threads) { return sizeof(Trainer) + threads * sizeof(Actor); }

static pasti_status prepare_actor(Trainer *trainer, unsigned index) {
    Actor *actor = &trainer->actor[index];
    Selfplay *selfplay = &actor->selfplay;
    Mcts *mcts = &selfplay->mcts;
    Simd simd = trainer->job->context->simd;
    actor->context = (pasti_context){.threads = 1, .memory = TABLE_BYTES, .simd = simd};
    job_begin(&actor->job, &actor->context);
    selfplay->random = (Random){random_mix(trainer->learner->positions * MAX_THREADS + index)};
    selfplay->descents = trainer->recipe.descents;
    mcts->evaluator.networks = (Networks){&trainer->model, forward_for(simd)};
    mcts->solve_at_sight = 6;
    /* With little trust, so that a label says more than the network already does. */
    mcts->style = (SearchStyle){.trust = 1, .boldness = 1, .solve_per_visit = 5};
    mcts->adapter.prover = (Prover){.engine = &actor->engine, .job = &actor->job, .symmetries = 1};
    return tree_reserve(&mcts->tree, trainer->job->context, TREE_BYTES);
}

pasti_status trainer_new(Job *job, Learner *learner, Recipe recipe, Trainer **result) {
    unsigned threads = job_threads(job);
    Trainer *trainer = *result = pages_allocate(trainer_bytes(threads));
    if (!trainer) return OUT_OF_MEMORY(job->context);
    trainer->job = job;
    trainer->learner = learner;
    trainer->recipe = recipe;
    trainer->threads = threads;
    for (unsigned index = 0; index < threads; index++) TRY(prepare_actor(trainer, index));
    return PASTI_OK;
}

void trainer_free(Trainer *trainer) {
    if (!trainer) return;
    for (Actor *actor = trainer->actor; actor < trainer->actor + trainer->threads; actor++) {
        for (int phase = 0; phase < PHASES; phase++) replay_free(&actor->replay[phase]);
        tree_free(&actor->selfplay.mcts.tree);
        engine_free(&actor->engine);
    }
    pages_free(trainer, trainer_bytes(trainer->threads));
}

static pasti_status play_game(const Trainer *trainer, Actor *actor) {
    Selfplay *selfplay = &actor->selfplay;
    TRY(engine_prepare(&actor->engine, &actor->job, ANY_BOARD));
    Start start = random_start(&selfplay->random, trainer->recipe.boards);
    int count = selfplay_game(selfplay, start, SECONDS_PER_GAME);
    for (const SelfplayStep *step = selfplay->step; step < selfplay->step + count; step++) {
        if (step->graph.price > 0 || step->moves == 0) continue;
        Replay *replay = &actor->replay[phase_of(&step->graph)];
        if (!replay_add(replay, &step->graph, step->moves, &step->labels))
            return OUT_OF_MEMORY(&actor->context);
        actor->positions++;
    }
    return selfplay->mcts.adapter.prover.failure;
}

static void play_games(void *shared, size_t index, unsigned worker) {
    (void)worker;
    Trainer *trainer = shared;
    Actor *actor = &trainer->actor[index];
    int steps = 0;
    for (int phase = 0; phase < PHASES; phase++) steps += STEPS[trainer->recipe.boards][phase];
    double wanted = (double)FIRST_POSITIONS / trainer->threads +
                    (double)trainer->rounds * steps * SHARE / trainer->recipe.reuse;
    while (actor->status == PASTI_OK && (double)actor->positions < wanted)
        actor->status = play_game(trainer, actor);
}

static void find_gradient(void *shared, size_t index, unsigned worker) {
    (void)worker;
    Trainer *trainer = shared;
    Actor *actor = &trainer->actor[index];
    const FloatNetwork *network = &trainer->learner->network[trainer->phase];
    Features *features = &actor->selfplay.mcts.evaluator.features;
    backward_begin(&actor->backward, network);
    actor->squared_error = 0;
    for (int sample = 0; sample < SHARE; sample++) {
        Labels labels;
        replay_draw(&actor->replay[trainer->phase], &actor->selfplay.random, features, &labels);
        float_forward(network, features, &actor->trace);
        backward_add(&actor->backward, network, features, &actor->trace, &labels);
        float error = 1 / (1 + expf(-actor->trace.value_logit)) - labels.value;
        actor->squared_error += error * error;
    }
}

/* Adds the batch's share to the mean squared error of the round. */
static pasti_status learn_batch(Trainer *trainer, int phase, float rate, double *error) {
    trainer->phase = phase;
    TRY(parallel_for(trainer->job, trainer->threads, find_gradient, trainer, 0, 0));
    FloatNetwork *sum = &trainer->actor[0].backward.gradient;
    for (unsigned index = 1; index < trainer->threads; index++) {
        const float *part = (const float *)&trainer->actor[index].backward.gradient;
        for (int weight = 0; weight < WEIGHTS; weight++) ((float *)sum)[weight] += part[weight];
    }
    Learner *learner = trainer->learner;
    optimiser_step(&learner->optimiser[phase], &learner->network[phase], sum, rate);
    double samples = (double)STEPS[trainer->recipe.boards][phase] * SHARE * trainer->threads;
    for (unsigned index = 0; index < trainer->threads; index++)
        *error += trainer->actor[index].squared_error / samples;
    return PASTI_OK;
}

static void update_average(Learner *learner) {
    const float *weights = (const float *)learner->network;
    float *average = (float *)learner->average;
    for (int index = 0; index < PHASES * WEIGHTS; index++)
        average[index] += (weights[index] - average[index]) / AVERAGED_ROUNDS;
}

pasti_status trainer_round(Trainer *trainer, float rate, double errors[PHASES]) {
    pasti_context *context = trainer->job->context;
    Actor *end = trainer->actor + trainer->threads;
    float_model_write(trainer->learner->average, trainer->file);
    TRY(model_read(context, trainer->file, MODEL_BYTES, &trainer->model));
    for (Actor *actor = trainer->actor; actor < end; actor++)
        trainer->learner->positions -= actor->positions;
    TRY(parallel_for(trainer->job, trainer->threads, play_games, trainer, 0, 0));
    for (Actor *actor = trainer->actor; actor < end; actor++) {
        if (actor->status != PASTI_OK)
            return FAIL(context, actor->status, "%s", pasti_error(&actor->context));
        trainer->learner->positions += actor->positions;
    }
    trainer->rounds++;
    rate *= fminf(1, (float)trainer->rounds / WARM_UP_ROUNDS);
    for (int phase = 0; phase < PHASES; phase++) {
        errors[phase] = 0;
        for (int step = 0; step < STEPS[trainer->recipe.boards][phase]; step++)
            TRY(learn_batch(trainer, phase, rate, &errors[phase]));
    }
    update_average(trainer->learner);
    return PASTI_OK;
}
