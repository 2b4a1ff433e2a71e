/* Descents a second of the tree search alone, from empty boards: on one thread, and on all. */
#include "base/pages.h"
#include "dots/play/mcts.h"
#include "dots/play/model.h"

#include <stdio.h>
#include <stdlib.h>

enum { SHIFTS = 60, TREE_BYTES = 1 << 30 };

static const double SHIFT_SECONDS = 0.008;

typedef struct {
    Model model;
    Mcts mcts;
    PlaneGraph graph;
    TreeNode *root;
} Search;

static void shift(void *argument) {
    Search *search = argument;
    for (double end = machine_seconds() + SHIFT_SECONDS; machine_seconds() < end;)
        mcts_descend(&search->mcts, search->root, &search->graph);
}

static double rate(Search *search, Board board, unsigned threads) {
    Mcts *mcts = &search->mcts;
    tree_clear(&mcts->tree);
    plane_graph_from_position(&(Position){.board = board}, &search->graph);
    search->graph.target = target_for(search->graph.boxes, 1);
    search->root = mcts_root(mcts, &search->graph);
    double started = machine_seconds();
    for (int count = 0; count < SHIFTS; count++)
        speculate_during(&mcts->speculation, mcts->evaluator.networks, threads, shift, search);
    return search->root->visits / (machine_seconds() - started);
}

int main(void) {
    pasti_context context = {0};
    Search *search = pages_allocate(sizeof *search);
    if (!search || tree_reserve(&search->mcts.tree, &context, TREE_BYTES) != PASTI_OK)
        return EXIT_FAILURE;
    search->mcts.evaluator.networks = (Networks){&search->model, forward_for(machine_simd())};
    search->mcts.style = PLAYING_STYLE;
    for (int side = 5; side <= 9; side += 2) {
        Board board = {side, side};
        if (model_read_built_in(&context, class_of(board), &search->model) != PASTI_OK)
            return EXIT_FAILURE;
        rate(search, board, 1); /* touches the tree's memory */
        double alone = rate(search, board, 1), shared = rate(search, board, machine_cores());
        printf("%dx%d: %.0f descents a second, and %.2f times that on %u threads\n", side, side,
               alone, shared / alone, machine_cores());
    }
    return EXIT_SUCCESS;
}
