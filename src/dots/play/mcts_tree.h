/* The nodes of the MCTS: one for each graph and target met, however it was reached. */
#ifndef DOTS_PLAY_MCTS_TREE_H
#define DOTS_PLAY_MCTS_TREE_H

#include "dots/play/solver_adapter.h"

/* A node's place in the tree's memory. 0 is none. */
typedef uint32_t Place;

typedef struct {
    PlaneMove move;
    Place child;
    uint32_t visits;
    float guess; /* the network's chance that the move reaches the target */
} Branch;

typedef struct {
    PlaneKey key;
    Place next;            /* with the same hash */
    Place graph;           /* see tree_keep_graph() */
    uint16_t count, tried; /* branches: those tried, then the best guess, then the rest */
    float guess;           /* the network's chance of reaching the target */
    float trust;           /* the visits that `guess` counts for */
    float prior_scale;     /* normalises the priors of its branches */
    float difficulty;      /* plane_graph_difficulty(), or infinity where boxes are to be taken or
                              declined */
    uint32_t visits;
    bool speculative; /* evaluated ahead of need, and not yet reached */
    TargetProof proof : 8;
    float chance; /* the search's; 0 or 1 only with a proof */
    Branch branch[];
} TreeNode;

/* A zeroed Tree is ready for tree_reserve(). */
typedef struct {
    char *memory; /* the hash table, then the nodes */
    size_t bytes, used, heads;
} Tree;

/* Gives the tree `bytes` in all, and keeps its nodes if it has that size already. Memory is touched
 * only as it fills. */
pasti_status tree_reserve(Tree *tree, pasti_context *context, size_t bytes);
void tree_free(Tree *tree);
void tree_clear(Tree *tree);

enum { PLACE_BYTES = 8 };

/* For nodes of this graph and of any that follows from it. A kept graph counts as a node. */
static inline bool tree_has_room(const Tree *tree, const PlaneGraph *graph, int nodes) {
    size_t largest = sizeof(TreeNode) + (size_t)(graph->count + SEPARATE_MOVES) * sizeof(Branch);
    return tree->used + (size_t)nodes * largest <= tree->bytes;
}

/* With room for nodes that may never be needed. */
static inline bool tree_is_roomy(const Tree *tree) { return tree->used < tree->bytes / 2; }

static inline TreeNode *tree_node(const Tree *tree, Place place) {
    return (TreeNode *)(tree->memory + (size_t)place * PLACE_BYTES);
}

static inline Place tree_place(const Tree *tree, const TreeNode *node) {
    return (Place)((size_t)((const char *)node - tree->memory) / PLACE_BYTES);
}

/* The newest node with this key, or NULL. */
TreeNode *tree_find(const Tree *tree, PlaneKey key);

/* There must be room. The caller fills in the branches. */
TreeNode *tree_add(Tree *tree, PlaneKey key, int branches);

/* Keeps a node's graph. There must be room. Only its plane_graph_bytes() may be read. */
void tree_keep_graph(Tree *tree, TreeNode *node, const PlaneGraph *graph);

static inline const PlaneGraph *tree_graph(const Tree *tree, const TreeNode *node) {
    return (const PlaneGraph *)(tree->memory + (size_t)node->graph * PLACE_BYTES);
}

#endif
