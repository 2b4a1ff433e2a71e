/* What is proven of a margin. The search only ever asks whether a margin reaches a target. */
#ifndef DOTS_SOLVE_BOUNDS_H
#define DOTS_SOLVE_BOUNDS_H

#include "pasti/dots/solve.h"

typedef pasti_dots_bounds Bounds;

static inline int lesser(int a, int b) { return a < b ? a : b; }
static inline int greater(int a, int b) { return a > b ? a : b; }

static inline bool bounds_exact(Bounds bounds) { return bounds.low == bounds.high; }

static inline bool bounds_decide(Bounds bounds, int target) {
    return bounds.low >= target || bounds.high < target;
}

/* Of bounds that decide a target, the one that does. */
static inline int bounds_verdict(Bounds bounds, int target) {
    return bounds.low >= target ? bounds.low : bounds.high;
}

/* What two proofs about one margin say together. */
static inline Bounds bounds_meet(Bounds a, Bounds b) {
    return (Bounds){greater(a.low, b.low), lesser(a.high, b.high)};
}

/* A margin has the parity of the open boxes, so a target may be rounded up to it. */
static inline int target_for(int boxes, int target) { return target + ((target ^ boxes) & 1); }

#endif
