/* Monte Carlo tree search (MCTS) for one question: does the margin reach a target? The network
 * guides it (PUCT, with transpositions), and the solver takes over any
 * node that has drawn about as much work as solving it would cost. Proofs pass up the tree, so with
 * time enough the search is exact. */
#ifndef DOTS_PLAY_MCTS_H
#define DOTS_PLAY_MCTS_H

#include "dots/play/mcts_tree.h"
#include "dots/play/speculation.h"

typedef struct {
    float trust;           /* the visits that the network's opinion of a usual node counts for */
    float boldness;        /* the power that it raises the odds of that opinion to */
    float solve_per_visit; /* see `solve_at_sight` */
} SearchStyle;

/* The strongest. The network learned from far shorter searches, after which less is certain. */
static const SearchStyle PLAYING_STYLE = {.trust = 11, .boldness = 1.3F, .solve_per_visit = 7};

/* Large, and it must start zeroed and aligned: see pages_allocate_sparse(). */
typedef struct {
    Evaluator evaluator;
    Speculation speculation;
    Tree tree;
    SolverAdapter adapter;
    SearchStyle style;
    /* A new node goes to the solver if its plane_graph_difficulty() is at most this, and any other
     * once that is at most `style.solve_per_visit` + log2(its visits). */
    float solve_at_sight;
    Leaf leaf;
} Mcts;

/* Each of the next four needs room in the tree for NODES_PER_CALL. */
enum { NODES_PER_CALL = 4 };

/* The node for a graph and its target. A new one gets the network's opinion, and no search. */
const TreeNode *mcts_evaluate(Mcts *mcts, const PlaneGraph *graph);

/* The same, to search from. If it is REACHED and has boxes, best_branch() proves it. */
TreeNode *mcts_root(Mcts *mcts, const PlaneGraph *graph);

/* One iteration from an undecided root: follows the most promising branches to a new node,
 * evaluates it, and updates the nodes on the way. */
void mcts_descend(Mcts *mcts, TreeNode *root, const PlaneGraph *graph);

/* Evaluates root->branch[branch], which is not yet tried, whatever its promise. This reorders the
 * root's branches. */
void mcts_try(Mcts *mcts, TreeNode *root, const PlaneGraph *graph, int branch);

/* The chance that a branch reaches its node's target. */
float branch_chance(const Tree *tree, const Branch *branch);

/* The branch to play, or NULL if there is none. */
const Branch *best_branch(const Tree *tree, const TreeNode *node);

#endif
