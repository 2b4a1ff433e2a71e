/* Other threads may speed the search up, but never change it. */
#include "base/pages.h"
#include "dots/play/mcts.h"
#include "dots/play/model.h"
#include "support/testing.h"

typedef struct {
    Model model;
    Mcts mcts;
    PlaneGraph graph;
    TreeNode *root;
} Search;

static void descend_once(void *argument) {
    Search *search = argument;
    mcts_descend(&search->mcts, search->root, &search->graph);
}

static Search *search_on(pasti_context *context, unsigned threads) {
    Search *search = pages_allocate(sizeof *search);
    REQUIRE(search);
    Mcts *mcts = &search->mcts;
    ASSERT_OK(context, model_read_built_in(context, SMALL_BOARDS, &search->model));
    ASSERT_OK(context, tree_reserve(&mcts->tree, context, 4 << 20));
    mcts->evaluator.networks = (Networks){&search->model, forward_for(machine_simd())};
    mcts->style = PLAYING_STYLE;
    plane_graph_from_position(&(Position){.board = {3, 4}}, &search->graph);
    search->root = mcts_root(mcts, &search->graph);
    for (int descent = 0; descent < 300; descent++)
        speculate_during(&mcts->speculation, mcts->evaluator.networks, threads, descend_once,
                         search);
    return search;
}

static void free_search(Search *search) {
    tree_free(&search->mcts.tree);
    pages_free(search, sizeof *search);
}

static void threads_grow_the_same_tree(void **state) {
    Search *alone = search_on(*state, 1), *shared = search_on(*state, 3);
    assert_true(alone->root->chance == shared->root->chance);
    for (int at = 0; at < alone->root->count; at++) {
        assert_int_equal(alone->root->branch[at].move, shared->root->branch[at].move);
        assert_int_equal(alone->root->branch[at].visits, shared->root->branch[at].visits);
    }
    assert_true(shared->mcts.tree.used > alone->mcts.tree.used); /* by what was never needed */
    free_search(alone);
    free_search(shared);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(threads_grow_the_same_tree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
