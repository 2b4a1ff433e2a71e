/* The moves of a graph: which there are, which need not be tried, and what they do. */
#ifndef DOTS_SOLVE_MOVES_H
#define DOTS_SOLVE_MOVES_H

#include "dots/solve/graph.h"

/* The moves that leave the opponent no choice: safe lines, and short chains. A 2-chain is opened in
 * its middle, since opening it at an end only adds to the opponent's options. */
static inline uint64_t graph_quiet_moves(const Graph *graph) {
    bool short_chain = graph->separate.one | graph->separate.two;
    return (graph->edges & ~graph->long_edges) | (uint64_t)short_chain << OPEN_SHORT_CHAIN;
}

static inline uint64_t graph_loony_moves(const Graph *graph) {
    return (graph->edges & graph->long_edges) |
           (uint64_t)(separate_long_chain(&graph->separate) > 0) << OPEN_LONG_CHAIN |
           (uint64_t)(separate_loop(&graph->separate) > 0) << OPEN_LOOP;
}

/* A ring on a three-way junction is never better to open than its stem. Opening the stem leaves the
 * ring as a separate loop of n, where opening the ring gives those n boxes away as well; and a loop
 * of n moves a margin by at most n, because either player can ignore it and decline it
 * if opened. */
static inline uint64_t needless_ring(int junction, Arm a, Arm b) {
    return bit(a.end == junction ? a.number : b.number);
}

/* Of two arms of a three-way junction that end at the same vertex, one that is k longer is never
 * better to open, if the shorter would make a long chain with the third arm. It costs k more at
 * once, and the two children differ only by k in the length of that chain, which by the lemma in
 * separate.h wins back at most k. Of two equal ones the later is needless. */
static inline uint64_t needless_twin(Arm earlier, Arm later, Arm third) {
    bool dominated = (earlier.end == later.end) &
                     ((earlier.length == later.length) |
                      (lesser(earlier.length, later.length) + third.length >= LONGEST_SHORT));
    return (uint64_t)dominated << (earlier.length > later.length ? earlier.number : later.number);
}

/* The boxes that a move hands over. */
static inline int graph_gift(const Graph *graph, int move) {
    if (move < MAX_EDGES) return graph->edge[move].length;
    if (move == OPEN_SHORT_CHAIN) return separate_short_chain(&graph->separate);
    return move == OPEN_LOOP ? separate_loop(&graph->separate)
                             : separate_long_chain(&graph->separate);
}

/* The joined edge keeps the lower number, and with it the earlier place in the order. */
static inline void join_edges_at(Graph *graph, int junction) {
    uint64_t pair = graph_edges_at(graph, junction);
    Arm a = graph_arm(graph, junction, bits_first(pair));
    Arm b = graph_arm(graph, junction, bits_last(pair));
    graph->edges ^= pair;
    if (a.number == b.number)
        graph->boxes -= separate_add_loop(&graph->separate, a.length + 1);
    else
        graph_link(graph, a.number, a.end, b.end, a.length + 1 + b.length);
}

static inline void lose_side(Graph *graph, int vertex) {
    bool was_three_way = bits_have(graph->three_way, vertex);
    graph->three_way = (graph->three_way & ~bit(vertex)) | (graph->four_way & bit(vertex));
    graph->four_way &= ~bit(vertex);
    if (was_three_way) join_edges_at(graph, vertex);
}

/* Makes any move but a needless ring, and removes the boxes that it hands over. */
static inline void graph_play(Graph *graph, int move) {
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

#endif
