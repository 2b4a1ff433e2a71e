/* The plane graph of a position: the junction graph of solve/junction_graph.h, for boards of any
 * size and with what the network needs besides: the two faces that each link lies between. A face
 * is a group of dots joined by drawn lines, and the links round it are a loop or a chain in the
 * making. */
#ifndef DOTS_PLAY_PLANE_GRAPH_H
#define DOTS_PLAY_PLANE_GRAPH_H

#include "dots/solve/edge_list.h"

enum {
    MAX_DOTS = MAX_LINES - MAX_BOXES + 1,
    SEPARATE_MOVES = 3, /* open a short chain, a long chain or a loop */
    MAX_PLANE_MOVES = MAX_LINES + SEPARATE_MOVES
};

/* A move is named by what it opens, so the name holds however a position was reached:
 *
 *     | loop: 1 | greater end: 9 | lesser end: 9 | length: 9 |
 *
 * An end is a box counted from 1, or GROUND. A separate chain or loop has both on the ground. */
typedef uint32_t PlaneMove;
enum { MOVE_FIELD = 9, LOOP_MOVE = 1 << 3 * MOVE_FIELD, TAKE_MOVE = 2 * LOOP_MOVE, DECLINE_MOVE };

static inline int move_length(PlaneMove move) { return (int)(move % (1 << MOVE_FIELD)); }
static inline int move_end(PlaneMove move, int end) {
    return (int)(move >> (end + 1) * MOVE_FIELD) % (1 << MOVE_FIELD);
}

static inline bool move_is_separate(PlaneMove move) { return move_end(move, 1) == GROUND; }

static inline PlaneMove move_between(int end, int other, int length) {
    return (PlaneMove)((greater(end, other) << MOVE_FIELD | lesser(end, other)) << MOVE_FIELD |
                       length);
}

typedef struct {
    PlaneMove move;
    uint16_t face[2];
} Link;

typedef struct {
    uint64_t slot, check;
} PlaneKey;

/* A position, and the question whether the mover's margin reaches a target. Nothing is on offer
 * but `price` boxes, which the mover must take or decline. */
typedef struct {
    PlaneKey links_key; /* the sum of the links' terms */
    int target;         /* of the margin's parity */
    int price;
    int boxes; /* as in Graph, and without the `price` */
    Separate separate;
    int count;
    _Alignas(8) Link link[MAX_LINES]; /* in the solver's order */
} PlaneGraph;

/* The bytes in use, which are all that a copy needs. */
static inline size_t plane_graph_bytes(const PlaneGraph *graph) {
    return offsetof(PlaneGraph, link) + (size_t)graph->count * sizeof(Link);
}

/* Takes the boxes that are free to take, and returns how many. The caller sets the target. */
int plane_graph_from_position(const Position *position, PlaneGraph *graph);

/* Distinct moves, of which one reaches the target if any does. Returns how many. */
int plane_graph_moves(const PlaneGraph *graph, PlaneMove moves[MAX_PLANE_MOVES]);

/* Every move but TAKE_MOVE passes the turn, and reaches the target unless the opponent reaches the
 * new one. */
void plane_graph_play(PlaneGraph *graph, PlaneMove move);

/* The line that makes a move of the position's graph, once nothing is free to take. */
int move_line(const Position *position, PlaneMove move);

/* A Zobrist key, the same for the same graph and target in any order of play. */
PlaneKey plane_graph_key(const PlaneGraph *graph);

#endif
