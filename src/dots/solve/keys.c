#include "dots/solve/keys.h"

#include "base/pages.h"

enum {
    MERGING_SHIFT = CHECK_SHIFT - 2,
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

static void add_multiple(Sum *sum, Sum term, int times) {
    sum->first += term.first * (uint64_t)times;
    sum->second += term.second * (uint64_t)times;
}

static Sum chains_sum(const Separate *separate) {
    Sum sum = {separate->one ? TOP_BIT : 0, separate->two ? TOP_BIT : 0};
    add_multiple(&sum, random_sum(THREE_CHAIN, RANDOM_BITS), separate->threes);
    add_multiple(&sum, random_sum(MERGED_BOX, RANDOM_BITS),
                 greater(separate->chain - MERGING_CHAIN, 0));
    sum.second += (uint64_t)(separate->chain > 0) << MERGING_SHIFT;
    return sum;
}

Sum separate_sum(const Separate *separate) {
    Sum sum = chains_sum(separate);
    sum.second += (uint64_t)3 << MERGING_SHIFT;
    int loops = separate->loop << 16 | separate->six_loops << 8 | separate->four_loops;
    if (loops) add_multiple(&sum, random_sum((uint64_t)(LOOPS + loops), RANDOM_BITS), 1);
    return sum;
}

Key graph_key(const Keyring *ring, const Graph *graph) {
    Sum sums[MAX_VIEWS] = {{0}}, separate = separate_sum(&graph->separate);
    for (int view = 0; view < ring->views; view++)
        sums[view] = (Sum){separate.first, separate.second + (uint64_t)view};
    for (uint64_t rest = graph->edges; rest;) {
        Edge edge = graph->edge[bits_take(&rest)];
        const Sum *term = keyring_term(ring, ring->views, edge.from, edge.to, edge.length);
        for (int view = 0; view < ring->views; view++) add_multiple(&sums[view], term[view], 1);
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
    if (box || other) {
        int name = lesser(box, other) << 18 | greater(box, other) << 9 | length;
        return random_sum((uint64_t)name, RANDOM_BITS | SORT_BITS);
    }
    Separate alone = {0};
    if (length > 0) separate_add_chain(&alone, length);
    return chains_sum(&alone);
}

static void fill_terms(Keyring *ring) {
    int box_of[MAX_VERTICES][MAX_VIEWS] = {{0}};
    for (int box = 0; box < board_boxes(ring->board); box++) {
        Spot spot = box_spot(ring->board, box);
        for (int view = 0; view < ring->views && ring->vertex_of[box] != GROUND; view++)
            box_of[ring->vertex_of[box]][view] =
                1 + box_at(ring->board, spot_mirrored(ring->board, spot, view));
    }
    Sum *term = ring->terms;
    for (int length = 0; length <= ring->longest; length++)
        for (int from = 0; from < ring->vertices; from++)
            for (int to = 0; to < ring->vertices; to++)
                for (int view = 0; view < ring->views; view++)
                    *term++ = edge_term(box_of[from][view], box_of[to][view], length);
}

static bool serves(const Keyring *ring, const Position *position, int views) {
    Board board = position->board;
    if (ring->views != views || ring->board.rows != board.rows || ring->board.cols != board.cols ||
        ring->longest < position_open_boxes(position))
        return false;
    for (int box = 0; box < board_boxes(board); box++)
        if (ring->vertex_of[box] == GROUND && position_free_sides(position, box) > 2) return false;
    return true;
}

pasti_status keyring_fit(Keyring *ring, pasti_context *context, const Position *position,
                         int views) {
    if (serves(ring, position, views)) return PASTI_OK;
    keyring_free(ring);
    Keyring made = {position->board, views, .vertices = 1,
                    .longest = position_open_boxes(position)};
    for (int box = 0; box < board_boxes(made.board); box++)
        if (position_free_sides(position, box) > 2) made.vertex_of[box] = (uint8_t)made.vertices++;
    made.bytes = (size_t)((made.longest + 1) * made.vertices * made.vertices * views) * sizeof(Sum);
    made.terms = pages_allocate(made.bytes);
    if (!made.terms) return OUT_OF_MEMORY(context);
    fill_terms(&made);
    *ring = made;
    return PASTI_OK;
}

void keyring_free(Keyring *ring) {
    pages_free(ring->terms, ring->bytes);
    *ring = (Keyring){0};
}
