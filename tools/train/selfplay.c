#include "selfplay.h"

#include "dots/theory/offer.h"

#include <math.h>
#include <string.h>

enum {
    RANDOM_TRIES = 2,
    TARGETS_WEIGHED = 8,
    MOST_LOST_MOVES = 12, /* that are labelled, where all are proven to miss */
    WIDE_LINKS = 80       /* with more, a search sees so little that a short one will do */
};

static const float TRIVIAL_DIFFICULTY = 7; /* the player solves these at sight */
static const float SOLVER_DIFFICULTY = 15; /* it is prepared from here on */
static const float LOOK_AHEAD = 0.5F;      /* the lambda of TD(lambda) */
static const float DECIDED = 0.04F;
static const double STRAYING = 0.15, RETARGETING = 0.6, FAR_TARGETS = 0.15;

/* Bisects towards a target that is as likely missed as reached, and picks one of those seen, the
 * more doubtful the more likely. */
static int doubtful_target(Selfplay *selfplay, PlaneGraph *graph) {
    Random *random = &selfplay->random;
    int low = -graph->boxes + 2, high = graph->boxes, chosen = high;
    if (random_unit(random) < FAR_TARGETS)
        return target_for(graph->boxes, random_between(random, low, high) * 2 / 3);
    double total = 0;
    for (int seen = 0; seen < TARGETS_WEIGHED && low <= high; seen++) {
        graph->target = low + 2 * (((high - low) / 2 + random_between(random, 0, 1)) / 2);
        float chance = mcts_evaluate(&selfplay->mcts, graph)->chance;
        double doubt = chance * (1 - chance) + 1e-3;
        total += doubt;
        if (random_unit(random) * total <= doubt) chosen = graph->target;
        if (chance > 0.5F)
            low = graph->target + 2;
        else
            high = graph->target - 2;
    }
    return chosen;
}

/* A few moves are tried whatever the network thinks of them, so that it can learn better. */
static TreeNode *search(Selfplay *selfplay, const PlaneGraph *graph) {
    Mcts *mcts = &selfplay->mcts;
    TreeNode *root = mcts_root(mcts, graph);
    int descents = graph->count > WIDE_LINKS ? 1 + selfplay->descents / 4 : selfplay->descents;
    for (int descent = 0; descent < descents && root->proof == UNDECIDED; descent++)
        mcts_descend(mcts, root, graph);
    for (int try = 0; try < RANDOM_TRIES && root->tried < root->count; try++)
        mcts_try(mcts, root, graph,
                 random_between(&selfplay->random, root->tried, root->count - 1));
    return root;
}

static void label(Selfplay *selfplay, const TreeNode *root, const Branch *best,
                  SelfplayStep *step) {
    const Tree *tree = &selfplay->mcts.tree;
    PlaneMove moves[MAX_PLANE_MOVES];
    step->moves = plane_graph_moves(&step->graph, moves);
    bool missed = root->proof == MISSED;
    step->labels.value = missed ? 0 : branch_chance(tree, best);
    step->played = -1;
    for (int index = 0; index < step->moves; index++) {
        bool listed =
            missed && random_between(&selfplay->random, 1, step->moves) <= MOST_LOST_MOVES;
        step->labels.move[index] = listed ? 0 : -1;
        for (const Branch *branch = root->branch; branch < root->branch + root->tried; branch++) {
            if (missed || branch->move != moves[index]) continue;
            step->labels.move[index] = branch_chance(tree, branch);
            if (branch == best && root->proof == UNDECIDED) step->played = index;
        }
    }
}

/* Any move that was tried or is the best guess of the rest, or NULL. */
static const Branch *stray_branch(Selfplay *selfplay, const TreeNode *root) {
    if (root->count == 0) return NULL;
    return &root->branch[random_between(&selfplay->random, 0,
                                        lesser(root->tried, root->count - 1))];
}

/* Moves each label towards the next one, from the end back. */
static void look_ahead(SelfplayStep *steps, int count) {
    for (int index = count - 2; index >= 0; index--) {
        SelfplayStep *step = &steps[index];
        if (step->played < 0) continue;
        float later = step->moves_again ? step[1].labels.value : 1 - step[1].labels.value;
        step->labels.value += LOOK_AHEAD * (later - step->labels.value);
        step->labels.move[step->played] = step->labels.value;
    }
}

/* The position only tells the solver where the junctions are, so it may keep separate chains. */
static void play(Selfplay *selfplay, PlaneGraph *graph, PlaneMove move) {
    if (!selfplay->mcts.adapter.ready && graph->price == 0 && !move_is_separate(move)) {
        position_play(&selfplay->position, move_line(&selfplay->position, move));
        if (move_length(move) > 0) offer_take_all(&selfplay->position);
    }
    plane_graph_play(graph, move);
}

/* Plays the network's first choices, which gives the shapes of strong play cheaply. */
static void hurry(Selfplay *selfplay, PlaneGraph *graph, int first_links) {
    while (graph->count > first_links || graph->price > 0) {
        const Branch *branch = best_branch(&selfplay->mcts.tree, mcts_root(&selfplay->mcts, graph));
        if (!branch) return;
        play(selfplay, graph, branch->move);
    }
}

int selfplay_game(Selfplay *selfplay, Start start, double seconds) {
    Mcts *mcts = &selfplay->mcts;
    Random *random = &selfplay->random;
    Job *job = mcts->adapter.prover.job;
    job_allow_time(job, seconds);
    tree_clear(&mcts->tree);
    mcts->adapter.ready = false;
    selfplay->position = start.position;
    PlaneGraph graph;
    plane_graph_from_position(&start.position, &graph);
    graph.target = target_for(graph.boxes, 1);
    hurry(selfplay, &graph, start.first_links);
    int count = 0;
    for (bool retarget = true; mcts->tree.used < mcts->tree.bytes / 2;) {
        SelfplayStep *step = &selfplay->step[count];
        float difficulty = plane_graph_difficulty(&graph);
        if (start.to_the_end ? graph.boxes == 0 : difficulty <= TRIVIAL_DIFFICULTY) break;
        if (!mcts->adapter.ready && difficulty <= SOLVER_DIFFICULTY)
            adapter_prepare(&mcts->adapter, &selfplay->position);
        if (retarget && graph.price == 0) {
            graph.target = doubtful_target(selfplay, &graph);
            if (count > 0) step[-1].played = -1;
        }
        memcpy(&step->graph, &graph, plane_graph_bytes(&graph));
        const TreeNode *root = search(selfplay, &graph);
        if (job_poll(job, -1) != PASTI_OK) return 0;
        const Branch *branch = best_branch(&mcts->tree, root);
        label(selfplay, root, branch, step);
        count++;
        if (random_unit(random) < STRAYING) {
            branch = stray_branch(selfplay, root);
            step->played = -1;
        }
        if (!branch) break;
        retarget =
            fabsf(step->labels.value - 0.5F) > 0.5F - DECIDED && random_unit(random) < RETARGETING;
        step->moves_again = branch->move == TAKE_MOVE;
        play(selfplay, &graph, branch->move);
    }
    look_ahead(selfplay->step, count);
    return count;
}
