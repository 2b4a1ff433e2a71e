#include "dots/play/mcts.h"

#include <math.h>
#include <string.h>

/* These were tuned together: see docs/dots-player.md. */
static const float EXPLORATION = 2.1F, PRIOR_FLOOR = 0.05F;
static const float BEST_GUESS_SHARE = 0.25F; /* in a new node's chance */
static const float MAIN_LINE_SHARE = 0.35F;  /* in a much visited node's */
static const float FIRST_PLAY_BONUS = 0.26F, FIRST_PLAY_CONTRAST = 0.25F; /* see untried_chance() */
static const float SUSPICION = 2; /* of a move with few visits, when one is to be played */

static float prior_of(const Branch *branch) { return sqrtf(branch->guess + PRIOR_FLOOR); }

/* Far from the end, chances differ little and a few visits say little. So there the search explores
 * less, and trusts the network more, by this factor. */
static float remoteness(float difficulty) { return exp2f((fminf(difficulty, 32) - 16) / 9); }

static void settle(TreeNode *node, TargetProof proof) {
    node->proof = proof;
    if (proof != UNDECIDED) node->chance = proof == REACHED ? 1 : 0;
}

static void swap_branches(Branch *one, Branch *other) {
    Branch kept = *one;
    *one = *other;
    *other = kept;
}

static void bring_up_best_guess(TreeNode *node) {
    int best = node->tried;
    float most = 0;
    for (int index = node->tried; index < node->count; index++) {
        float guess = node->branch[index].guess;
        best = guess > most ? index : best;
        most = guess > most ? guess : most;
    }
    if (best < node->count) swap_branches(&node->branch[best], &node->branch[node->tried]);
}

static TreeNode *add_leaf(Mcts *mcts, PlaneKey key, const Leaf *leaf) {
    TreeNode *node = tree_add(&mcts->tree, key, leaf->count);
    node->difficulty = leaf->difficulty;
    if (leaf->count == 0) return node;
    float priors = 0;
    for (int index = 0; index < leaf->count; index++) {
        node->branch[index] = (Branch){leaf->moves[index], .guess = leaf->guesses[index]};
        priors += prior_of(&node->branch[index]);
    }
    float remote = isinf(leaf->difficulty) ? 1 : remoteness(leaf->difficulty);
    node->prior_scale = EXPLORATION / (priors * remote);
    node->trust = mcts->style.trust * remote;
    bring_up_best_guess(node);
    float guess = leaf->guess + BEST_GUESS_SHARE * (node->branch[0].guess - leaf->guess);
    node->chance = node->guess = sharpened(guess, mcts->style.boldness);
    return node;
}

static TreeNode *add_open_node(Mcts *mcts, const PlaneGraph *graph, PlaneKey key) {
    evaluate(&mcts->evaluator, graph, &mcts->leaf);
    TreeNode *node = add_leaf(mcts, key, &mcts->leaf);
    if (node->count == 0) settle(node, graph->boxes == 0 && graph->target <= 0 ? REACHED : MISSED);
    return node;
}

static TargetProof proof_at_sight(Mcts *mcts, const PlaneGraph *graph, float solve_at_sight) {
    int boxes = graph->boxes + graph->price;
    if (graph->target <= -boxes) return REACHED;
    if (graph->target > boxes) return MISSED;
    if (graph->price > 0 || !mcts->adapter.ready) return UNDECIDED;
    return plane_graph_difficulty(graph) <= solve_at_sight ? adapter_decide(&mcts->adapter, graph)
                                                           : adapter_recall(&mcts->adapter, graph);
}

static float tried_chance(const Tree *tree, const Branch *branch) {
    float chance = tree_node(tree, branch->child)->chance;
    return branch->move == TAKE_MOVE ? chance : 1 - chance;
}

float branch_chance(const Tree *tree, const Branch *branch) {
    return branch->child ? tried_chance(tree, branch) : branch->guess;
}

/* A node's chance is the mean over its visits, drawn towards that of its most visited branch. It is
 * recomputed from the children and not accumulated, because other parents change them too. The
 * network has no opinion of a choice between taking and declining, so there the better counts. */
static void update(const Tree *tree, TreeNode *node) {
    if (node->proof != UNDECIDED) return;
    float trust = node->trust, weight = trust, sum = trust * node->guess;
    float most = 0, main_visits = 0, main_chance = 0;
    int missed = 0;
    for (const Branch *branch = node->branch; branch < node->branch + node->tried; branch++) {
        float chance = tried_chance(tree, branch);
        float visits = chance > 0 ? (float)branch->visits : 0;
        missed += chance == 0;
        sum += visits * chance;
        weight += visits;
        most = chance > most ? chance : most;
        bool leads = visits > main_visits || (visits == main_visits && chance > main_chance);
        main_visits = leads ? visits : main_visits;
        main_chance = leads ? chance : main_chance;
    }
    if (most == 1 || missed == node->count) {
        settle(node, most == 1 ? REACHED : MISSED);
        return;
    }
    if (missed > 0 && missed == node->tried) sum = fminf(sum, node->branch[missed].guess);
    float mean = sum / weight, share = MAIN_LINE_SHARE * main_visits / (main_visits + trust);
    node->chance = in_doubt(isinf(node->difficulty) ? most : mean + share * (main_chance - mean));
}

static void copy_after(const PlaneGraph *graph, PlaneMove move, PlaneGraph *after) {
    memmove(after, graph, plane_graph_bytes(graph));
    plane_graph_play(after, move);
}

static TreeNode *reach(Mcts *mcts, const PlaneGraph *graph, float solve_at_sight);

static void try_both_choices(Mcts *mcts, TreeNode *node, const PlaneGraph *graph,
                             float solve_at_sight) {
    for (; node->tried < node->count; node->tried++) {
        Branch *branch = &node->branch[node->tried];
        PlaneGraph after;
        copy_after(graph, branch->move, &after);
        branch->child = tree_place(&mcts->tree, reach(mcts, &after, solve_at_sight));
        branch->visits = 1;
    }
    update(&mcts->tree, node);
}

static TreeNode *reach(Mcts *mcts, const PlaneGraph *graph, float solve_at_sight) {
    PlaneKey key = plane_graph_key(graph);
    TreeNode *node = tree_find(&mcts->tree, key);
    if (node && !node->speculative) return node;
    TargetProof proof = proof_at_sight(mcts, graph, solve_at_sight);
    if (!node && proof != UNDECIDED) node = tree_add(&mcts->tree, key, 0);
    if (node) {
        node->speculative = false;
        settle(node, proof);
        return node;
    }
    node = add_open_node(mcts, graph, key);
    if (graph->price > 0) try_both_choices(mcts, node, graph, solve_at_sight);
    return node;
}

const TreeNode *mcts_evaluate(Mcts *mcts, const PlaneGraph *graph) {
    return reach(mcts, graph, -1);
}

/* Adds to the tree what other threads have evaluated, while that leaves the search its room. */
static void collect_errands(Mcts *mcts) {
    Tree *tree = &mcts->tree;
    for (Errand *errand; (errand = errand_in(&mcts->speculation, ERRAND_DONE));) {
        if (errand->leaf.count > 0 && tree_is_roomy(tree) && !tree_find(tree, errand->key))
            add_leaf(mcts, errand->key, &errand->leaf)->speculative = true;
        errand_pass(errand, ERRAND_FREE);
    }
}

/* Asks another thread for the child that `node` will try next. */
static void speculate(Mcts *mcts, const TreeNode *node, const PlaneGraph *graph) {
    Errand *errand = errand_in(&mcts->speculation, ERRAND_FREE);
    if (!errand || node->proof != UNDECIDED || node->tried == node->count) return;
    PlaneGraph *child = &errand->graph;
    copy_after(graph, node->branch[node->tried].move, child);
    if (child->price > 0 ||
        (mcts->adapter.ready && plane_graph_difficulty(child) <= mcts->solve_at_sight))
        return;
    errand->key = plane_graph_key(child);
    if (!tree_find(&mcts->tree, errand->key)) errand_pass(errand, ERRAND_ASKED);
}

/* A node keeps its graph from when it first tries a move, which spares later descents the moves
 * that lead to it. A choice between taking and declining is as quick to make again. */
static const PlaneGraph *kept_graph(Tree *tree, TreeNode *node, const PlaneGraph *graph) {
    if (!node->graph && graph->price == 0) tree_keep_graph(tree, node, graph);
    return node->graph ? tree_graph(tree, node) : graph;
}

/* `after` is the graph that the branch leads to. Returns its node. */
static TreeNode *open_branch(Mcts *mcts, TreeNode *node, Branch *branch, const PlaneGraph *after) {
    TreeNode *child = reach(mcts, after, mcts->solve_at_sight);
    branch->child = tree_place(&mcts->tree, child);
    branch->visits = 1;
    swap_branches(branch, &node->branch[node->tried++]);
    bring_up_best_guess(node);
    return child;
}

void mcts_try(Mcts *mcts, TreeNode *root, const PlaneGraph *graph, int branch) {
    PlaneGraph after;
    copy_after(kept_graph(&mcts->tree, root, graph), root->branch[branch].move, &after);
    open_branch(mcts, root, &root->branch[branch], &after);
    update(&mcts->tree, root);
}

/* Where the solver has proven a node, its table nearly always still holds the move that did it. */
static void recall_witness(Mcts *mcts, TreeNode *root, const PlaneGraph *graph) {
    for (int index = root->tried; index < root->count; index++) {
        PlaneGraph after;
        copy_after(graph, root->branch[index].move, &after);
        if (proof_at_sight(mcts, &after, -1) != MISSED) continue;
        mcts_try(mcts, root, graph, index);
        return;
    }
}

TreeNode *mcts_root(Mcts *mcts, const PlaneGraph *graph) {
    TreeNode *root = reach(mcts, graph, -1);
    if (root->proof != REACHED || graph->boxes + graph->price == 0) return root;
    const Branch *best = best_branch(&mcts->tree, root);
    if (best && branch_chance(&mcts->tree, best) == 1) return root;
    root = add_open_node(mcts, graph, root->key);
    if (graph->price > 0)
        try_both_choices(mcts, root, graph, -1);
    else
        recall_witness(mcts, root, graph);
    return root;
}

/* What a move's first visit is expected to find (its first-play urgency). A node that is doing
 * worse than its guess has more to hope from a new move, and so has one whose result is open. */
static float untried_chance(const TreeNode *node, const Branch *branch) {
    return branch->guess + FIRST_PLAY_CONTRAST * (node->guess - node->chance) +
           FIRST_PLAY_BONUS * node->chance * (1 - node->chance);
}

/* NULL where other parents have decided every child. */
static Branch *most_promising(const Tree *tree, TreeNode *node) {
    float urge = node->prior_scale * sqrtf(sqrtf((float)node->visits)), most = -1;
    int best = -1;
    for (int index = 0; index < node->tried; index++) {
        const Branch *branch = &node->branch[index];
        float chance = tried_chance(tree, branch);
        if (chance == 1) return NULL;
        float promise = chance + urge * prior_of(branch) / (float)(1 + branch->visits);
        promise = chance > 0 ? promise : -1;
        best = promise > most ? index : best;
        most = promise > most ? promise : most;
    }
    Branch *untried = &node->branch[node->tried];
    if (node->tried < node->count &&
        untried_chance(node, untried) + urge * prior_of(untried) > most)
        return untried;
    return best < 0 ? NULL : &node->branch[best];
}

static bool is_worth_solving(const Mcts *mcts, const TreeNode *node) {
    float earned = (float)bits_last(node->visits | 1) + mcts->style.solve_per_visit;
    return mcts->adapter.ready && node->difficulty <= fmaxf(earned, mcts->solve_at_sight);
}

/* `after` is room for a graph, and may be where `graph` is. */
static void descend(Mcts *mcts, TreeNode *node, const PlaneGraph *graph, PlaneGraph *after) {
    Tree *tree = &mcts->tree;
    graph = kept_graph(tree, node, graph);
    node->visits++;
    Branch *branch = most_promising(tree, node);
    if (branch && !branch->child) {
        copy_after(graph, branch->move, after);
        speculate(mcts, open_branch(mcts, node, branch, after), after);
        speculate(mcts, node, graph);
    } else if (branch) {
        TreeNode *child = tree_node(tree, branch->child);
        if (!child->graph) copy_after(graph, branch->move, after);
        const PlaneGraph *next = child->graph ? tree_graph(tree, child) : after;
        branch->visits++;
        if (is_worth_solving(mcts, child))
            settle(child, adapter_decide(&mcts->adapter, next));
        else
            descend(mcts, child, next, after);
    }
    update(tree, node);
}

void mcts_descend(Mcts *mcts, TreeNode *root, const PlaneGraph *graph) {
    collect_errands(mcts);
    PlaneGraph after;
    descend(mcts, root, graph, &after);
}

/* A chance counts for less the fewer visits stand behind it. */
const Branch *best_branch(const Tree *tree, const TreeNode *node) {
    const Branch *best = NULL;
    float most = -INFINITY;
    for (const Branch *branch = node->branch; branch < node->branch + node->count; branch++) {
        float chance = branch_chance(tree, branch);
        if (chance == 1) return branch;
        float credit = fmaxf(0.05F, 1 - SUSPICION / sqrtf(2 + (float)branch->visits));
        float merit = chance > 0 ? chance * credit : branch->guess - 1;
        if (merit <= most) continue;
        most = merit;
        best = branch;
    }
    return best;
}
