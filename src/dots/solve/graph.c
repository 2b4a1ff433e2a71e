#include "dots/solve/graph.h"

/* A ring on a three-way junction is never better to open than its stem. Opening the stem leaves the
 * ring as a separate loop of n, where opening the ring gives those n boxes away as well; and a loop
 * of n moves a margin by at most n, because either player can ignore it and decline it if opened.
 */
uint64_t graph_loony_moves(const Graph *graph) {
    uint64_t moves = graph->edges & graph->long_edges;
    for (uint64_t rest = moves & ~graph->grounded; rest;) {
        int move = bits_take(&rest);
        Edge edge = graph->edge[move];
        if (edge.from == edge.to && bits_have(graph->three_way, edge.from)) moves ^= bit(move);
    }
    if (separate_long_chain(&graph->separate)) moves |= bit(OPEN_LONG_CHAIN);
    if (separate_loop(&graph->separate)) moves |= bit(OPEN_LOOP);
    return moves;
}

void graph_link(Graph *graph, int number, int from, int to, int length) {
    if (from == GROUND && to == GROUND) {
        graph->boxes -= separate_add_chain(&graph->separate, length);
        return;
    }
    graph->edge[number] = (Edge){(uint8_t)from, (uint8_t)to, (uint16_t)length};
    graph->edges |= bit(number);
    graph->long_edges |= (uint64_t)(length > 2) << number;
    graph->grounded |= (uint64_t)(from == GROUND || to == GROUND) << number;
    graph->touching[from] |= bit(number);
    graph->touching[to] |= bit(number);
}

/* The joined edge keeps the lower number, and with it the earlier place in the order. */
static void join_edges_at(Graph *graph, int junction) {
    uint64_t pair = graph_edges_at(graph, junction);
    int first = bits_first(pair), second = bits_last(pair);
    Edge a = graph->edge[first], b = graph->edge[second];
    graph->edges ^= pair;
    if (first == second)
        graph->boxes -= separate_add_loop(&graph->separate, a.length + 1);
    else
        graph_link(graph, first, edge_far_end(a, junction), edge_far_end(b, junction),
                   a.length + 1 + b.length);
}

static void lose_side(Graph *graph, int vertex) {
    bool was_three_way = bits_have(graph->three_way, vertex);
    graph->three_way = (graph->three_way & ~bit(vertex)) | (graph->four_way & bit(vertex));
    graph->four_way &= ~bit(vertex);
    if (was_three_way) join_edges_at(graph, vertex);
}

void graph_play(Graph *graph, int move) {
    graph->boxes -= graph_gift(graph, move);
    if (move < MAX_EDGES) {
        Edge edge = graph->edge[move];
        graph->edges ^= bit(move);
        lose_side(graph, edge.from);
        lose_side(graph, edge.to);
    } else if (move == OPEN_SHORT_CHAIN) {
        separate_remove_short_chain(&graph->separate);
    } else if (move == OPEN_LONG_CHAIN) {
        separate_remove_long_chain(&graph->separate);
    } else {
        separate_remove_loop(&graph->separate);
    }
}
