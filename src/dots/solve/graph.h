/* A position with nothing on offer, as the search sees it. The vertices are the junctions (boxes
 * with three or four undrawn sides) and the ground (all that is outside the board). An edge is a
 * whole chain between two of them, and a safe line is an edge of length 0:
 *
 *     +---+---+   +
 *                 |          ground --2-- J --0-- ground
 *     +---+---+ J |                       |
 *                 |          ground --3---'
 *     +---+---+---+
 *
 * A move deletes an edge and hands over its boxes. A junction left with two edges joins them. */
#ifndef DOTS_SOLVE_GRAPH_H
#define DOTS_SOLVE_GRAPH_H

#include "base/bits.h"
#include "dots/solve/bounds.h"
#include "dots/solve/separate.h"

#include <string.h>

enum {
    /* A move is an edge's number, or opens the shortest separate one of a kind. */
    MAX_EDGES = 61,
    OPEN_SHORT_CHAIN = MAX_EDGES,
    OPEN_LONG_CHAIN,
    OPEN_LOOP,
    MAX_MOVES,

    GROUND = 0,
    MAX_VERTICES = 1 + 2 * MAX_EDGES / 3
};

typedef struct {
    uint8_t from, to;
    uint16_t length;
} Edge;

/* A plain value. Sets are bit masks; edges are numbered in the order in which to try them. */
typedef struct {
    uint64_t edges;
    uint64_t long_edges, grounded; /* these and `touching` may still hold deleted edges */
    uint64_t three_way, four_way;  /* the junctions */
    Separate separate;
    int boxes; /* less those that cancelled, which changes neither the margin nor its parity */
    int vertices; /* that are numbered; some may have gone */
    Edge edge[MAX_EDGES];
    uint64_t touching[MAX_VERTICES];
} Graph;

/* Several times quicker than assignment, which compilers turn into a string instruction. */
static inline void graph_copy(Graph *to, const Graph *from) {
    memcpy(to, from, offsetof(Graph, touching) + (size_t)from->vertices * sizeof *from->touching);
}

static inline uint64_t graph_edges_at(const Graph *graph, int junction) {
    return graph->touching[junction] & graph->edges;
}

static inline int edge_far_end(Edge edge, int vertex) { return edge.from ^ edge.to ^ vertex; }

/* The moves that leave the opponent no choice: safe lines, and short chains. A 2-chain is opened in
 * its middle, since opening it at an end only adds to the opponent's options. */
static inline uint64_t graph_quiet_moves(const Graph *graph) {
    bool short_chain = graph->separate.one | graph->separate.two;
    return (graph->edges & ~graph->long_edges) | (uint64_t)short_chain << OPEN_SHORT_CHAIN;
}

/* The other moves that are worth trying. */
uint64_t graph_loony_moves(const Graph *graph);

/* The boxes that a move hands over. */
static inline int graph_gift(const Graph *graph, int move) {
    if (move < MAX_EDGES) return graph->edge[move].length;
    if (move == OPEN_SHORT_CHAIN) return separate_short_chain(&graph->separate);
    return move == OPEN_LOOP ? separate_loop(&graph->separate)
                             : separate_long_chain(&graph->separate);
}

/* Puts a chain in the graph, as edge `number` unless it is separate. */
void graph_link(Graph *graph, int number, int from, int to, int length);

/* Makes a quiet or loony move, and removes the boxes that it hands over. */
void graph_play(Graph *graph, int move);

#endif
