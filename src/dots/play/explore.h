/* The tree search. The network guides it (PUCT, with transpositions), and the solver takes over any
 * node that has drawn about as much work as solving it would cost. Proofs pass up the tree, so with
 * time enough the search is exact. */
#ifndef DOTS_PLAY_EXPLORE_H
#define DOTS_PLAY_EXPLORE_H

#include "dots/play/network.h"
#include "dots/play/tree.h"

/* Large, and it must start zeroed and aligned: see pages_allocate_sparse(). */
typedef struct {
    Network network, narrow_network;
    int narrow_links; /* the most that a mesh for the second may have */
    Forward *forward;
    Tree tree;
    Referee referee;
    float solve_at_sight;  /* the difficulty up to which a new node goes to the solver */
    float solve_per_visit; /* and that which one visit earns; twice the visits earn 1 more */
    float trust;           /* the visits that the network's opinion of a node counts for */
    uint64_t evaluations;
    Features features;
    Trace trace;
} Explorer;

/* Each of the next four needs room in the tree for NODES_PER_CALL. */
enum { NODES_PER_CALL = 4 };

/* The node for a mesh, as it stands or at the network's first sight. */
const TreeNode *explorer_glance(Explorer *explorer, const Mesh *mesh);

/* The same, to search from: it is REACHED only by way of a branch, or if it has no boxes. */
TreeNode *explorer_root(Explorer *explorer, const Mesh *mesh);

/* One descent from an undecided root, by its most promising branch. */
void explorer_descend(Explorer *explorer, TreeNode *root, const Mesh *mesh);

/* Gives a branch that is not yet tried its first look, whatever its promise. This reorders them. */
void explorer_try(Explorer *explorer, TreeNode *root, const Mesh *mesh, int branch);

/* The chance that a branch reaches its node's target. */
float branch_chance(const Tree *tree, const Branch *branch);

/* The branch to play, or NULL if there is none. */
const Branch *best_branch(const Tree *tree, const TreeNode *node);

#endif
