/* The edges of a position with nothing on offer, each with the line that plays it. */
#ifndef DOTS_SOLVE_OUTLINE_H
#define DOTS_SOLVE_OUTLINE_H

#include "dots/solve/keys.h"

typedef struct {
    int16_t line;
    int16_t ends[2]; /* boxes, or OUTSIDE */
    int16_t length;
    bool loop;
    int rank; /* the lower, the sooner it is tried */
} Strand;

typedef struct {
    int count, attached;
    Strand strand[MAX_LINES]; /* by rank */
} Outline;

void outline_find(const Position *position, Outline *outline);

static inline bool outline_fits_graph(const Outline *outline) {
    return outline->attached <= MAX_EDGES;
}

/* The ring must serve the position. */
void outline_to_graph(const Outline *outline, const Keyring *ring, Graph *graph);

#endif
