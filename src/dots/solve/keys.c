#include "dots/solve/keys.h"

#include "base/pages.h"

enum {
    LARGEST_MIRRORED_BOARD = 36, /* in boxes; beyond it the terms would not stay in cache */
    UNDRAWN_PER_FLAW = 12        /* how near to symmetric a position must be */
};

Key graph_key(const Keyring *ring, const Graph *graph) {
    Sum sums[MAX_VIEWS] = {{0}};
    for (int view = 0; view < ring->views; view++) {
        Sum sum = separate_sum(ring->terms, ring->views, &graph->separate);
        for (uint64_t rest = graph->edges; rest;) {
            Edge edge = graph->edge[bits_take(&rest)];
            const Sum *term = term_of(ring->terms, ring->views, edge.from, edge.to, edge.length);
            sum = sum_plus(sum, term[view]);
        }
        sums[view] = (Sum){sum.first, sum.second + (uint64_t)view};
    }
    return key_of_sums(sums, ring->views);
}

int keyring_views(const Position *position) {
    Board board = position->board;
    if (board_boxes(board) > LARGEST_MIRRORED_BOARD) return 1;
    int allowed = position_undrawn_lines(position) / UNDRAWN_PER_FLAW;
    for (int symmetry = 1; symmetry < board_symmetries(board); symmetry++) {
        int flaws = 0;
        for (int line = 0; line < board_lines(board) && flaws <= allowed; line++) {
            if (!position->drawn[line]) continue;
            Spot image = spot_mirrored(board, line_spot(board, line), symmetry);
            flaws += !position->drawn[line_at(board, image)];
        }
        if (flaws <= allowed) return board_symmetries(board);
    }
    return 1;
}

static void fill_terms(Keyring *ring) {
    int box_of[MAX_VERTICES][MAX_VIEWS] = {{0}};
    for (unsigned vertex = 0; vertex < ring->terms.vertices; vertex++)
        for (int view = 0; view < ring->views; view++)
            box_of[vertex][view] = box_in_view(ring->board, ring->box_of[vertex], view);
    Sum *term = ring->terms.sums;
    for (int length = 0; length <= ring->longest; length++)
        for (unsigned from = 0; from < ring->terms.vertices; from++)
            for (unsigned to = 0; to < ring->terms.vertices; to++)
                for (int view = 0; view < ring->views; view++)
                    *term++ = edge_term(box_of[from][view], box_of[to][view], length);
}

static bool serves(const Keyring *ring, const Position *position, int views) {
    Board board = position->board;
    if (ring->views != views || !board_equal(ring->board, board) ||
        ring->longest < position_open_boxes(position))
        return false;
    for (int box = 0; box < board_boxes(board); box++)
        if (ring->vertex_of[box] == GROUND && position_free_sides(position, box) > 2) return false;
    return true;
}

pasti_status keyring_fit(Keyring *ring, pasti_context *context, const Position *position,
                         int views) {
    if (serves(ring, position, views)) return PASTI_OK;
    Keyring model = {position->board, views, .longest = greater(position_open_boxes(position), 3),
                     .terms.vertices = 1};
    for (int box = 0; box < board_boxes(model.board); box++) {
        if (position_free_sides(position, box) <= 2) continue;
        model.box_of[model.terms.vertices] = (uint16_t)(box + 1);
        model.vertex_of[box] = (uint8_t)model.terms.vertices++;
    }
    return keyring_copy(ring, context, &model);
}

pasti_status keyring_copy(Keyring *ring, pasti_context *context, const Keyring *model) {
    keyring_free(ring);
    Keyring made = *model;
    size_t vertices = made.terms.vertices;
    made.bytes = (size_t)((made.longest + 1) * made.views) * vertices * vertices * sizeof(Sum);
    made.terms.sums = pages_allocate(made.bytes);
    if (!made.terms.sums) return OUT_OF_MEMORY(context);
    fill_terms(&made);
    *ring = made;
    return PASTI_OK;
}

void keyring_free(Keyring *ring) {
    pages_free(ring->terms.sums, ring->bytes);
    *ring = (Keyring){0};
}
