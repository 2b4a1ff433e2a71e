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
    _Alignas(32) uint64_t edges;
    uint64_t long_edges, grounded; /* these and `touching` may still hold deleted edges */
    uint64_t three_way, four_way;  /* the junctions */
    Separate separate;
    int boxes; /* less those that cancelled, which changes neither the margin nor its parity */
    Edge edge[MAX_EDGES];
    uint64_t touching[MAX_VERTICES];
} Graph;

/* In pieces, because compilers copy a block this large with a slow string instruction. */
static inline void graph_copy(Graph *to, const Graph *from) {
    enum { PIECE = 128 };
    _Static_assert(sizeof(Graph) % PIECE == 0, "a whole number of pieces");
    for (size_t at = 0; at < sizeof(Graph); at += PIECE)
        memcpy((char *)to + at, (const char *)from + at, PIECE);
}

static inline uint64_t graph_edges_at(const Graph *graph, int junction) {
    return graph->touching[junction] & graph->edges;
}

/* An edge as seen from one of its ends. */
typedef struct {
    int number, end, length;
} Arm;

static inline Arm graph_arm(const Graph *graph, int junction, int number) {
    Edge edge = graph->edge[number];
    return (Arm){number, edge.from ^ edge.to ^ junction, edge.length};
}

/* Puts a chain in the graph, as edge `number` unless it is separate. */
static inline void graph_link(Graph *graph, int number, int from, int to, int length) {
    if (from == GROUND && to == GROUND) {
        graph->boxes -= separate_add_chain(&graph->separate, length);
        return;
    }
    graph->edge[number] = (Edge){(uint8_t)from, (uint8_t)to, (uint16_t)length};
    graph->edges |= bit(number);
    graph->long_edges |= (uint64_t)(length > LONGEST_SHORT) << number;
    graph->grounded |= (uint64_t)(from == GROUND || to == GROUND) << number;
    graph->touching[from] |= bit(number);
    graph->touching[to] |= bit(number);
}

#endif
