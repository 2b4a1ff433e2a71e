#include "dots/play/mcts_tree.h"

#include "base/pages.h"

#include <string.h>

enum { BYTES_PER_HEAD = 1024, MOST_HEADS = 1 << 18 };

_Static_assert(sizeof(TreeNode) % PLACE_BYTES == 0 && sizeof(Branch) % PLACE_BYTES == 0 &&
                   sizeof(Link) % PLACE_BYTES == 0 && offsetof(PlaneGraph, link) % PLACE_BYTES == 0,
               "every node and graph must start at a Place");

pasti_status tree_reserve(Tree *tree, pasti_context *context, size_t bytes) {
    if (bytes == tree->bytes) return PASTI_OK;
    tree_free(tree);
    char *memory = pages_allocate(bytes);
    if (!memory) return OUT_OF_MEMORY(context);
    size_t heads = (size_t)bit(bits_last(bytes / BYTES_PER_HEAD));
    heads = heads < MOST_HEADS ? heads : MOST_HEADS;
    *tree = (Tree){memory, bytes, heads * sizeof(Place), heads};
    return PASTI_OK;
}

void tree_free(Tree *tree) {
    pages_free(tree->memory, tree->bytes);
    *tree = (Tree){0};
}

void tree_clear(Tree *tree) {
    if (tree->used == tree->heads * sizeof(Place)) return;
    tree->used = tree->heads * sizeof(Place);
    memset(tree->memory, 0, tree->used);
}

static Place *head_of(const Tree *tree, PlaneKey key) {
    return (Place *)tree->memory + (key.slot & (tree->heads - 1));
}

TreeNode *tree_find(const Tree *tree, PlaneKey key) {
    for (Place place = *head_of(tree, key); place;) {
        TreeNode *node = tree_node(tree, place);
        if (node->key.slot == key.slot && node->key.check == key.check) return node;
        place = node->next;
    }
    return NULL;
}

TreeNode *tree_add(Tree *tree, PlaneKey key, int branches) {
    TreeNode *node = (TreeNode *)(tree->memory + tree->used);
    tree->used += sizeof(TreeNode) + (size_t)branches * sizeof(Branch);
    Place *head = head_of(tree, key);
    *node = (TreeNode){.key = key, .next = *head, .count = (uint16_t)branches};
    *head = tree_place(tree, node);
    return node;
}

void tree_keep_graph(Tree *tree, TreeNode *node, const PlaneGraph *graph) {
    size_t bytes = plane_graph_bytes(graph);
    node->graph = (Place)(tree->used / PLACE_BYTES);
    memcpy(tree->memory + tree->used, graph, bytes);
    tree->used += bytes;
}
