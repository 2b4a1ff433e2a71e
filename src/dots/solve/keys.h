/* A graph's key is the sum of a term for each edge. So a child's key follows from its parent's by a
 * few differences, and a key means the same from any root.
 *
 * Where a position is nearly symmetric there is one sum for each view of the board, in its mirrors
 * and turns. The view with the least `sort` gives the key, which mirror images therefore share. */
#ifndef DOTS_SOLVE_KEYS_H
#define DOTS_SOLVE_KEYS_H

#include "dots/board/position.h"
#include "dots/solve/terms.h"

typedef struct {
    Sum *sums; /* by length, end, end and view */
    unsigned vertices;
} Terms;

/* The terms for one position and all that can follow from it. A zeroed Keyring has none. */
typedef struct {
    Board board;
    int views, longest;
    uint8_t vertex_of[MAX_BOXES];  /* GROUND for a box that is no junction */
    uint16_t box_of[MAX_VERTICES]; /* counted from 1, after the ground */
    Terms terms;
    size_t bytes;
} Keyring;

/* 1, or the board's symmetries where telling mirror images apart would cost more than it saves. */
int keyring_views(const Position *position);

/* Makes the ring serve a position that fits a graph, keeping it if it already does. */
pasti_status keyring_fit(Keyring *ring, pasti_context *context, const Position *position,
                         int views);

/* Makes the ring equal to one that may be another process's, whose terms are not read. */
pasti_status keyring_copy(Keyring *ring, pasti_context *context, const Keyring *model);
void keyring_free(Keyring *ring);

static inline const Sum *term_of(Terms terms, int views, int from, int to, int length) {
    unsigned row = (unsigned)length * terms.vertices + (unsigned)from;
    return terms.sums + (size_t)(row * terms.vertices + (unsigned)to) * (size_t)views;
}

static inline Sum separate_sum(Terms terms, int views, const Separate *separate) {
    return separate_sum_of(*term_of(terms, views, GROUND, GROUND, separate->chain),
                           *term_of(terms, views, GROUND, GROUND, 3), separate);
}

Key graph_key(const Keyring *ring, const Graph *graph);

#endif
