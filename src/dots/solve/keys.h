/* A graph's key is the sum of a random term for each edge, drawn by its length and the numbers of
 * the boxes at its ends. So a child's key follows from its parent's by a few differences, and a key
 * means the same from any root and on any board. A sum is two words:
 *
 *     first    | 1-chain: 1 | random: 63                                                        |
 *     second   | 2-chain: 1 | random: 37 | merging chains: 3 | carries: 7 | sort: 13 | view: 3  |
 *
 * A separate 1-chain or 2-chain adds only its top bit, so that pairs cancel; other terms are random
 * there too. A separate chain of 4 or more adds a multiple of one term, and 1 to a count that
 * starts at 3, so that the count's top bit says whether there is any. The key is all from that bit
 * up.
 *
 * Where a position is nearly symmetric there is one sum for each view of the board, in its mirrors
 * and turns. The view with the least `sort` gives the key, which mirror images therefore share. */
#ifndef DOTS_SOLVE_KEYS_H
#define DOTS_SOLVE_KEYS_H

#include "dots/board/position.h"
#include "dots/solve/finding.h"
#include "dots/solve/table.h"

enum { MAX_VIEWS = 8, MERGING_SHIFT = CHECK_SHIFT - 2 };

typedef struct {
    uint64_t first, second;
} Sum;

typedef struct {
    Sum *sums; /* by length, end, end and view */
    unsigned vertices;
} Terms;

/* The terms for one position and all that can follow from it. A zeroed Keyring has none. */
typedef struct {
    Board board;
    int views, longest;
    uint8_t vertex_of[MAX_BOXES]; /* GROUND for a box that is no junction */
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

Sum loops_sum(const Separate *separate);

/* What the separate chains and loops add to every view, given the merged chain's term and a
 * 3-chain's. */
static inline Sum separate_sum_of(Sum merged, Sum three, const Separate *separate) {
    Sum sum = merged, loops = {0};
    if (separate->four_loops | separate->six_loops | separate->loop) loops = loops_sum(separate);
    sum.first += loops.first + three.first * separate->threes + ((uint64_t)separate->one << 63);
    sum.second += loops.second + three.second * separate->threes + ((uint64_t)separate->two << 63);
    sum.second += (uint64_t)3 << MERGING_SHIFT;
    return sum;
}

static inline Sum separate_sum(Terms terms, int views, const Separate *separate) {
    return separate_sum_of(*term_of(terms, views, GROUND, GROUND, separate->chain),
                           *term_of(terms, views, GROUND, GROUND, 3), separate);
}

/* The key of a graph's sums, each of which has its view added. */
static inline Key key_of_sums(const Sum *sums, int views) {
    unsigned least = (uint16_t)sums[0].second;
    for (int view = 1; view < views; view++) {
        unsigned sort = (uint16_t)sums[view].second;
        least = sort < least ? sort : least;
    }
    Sum sum = sums[least % (unsigned)views];
    uint64_t check = sum.second >> CHECK_SHIFT;
    return (Key){sum.first + check * 0x9E3779B97F4A7C15U, check};
}

Key graph_key(const Keyring *ring, const Graph *graph);

Finding graph_finding(const Keyring *ring, const Graph *graph, Bounds margin, uint64_t nodes);

/* The keys under which a search with this many views would look for it or a mirror image of it.
 * Returns how many there are. */
int finding_keys(const Finding *finding, int views, Key keys[MAX_VIEWS]);

#endif
