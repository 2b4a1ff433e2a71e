/* What a search proved of one graph, in terms that outlast the search: boxes and lengths. */
#ifndef DOTS_SOLVE_FINDING_H
#define DOTS_SOLVE_FINDING_H

#include "dots/board/board.h"
#include "dots/solve/graph.h"

typedef struct {
    uint16_t ends[2]; /* boxes counted from 1, or GROUND */
    uint16_t length;
} FoundEdge;

typedef struct {
    Board board;
    Bounds margin;
    uint64_t nodes; /* that the proof took */
    Separate separate;
    int count;
    FoundEdge edge[MAX_EDGES];
} Finding;

#endif
