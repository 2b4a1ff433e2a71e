#include "dots/play/player.h"

#include "base/floats.h"
#include "base/pages.h"
#include "dots/play/assessment.h"
#include "dots/play/levels.h"
#include "dots/theory/offer.h"

#include <stdlib.h>

/* The least is somewhat more than search_targets() needs on the largest board. */
enum { SMALLEST_TREE = 12 << 20, LARGEST_TREE = 1 << 30 };

static const double DEFAULT_SECONDS = 1;
static const double SHARE_FOR_BEST_LINE = 0.4; /* of an assessment's time */

struct pasti_dots_player {
    Model model;       /* read when it is first needed */
    BoardClass boards; /* that it is for */
    Mcts mcts;
    Engine engine;
    uint64_t memory_setting; /* the context's, when the tree was reserved */
    Random random;
};

pasti_status pasti_dots_player_new(pasti_context *context, uint64_t seed, Player **result) {
    USE_DEFAULT_FLOATS(context);
    Player *player = *result = pages_allocate_sparse(sizeof *player);
    if (!player) return OUT_OF_MEMORY(context);
    player->random = (Random){seed};
    player->mcts.style = PLAYING_STYLE;
    return PASTI_OK;
}

void pasti_dots_player_free(Player *player) {
    if (!player) return;
    tree_free(&player->mcts.tree);
    engine_free(&player->engine);
    pages_free(player, sizeof *player);
}

static bool tree_has_met(const Tree *tree, const Position *position) {
    PlaneGraph graph;
    plane_graph_from_position(position, &graph);
    int boxes = graph.boxes + graph.price;
    for (graph.target = -boxes; graph.target <= boxes; graph.target += 2)
        if (tree_find(tree, plane_graph_key(&graph))) return true;
    return false;
}

/* The tree gets a quarter of the memory, and is kept only while it is of use. */
static pasti_status prepare_tree(Player *player, Job *job, const Position *position) {
    Mcts *mcts = &player->mcts;
    Tree *tree = &mcts->tree;
    Networks *networks = &mcts->evaluator.networks;
    BoardClass boards = class_of(position->board);
    if (!networks->model || player->boards != boards)
        TRY(model_read_built_in(job->context, boards, &player->model));
    player->boards = boards;
    *networks = (Networks){&player->model, forward_for(job->context->simd)};
    if (!tree->memory || player->memory_setting != job->context->memory) {
        double bytes = fmax(SMALLEST_TREE, fmin((double)job_memory(job) / 4, LARGEST_TREE));
        TRY(tree_reserve(tree, job->context, (size_t)bytes));
        player->memory_setting = job->context->memory;
    }
    if (tree->used > tree->bytes / 4 || !tree_has_met(tree, position)) tree_clear(tree);
    mcts->adapter = (SolverAdapter){.prover = {.engine = &player->engine, .job = job}};
    return PASTI_OK;
}

static pasti_status prepare_solver(Player *player, Job *job, const Position *position) {
    SolverAdapter *adapter = &player->mcts.adapter;
    uint64_t memory = job->memory;
    job->memory = memory / 4 * 3; /* 0 still stands for the default */
    adapter->prover = prover_begin(&player->engine, job, position);
    job->memory = memory;
    adapter_prepare(adapter, position);
    return adapter->prover.failure;
}

/* Without `thinking`, the solver is left out. */
static pasti_status prepare(Player *player, Job *job, const Position *position, bool thinking) {
    if (isinf(job->deadline)) job_allow_time(job, DEFAULT_SECONDS);
    TRY(prepare_tree(player, job, position));
    return thinking ? prepare_solver(player, job, position) : PASTI_OK;
}

/* Gives the job back the deadline that it came with. */
static pasti_status finish(Job *job, double deadline, pasti_status status) {
    job_allow_time(job, deadline - machine_seconds());
    return status != PASTI_OK ? status : job->stop;
}

/* A box that is free to take needs no thought, unless thought may prove the margin. */
static Decision decide(Player *player, const Position *position, Aim aim, double deadline) {
    bool obvious = !player->mcts.adapter.ready && offer_find(position).free_line != NO_LINE;
    Decision decision = search_targets(&player->mcts, position, aim, obvious ? 0 : deadline);
    if (decision.line == NO_LINE)
        decision.line = level_move(position, PASTI_DOTS_DOUBLE_DEALS, &player->random);
    return decision;
}

/* The line that the tree has searched most for a target, or NO_LINE. */
static int expected_line(const Tree *tree, const Position *position, int target) {
    int free_line = offer_find(position).free_line;
    if (free_line != NO_LINE) return free_line;
    PlaneGraph graph;
    plane_graph_from_position(position, &graph);
    graph.target = target;
    const TreeNode *node = tree_find(tree, plane_graph_key(&graph));
    const Branch *best = node ? best_branch(tree, node) : NULL;
    return best && best->child ? move_line(position, best->move) : NO_LINE;
}

/* Where the margin is proven, the solver names a line that keeps it while there is time. */
static void find_variation(Mcts *mcts, Position position, int target, Choice *choice) {
    for (int line = choice->best; line != NO_LINE;) {
        choice->variation[choice->variation_length++] = line;
        int taken = position_play(&position, line);
        target = taken ? target - taken : choice->exact ? -target : 2 - target;
        if (position_open_boxes(&position) == 0) return;
        if (!choice->exact)
            line = expected_line(&mcts->tree, &position, target);
        else if (mcts->adapter.ready)
            line = prove_witness(&mcts->adapter.prover, &position, target);
        else
            line = offer_find(&position).free_line;
    }
}

static void describe(Player *player, Job *job, const Position *position, Decision decision,
                     double deadline, Choice *choice) {
    choice->best = decision.line;
    choice->exact = decision.opinion.exact;
    choice->estimate = decision.opinion.margin;
    choice->chances = decision.opinion.chances;
    job_allow_time(job, deadline - machine_seconds());
    find_variation(&player->mcts, *position, decision.target, choice);
    choice->seconds = job_seconds(job);
}

/* Returns whether the game goes on. */
static bool begin_choice(const Position *position, Level level, Choice *choice) {
    *choice =
        (Choice){NO_LINE, true, .level = level, .chances = opinion_proven(position, 0).chances};
    return position_open_boxes(position) > 0;
}

static int line_by_level(Player *player, const Job *job, const Position *position, Level *level) {
    *level = level_affordable(*level, position, job->deadline - machine_seconds());
    return level_move(position, *level, &player->random);
}

/* The opinion is the network's, without search, and never says that the line is best. */
static Decision decide_by_level(Player *player, Job *job, const Position *position, Level *level) {
    int line = line_by_level(player, job, position, level);
    Decision decision = {line, winning_target(position),
                         judge_line(&player->mcts, position, line, 0)};
    decision.opinion.exact = false;
    return decision;
}

pasti_status player_choose(Player *player, Job *job, const Position *position, Level level,
                           Choice *choice) {
    if (!begin_choice(position, level, choice)) return PASTI_OK;
    double given = job->deadline;
    bool thinking = level == PASTI_DOTS_FULL_STRENGTH;
    pasti_status status = prepare(player, job, position, thinking);
    if (status != PASTI_OK) return finish(job, given, status);
    double deadline = job->deadline;
    Decision decision = thinking ? decide(player, position, AIM_TO_ADVISE, deadline)
                                 : decide_by_level(player, job, position, &choice->level);
    describe(player, job, position, decision, deadline, choice);
    return finish(job, given, status);
}

pasti_status player_line(Player *player, Job *job, const Position *position, Level level,
                         int *line) {
    *line = NO_LINE;
    if (position_open_boxes(position) == 0) return PASTI_OK;
    if (level != PASTI_DOTS_FULL_STRENGTH) {
        *line = line_by_level(player, job, position, &level);
        return PASTI_OK;
    }
    double given = job->deadline;
    pasti_status status = prepare(player, job, position, true);
    if (status == PASTI_OK) *line = decide(player, position, AIM_TO_PLAY, job->deadline).line;
    return finish(job, given, status);
}

pasti_status player_judge(Player *player, Job *job, const Position *position, int line,
                          Opinion *opinion) {
    double given = job->deadline;
    pasti_status status = prepare(player, job, position, true);
    if (status == PASTI_OK) *opinion = judge_line(&player->mcts, position, line, job->deadline);
    return finish(job, given, status);
}

/* What a public call hands out, in one allocation. */
typedef struct {
    Choice shown; /* first, so that the two are freed as one */
    pasti_dots_estimate lines[MAX_LINES];
    Chances chances[MAX_LINES];
    Assessment assessment;
} AssessedChoice;

static pasti_status rank(Player *player, Job *job, const Position *position, int count,
                         AssessedChoice *made) {
    Choice *choice = &made->shown;
    Assessment *assessment = &made->assessment;
    bool goes_on = begin_choice(position, PASTI_DOTS_FULL_STRENGTH, choice);
    choice->lines = made->lines;
    choice->line_chances = made->chances;
    choice->ranking = assessment->ranking;
    if (!goes_on) return PASTI_OK;
    TRY(prepare(player, job, position, true));
    double now = machine_seconds(), deadline = job->deadline;
    Decision decision =
        decide(player, position, AIM_TO_ADVISE, now + (deadline - now) * SHARE_FOR_BEST_LINE);
    assess_lines(&player->mcts, position, count, deadline, &decision, assessment);
    for (int line = 0; line < board_lines(position->board); line++) {
        Opinion opinion = assessment->lines[line];
        made->lines[line] = (pasti_dots_estimate){opinion.margin, opinion.exact};
        made->chances[line] = opinion.chances;
    }
    choice->ranked = lesser(count, assessment->count);
    describe(player, job, position, decision, deadline, choice);
    return finish(job, HUGE_VAL, PASTI_OK);
}

static pasti_status hand_over(pasti_status status, Choice *choice, Choice **result) {
    if (status == PASTI_OK || status == PASTI_CANCELLED)
        *result = choice;
    else
        free(choice);
    return status;
}

pasti_status pasti_dots_choose(pasti_context *context, Player *player, const Position *position,
                               Level level, Choice **result) {
    USE_DEFAULT_FLOATS(context);
    *result = NULL;
    if (level < PASTI_DOTS_TAKES_BOXES || level > PASTI_DOTS_FULL_STRENGTH)
        return BAD_INPUT(context, "there is no level %d: they run from 1 to 5", (int)level);
    Job job;
    job_begin(&job, context);
    Choice *choice = malloc(sizeof *choice);
    if (!choice) return OUT_OF_MEMORY(context);
    return hand_over(player_choose(player, &job, position, level, choice), choice, result);
}

pasti_status pasti_dots_rank(pasti_context *context, Player *player, const Position *position,
                             int count, Choice **result) {
    USE_DEFAULT_FLOATS(context);
    *result = NULL;
    if (count < 1) return BAD_INPUT(context, "at least one line must be ranked, not %d", count);
    Job job;
    job_begin(&job, context);
    AssessedChoice *made = malloc(sizeof *made);
    if (!made) return OUT_OF_MEMORY(context);
    return hand_over(rank(player, &job, position, count, made), &made->shown, result);
}

pasti_status pasti_dots_assess(pasti_context *context, Player *player, const Position *position,
                               Choice **result) {
    return pasti_dots_rank(context, player, position, MAX_LINES, result);
}

void pasti_dots_choice_free(Choice *choice) { free(choice); }
