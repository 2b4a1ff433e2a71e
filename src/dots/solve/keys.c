#include "dots/solve/keys.h"

#include "base/pages.h"

enum {
    LARGEST_MIRRORED_BOARD = 36, /* in boxes; beyond it the terms would not stay in cache */
    UNDRAWN_PER_FLAW = 12        /* how near to symmetric a position must be */
};

static const uint64_t TOP_BIT = (uint64_t)1 << 63;
static const uint64_t RANDOM_BITS = UINT64_MAX << (CHECK_SHIFT + 1);
static const uint64_t SORT_BITS = 0xFFFF & ~(MAX_VIEWS - 1);

/* Names of terms. An edge's is made of its ends and length, and is less than these. */
enum { THREE_CHAIN = 1 << 28, MERGED_BOX, LOOPS = 1 << 29 };

static Sum random_sum(uint64_t name, uint64_t second_bits) {
    Random random = {random_mix(name)};
    uint64_t first = random_next(&random);
    return (Sum){first, random_next(&random) & second_bits};
}

static Sum separate_chain_term(int length) {
    if (length <= LONGEST_SHORT) return (Sum){length == 1 ? TOP_BIT : 0, length == 2 ? TOP_BIT : 0};
    if (length < MERGING_CHAIN) return random_sum(THREE_CHAIN, RANDOM_BITS);
    Sum box = random_sum(MERGED_BOX, RANDOM_BITS);
    uint64_t boxes = (uint64_t)(length - MERGING_CHAIN);
    return (Sum){box.first * boxes, box.second * boxes + bit(MERGING_SHIFT)};
}

Sum loops_sum(const Separate *separate) {
    int name = LOOPS | separate->loop << 16 | separate->six_loops << 8 | separate->four_loops;
    return random_sum((uint64_t)name, RANDOM_BITS);
}

Key graph_key(const Keyring *ring, const Graph *graph) {
    Sum sums[MAX_VIEWS] = {{0}};
    for (int view = 0; view < ring->views; view++) {
        Sum sum = separate_sum(ring->terms, ring->views, &graph->separate);
        for (uint64_t rest = graph->edges; rest;) {
            Edge edge = graph->edge[bits_take(&rest)];
            Sum term = term_of(ring->terms, ring->views, edge.from, edge.to, edge.length)[view];
            sum = (Sum){sum.first + term.first, sum.second + term.second};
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

/* Boxes are counted from 1 here, and the ground is 0. */
static Sum edge_term(int box, int other, int length) {
    if (!box && !other) return separate_chain_term(length);
    int name = lesser(box, other) << 18 | greater(box, other) << 9 | length;
    return random_sum((uint64_t)name, RANDOM_BITS | SORT_BITS);
}

static int box_in_view(Board board, int box, int view) {
    return box ? 1 + box_at(board, spot_mirrored(board, box_spot(board, box - 1), view)) : GROUND;
}

Finding graph_finding(const Keyring *ring, const Graph *graph, Bounds margin, uint64_t nodes) {
    uint16_t box_of[MAX_VERTICES] = {0};
    for (int box = 0; box < board_boxes(ring->board); box++)
        if (ring->vertex_of[box] != GROUND) box_of[ring->vertex_of[box]] = (uint16_t)(box + 1);
    Finding finding = {ring->board, bounds_meet(margin, (Bounds){-graph->boxes, graph->boxes}),
                       nodes, .separate = graph->separate};
    for (uint64_t rest = graph->edges; rest;) {
        Edge edge = graph->edge[bits_take(&rest)];
        finding.edge[finding.count++] =
            (FoundEdge){{box_of[edge.from], box_of[edge.to]}, edge.length};
    }
    return finding;
}

int finding_keys(const Finding *finding, int views, Key keys[MAX_VIEWS]) {
    Board board = finding->board;
    const Separate *separate = &finding->separate;
    Sum apart =
        separate_sum_of(separate_chain_term(separate->chain), separate_chain_term(3), separate);
    Sum sums[MAX_VIEWS];
    for (int view = 0; view < board_symmetries(board); view++) {
        Sum sum = apart;
        for (const FoundEdge *edge = finding->edge; edge < finding->edge + finding->count; edge++) {
            Sum term = edge_term(box_in_view(board, edge->ends[0], view),
                                 box_in_view(board, edge->ends[1], view), edge->length);
            sum = (Sum){sum.first + term.first, sum.second + term.second};
        }
        keys[view] = key_of_sums(&sum, 1);
        sums[view] = (Sum){sum.first, sum.second + (uint64_t)view};
    }
    if (views == 1) return board_symmetries(board);
    keys[0] = key_of_sums(sums, board_symmetries(board));
    return 1;
}

static void fill_terms(Keyring *ring) {
    int box_of[MAX_VERTICES][MAX_VIEWS] = {{0}};
    for (int box = 0; box < board_boxes(ring->board); box++)
        for (int view = 0; view < ring->views && ring->vertex_of[box] != GROUND; view++)
            box_of[ring->vertex_of[box]][view] = box_in_view(ring->board, box + 1, view);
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
    for (int box = 0; box < board_boxes(model.board); box++)
        if (position_free_sides(position, box) > 2)
            model.vertex_of[box] = (uint8_t)model.terms.vertices++;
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
