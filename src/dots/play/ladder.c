#include "dots/play/ladder.h"

#include "dots/theory/offer.h"

#include <math.h>

enum { DESCENTS_PER_RUNG = 16 };

/* A chance this near to 0 or 1 is no longer worth playing for. */
static const float FOREGONE = 0.03F;

static const float SOLVER_NODES_PER_SECOND = 2e6F;

/* Difficulties: of what the solver always gets, and the allowance for misjudging one. */
static const float SOLVE_AT_SIGHT = 7, SPARE = 3;

typedef struct {
    Explorer *explorer;
    Mesh *mesh;
    Bounds margin; /* as proven */
    Move witness;  /* reaches margin.low, if `witnessed` */
    bool witnessed;
} Ladder;

static float chance_at(Ladder *ladder, int target) {
    if (target <= ladder->margin.low) return 1;
    if (target > ladder->margin.high || !tree_has_room(&ladder->explorer->tree, 4 * NODES_PER_CALL))
        return 0;
    ladder->mesh->target = target;
    const TreeNode *node = explorer_glance(ladder->explorer, ladder->mesh);
    if (node->verdict == MISSED) ladder->margin.high = target - 2;
    return node->chance;
}

/* The highest target from `low` to `high` with at least this chance, or else `low`. */
static int highest_with(Ladder *ladder, float chance, int low, int high) {
    while (low < high) {
        int middle = low + 2 * (((high - low) / 2 + 1) / 2);
        if (chance_at(ladder, middle) >= chance)
            low = middle;
        else
            high = middle - 2;
    }
    return low;
}

/* The win, unless that is foregone either way: then the most that is sure, or that has a hope. */
static int goal_for_win(Ladder *ladder, int needed, float foregone) {
    float chance = chance_at(ladder, needed);
    Bounds margin = ladder->margin;
    if (chance < foregone)
        return highest_with(ladder, foregone, margin.low, lesser(needed - 2, margin.high));
    if (chance <= 1 - foregone) return needed;
    return highest_with(ladder, 1 - foregone, greater(needed, margin.low), margin.high);
}

static TreeNode *root_at(Ladder *ladder, int target) {
    ladder->mesh->target = target;
    TreeNode *root = explorer_root(ladder->explorer, ladder->mesh);
    if (root->verdict == MISSED) ladder->margin.high = lesser(ladder->margin.high, target - 2);
    if (root->verdict != REACHED || target < ladder->margin.low) return root;
    ladder->margin.low = target;
    ladder->witness = best_branch(&ladder->explorer->tree, root)->move;
    ladder->witnessed = true;
    return root;
}

/* Where the solver alone would finish with time to spare, it gets every move at once. It also gets
 * more as the tree fills, which keeps the tree from running out. */
static float solve_at_sight(const Ladder *ladder, double seconds) {
    const Tree *tree = &ladder->explorer->tree;
    float whole = mesh_difficulty(ladder->mesh), fullness = (float)tree->used / (float)tree->bytes;
    if (whole + SPARE < log2f((float)seconds * SOLVER_NODES_PER_SECOND)) return whole;
    return SOLVE_AT_SIGHT + 20 * fullness * fullness;
}

/* The mean margin is the sum of the chances of all targets. They are read outwards from the one
 * that was searched, and may only fall as the target rises. */
static double expected_margin(Ladder *ladder, int goal) {
    int step = 2 * (1 + ladder->mesh->boxes / 32);
    double mean = goal;
    float chance = chance_at(ladder, goal), searched = chance;
    for (int target = goal + 2; chance > FOREGONE / 4; target += step) {
        chance = fminf(chance, chance_at(ladder, target));
        mean += step * (double)chance;
    }
    chance = searched;
    for (int target = goal; chance < 1 - FOREGONE / 4; target -= step) {
        chance = fmaxf(chance, chance_at(ladder, target));
        mean -= step * (1 - (double)chance);
    }
    return fmax(ladder->margin.low, fmin(mean, ladder->margin.high));
}

static void search_rung(Ladder *ladder, Job *job, int goal) {
    Explorer *explorer = ladder->explorer;
    TreeNode *root = root_at(ladder, goal);
    if (root->verdict == REACHED && goal < ladder->margin.high) root = root_at(ladder, goal + 2);
    for (int descent = 0; descent < DESCENTS_PER_RUNG && root->verdict == UNDECIDED; descent++) {
        if (job_poll(job, -1) != PASTI_OK) return;
        explorer_descend(explorer, root, ladder->mesh);
    }
    root_at(ladder, ladder->mesh->target);
}

/* Returns the last goal. The win is given up, or taken for granted, only after some search. */
static int climb(Ladder *ladder, int needed, Aim aim) {
    Explorer *explorer = ladder->explorer;
    Job *job = explorer->referee.prover.job;
    double started = machine_seconds(), seconds = fmax(job->deadline - started, 1e-9);
    for (;;) {
        bool last = job_poll(job, -1) != PASTI_OK || !tree_has_room(&explorer->tree, LADDER_ROOM);
        float spent = last ? 1 : (float)fmin(1, 0.01 + 2 * (machine_seconds() - started) / seconds);
        int goal = aim == AIM_TO_WIN
                       ? goal_for_win(ladder, needed, FOREGONE * spent)
                       : highest_with(ladder, 0.5F, ladder->margin.low, ladder->margin.high);
        if (last || bounds_exact(ladder->margin)) return goal;
        explorer->solve_at_sight = solve_at_sight(ladder, seconds);
        search_rung(ladder, job, goal);
    }
}

pasti_dots_choice ladder_climb(Explorer *explorer, const Position *position, Mesh *mesh, int taken,
                               Aim aim) {
    int boxes = mesh->boxes + mesh->price, free_line = offer_find(position).free_line;
    if (boxes == 0) return (pasti_dots_choice){free_line, true, .estimate = taken};
    Ladder ladder = {explorer, mesh, .margin = {-boxes, boxes}};
    int needed = target_for(boxes, 1 - position_lead(position) - taken);
    int goal = climb(&ladder, needed, aim);

    /* A proven win is never traded for a likely one by more. */
    bool secured = ladder.witnessed && needed > -boxes && ladder.margin.low >= needed;
    const Branch *best = best_branch(&explorer->tree, root_at(&ladder, goal));
    bool proven = secured || (ladder.witnessed && goal <= ladder.margin.low);
    if (!proven && !best) best = best_branch(&explorer->tree, root_at(&ladder, -boxes));
    Move move = proven ? ladder.witness : best->move;
    bool exact = proven && bounds_exact(ladder.margin);
    return (pasti_dots_choice){
        free_line != NO_LINE ? free_line : move_line(position, move), exact,
        .estimate = taken + (exact ? ladder.margin.low : expected_margin(&ladder, goal))};
}
