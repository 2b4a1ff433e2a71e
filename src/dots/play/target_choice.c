#include "dots/play/target_choice.h"

#include "dots/play/calibration.h"
#include "dots/theory/offer.h"

#include <math.h>

enum { DESCENTS_PER_ROUND = 16 };

/* A chance this near to 1 is taken for granted, and one this near to 0 is not worth playing for.
 * The opponent may err, so hope is given up late. */
static const float SURE = 0.01F, HOPELESS = 0.003F;

static const double SHIFT_SECONDS = 0.008;

static const double SUMMING_SECONDS_PER_LINK = 1e-5; /* to form an opinion after the search */

static const float SOLVER_NODES_PER_SECOND = 2e6F;

/* Difficulties: of what the solver always gets, and the allowance for misjudging one. */
static const float SOLVE_AT_SIGHT = 8, SPARE = 3;

/* Margins and targets here are the graph's, so they leave out the boxes that are free to take. */
typedef struct {
    Mcts *mcts;
    PlaneGraph *graph;
    Aim aim;
    double started, seconds; /* that it was given */
    Calibration calibration;
    unsigned round;
    int goal;
    bool over;
    int winning, tying; /* targets; the same one where there can be no tie */
    Bounds margin;      /* as proven */
    PlaneMove witness;  /* reaches margin.low, if `witnessed` */
    bool witnessed;
} TargetSearch;

/* Room for a round of search, and then for a look at every target. */
static bool has_room(const Tree *tree, const PlaneGraph *graph) {
    return tree_has_room(tree, graph, NODES_PER_CALL * (graph->boxes + 2 * DESCENTS_PER_ROUND));
}

static float chance_at(TargetSearch *search, int target) {
    if (target <= search->margin.low) return 1;
    if (target > search->margin.high) return 0;
    search->graph->target = target;
    const TreeNode *node = mcts_evaluate(search->mcts, search->graph);
    if (node->proof == MISSED) search->margin.high = target - 2;
    return node->chance;
}

/* The highest target from `low` to `high` with at least this chance, or else `low`. */
static int highest_with(TargetSearch *search, float chance, int low, int high) {
    while (low < high) {
        int middle = low + 2 * (((high - low) / 2 + 1) / 2);
        if (chance_at(search, middle) >= chance)
            low = middle;
        else
            high = middle - 2;
    }
    return low;
}

/* The win, or the tie where there is more to lose than to gain. If that is foregone either way:
 * the most that is sure, or that has a hope. */
static int goal_for_result(TargetSearch *search, float certainty) {
    float hopeless = HOPELESS * certainty, sure = 1 - SURE * certainty;
    bool ambitious = chance_at(search, search->winning) >= 1 - chance_at(search, search->tying);
    int needed = ambitious ? search->winning : search->tying;
    float chance = chance_at(search, needed);
    Bounds margin = search->margin;
    if (chance < hopeless)
        return highest_with(search, hopeless, margin.low, lesser(needed - 2, margin.high));
    if (chance <= sure) return needed;
    return highest_with(search, sure, greater(needed, margin.low), margin.high);
}

/* Every other round goes to a target that the chances rest on, while it is in doubt. */
static int target_of_round(TargetSearch *search) {
    if (search->round % 2 == 0) return search->goal;
    int other = search->round % 4 == 1 ? search->winning : search->tying;
    return fabsf(chance_at(search, other) - 0.5F) < 0.5F - SURE ? other : search->goal;
}

static TreeNode *root_at(TargetSearch *search, int target) {
    search->graph->target = target;
    TreeNode *root = mcts_root(search->mcts, search->graph);
    if (root->proof == MISSED) search->margin.high = lesser(search->margin.high, target - 2);
    if (root->proof != REACHED || target < search->margin.low) return root;
    search->margin.low = target;
    search->witness = best_branch(&search->mcts->tree, root)->move;
    search->witnessed = true;
    return root;
}

/* Whether the solver alone would finish with time to spare. */
static bool solver_suffices(const TargetSearch *search) {
    return search->mcts->adapter.ready &&
           plane_graph_difficulty(search->graph) + SPARE <
               log2f((float)search->seconds * SOLVER_NODES_PER_SECOND);
}

/* If so it gets every move at once. It also gets more as the tree fills, which keeps the tree from
 * running out. */
static float solve_at_sight(const TargetSearch *search) {
    const Tree *tree = &search->mcts->tree;
    float fullness = (float)tree->used / (float)tree->bytes;
    return solver_suffices(search) ? plane_graph_difficulty(search->graph)
                                   : SOLVE_AT_SIGHT + 20 * fullness * fullness;
}

/* A node's mean wrongs its mover, for it counts the moves that were tried and found bad. Its best
 * child's wrongs the opponent as much, so a chance is stated halfway between the two. */
static float stated_chance(TargetSearch *search, int target) {
    float chance = chance_at(search, target);
    if (chance == 0 || chance == 1) return chance;
    const Tree *tree = &search->mcts->tree;
    const Branch *best = best_branch(tree, mcts_evaluate(search->mcts, search->graph));
    if (best->child) chance = (chance + branch_chance(tree, best)) / 2;
    return calibrated(search->calibration, chance);
}

typedef struct {
    int target;
    float chance;
} TargetChance;

/* The sum of the chances of the targets above `low`, up to `high`. Chances may only fall as the
 * target rises, and they are read only where a straight line would be too rough. */
static double sum_chances(TargetSearch *search, TargetChance low, TargetChance high) {
    int targets = (high.target - low.target) / 2;
    float fall = low.chance - high.chance;
    if (targets < 2 || fall * (float)targets < (float)search->graph->boxes / 200)
        return targets * (double)high.chance + greater(targets - 1, 0) * (double)fall / 2;
    TargetChance middle = {.target = low.target + targets / 2 * 2};
    middle.chance = fmaxf(high.chance, fminf(stated_chance(search, middle.target), low.chance));
    return sum_chances(search, low, middle) + sum_chances(search, middle, high);
}

/* The chance of a target, held in order with that of the one that was searched. */
static float chance_beside(TargetSearch *search, TargetChance searched, int target) {
    float chance = stated_chance(search, target);
    if (chance == 0 || chance == 1) return chance;
    return target > searched.target ? fminf(chance, searched.chance)
                                    : fmaxf(chance, searched.chance);
}

/* The mean margin follows from the chances of all targets, of which the goal's is the surest. */
static Opinion form_opinion(TargetSearch *search, int goal, int taken) {
    TargetChance searched = {goal, stated_chance(search, goal)};
    float win = chance_beside(search, searched, search->winning);
    float no_loss = chance_beside(search, searched, search->tying);
    Bounds margin = search->margin;
    if (goal <= margin.low || goal > margin.high) searched = (TargetChance){margin.low, 1};
    double mean = margin.low + 2 * sum_chances(search, (TargetChance){margin.low, 1}, searched) +
                  2 * sum_chances(search, searched, (TargetChance){margin.high + 2, 0});
    return (Opinion){taken + fmin(mean, search->margin.high),
                     .chances = chances_from(win, no_loss, search->tying != search->winning)};
}

static void search_target(TargetSearch *search, Job *job, int goal) {
    Mcts *mcts = search->mcts;
    TreeNode *root = root_at(search, goal);
    if (root->proof == REACHED && goal < search->margin.high) root = root_at(search, goal + 2);
    for (int descent = 0; descent < DESCENTS_PER_ROUND && root->proof == UNDECIDED; descent++) {
        if (job_poll(job, -1) != PASTI_OK) return;
        mcts_descend(mcts, root, search->graph);
    }
    root_at(search, search->graph->target);
}

/* A result is given up, or taken for granted, only after some search. */
static void search_round(TargetSearch *search) {
    Mcts *mcts = search->mcts;
    Job *job = mcts->adapter.prover.job;
    bool last = job_poll(job, -1) != PASTI_OK || !has_room(&mcts->tree, search->graph);
    double spent = (machine_seconds() - search->started) / search->seconds;
    float certainty = last ? 1 : (float)fmin(1, 0.01 + 2 * spent);
    search->goal = search->aim == AIM_TO_MEASURE
                       ? highest_with(search, 0.5F, search->margin.low, search->margin.high)
                       : goal_for_result(search, certainty);
    search->over = last || bounds_exact(search->margin);
    if (search->over) return;
    mcts->solve_at_sight = solve_at_sight(search);
    search_target(search, job, target_of_round(search));
    search->round++;
}

static void search_shift(void *argument) {
    TargetSearch *search = argument;
    double end = machine_seconds() + SHIFT_SECONDS;
    while (!search->over && machine_seconds() < end) search_round(search);
}

/* Other threads join in for shifts, but not for the last, which must end on time, nor where the
 * solver has all the work. */
static void search_until_stopped(TargetSearch *search) {
    Mcts *mcts = search->mcts;
    Job *job = mcts->adapter.prover.job;
    for (search_round(search); !search->over;) {
        bool shared = job->deadline - machine_seconds() > 1.5 * SHIFT_SECONDS &&
                      tree_is_roomy(&mcts->tree) && !solver_suffices(search);
        speculate_during(&mcts->speculation, mcts->evaluator.networks,
                         shared ? job_threads(job) : 1, search_shift, search);
    }
}

/* A proven win is never traded for a likely one by more, nor a proven tie for an unlikely win. */
static bool is_secured(TargetSearch *search) {
    int low = search->margin.low;
    if (search->tying <= -(search->graph->boxes + search->graph->price)) return false;
    return low >= search->winning ||
           (low >= search->tying && chance_at(search, search->winning) < 0.5F);
}

Decision search_targets(Mcts *mcts, const Position *position, Aim aim, double deadline) {
    PlaneGraph graph;
    int taken = plane_graph_from_position(position, &graph);
    int boxes = graph.boxes + graph.price, free_line = offer_find(position).free_line;
    if (boxes == 0) return (Decision){free_line, taken, opinion_proven(position, taken)};
    if (!tree_is_roomy(&mcts->tree) || !has_room(&mcts->tree, &graph)) tree_clear(&mcts->tree);
    if (aim != AIM_TO_PLAY) deadline -= graph.count * SUMMING_SECONDS_PER_LINK;
    double now = machine_seconds();
    job_allow_time(mcts->adapter.prover.job, deadline - now);

    int winning = winning_target(position) - taken;
    TargetSearch search = {mcts,
                           &graph,
                           aim,
                           now,
                           fmax(deadline - now, 1e-9),
                           calibration_for(position, &graph),
                           .winning = winning,
                           .tying = winning - 2 * position_can_tie(position),
                           .margin = {-boxes, boxes}};
    search_until_stopped(&search);
    int goal = search.goal;
    /* A result counts as proven only with the move that keeps it. */
    for (int target = search.tying; target <= winning; target += 2)
        if (target > search.margin.low && target <= search.margin.high) root_at(&search, target);
    const Branch *best = best_branch(&mcts->tree, root_at(&search, goal));
    bool proven = search.witnessed && (goal <= search.margin.low || is_secured(&search));
    if (!proven && !best) best = best_branch(&mcts->tree, root_at(&search, -boxes));
    PlaneMove move = proven ? search.witness : best->move;
    Decision decision = {free_line != NO_LINE ? free_line : move_line(position, move),
                         taken + (proven ? search.margin.low : goal), NO_OPINION};
    if (proven && bounds_exact(search.margin))
        decision.opinion = opinion_proven(position, decision.target);
    else if (aim != AIM_TO_PLAY)
        decision.opinion = form_opinion(&search, goal, taken);
    return decision;
}
