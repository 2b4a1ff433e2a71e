/* A kernel's working state, and arithmetic on vectors of flows. See kernel.h. */
#ifndef KNOCKOUT_KERNEL_STATE_H
#define KNOCKOUT_KERNEL_STATE_H

#include "knockout/exact/block.h"

/* Unrolled and then instrumented by a sanitizer, a kernel takes minutes to compile. */
#ifdef PASTI_SANITIZED
#define UNROLLED
#else
#define UNROLLED _Pragma("GCC unroll 32")
#endif
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is being declared */
#define EACH_OF(i, first, count) UNROLLED for (int i = (first); (i) < (first) + (count); (i)++)
#define EACH_PART(p) EACH_OF(p, 0, PARTS)
#define EACH_KIND(k) EACH_OF(k, 0, kinds)
#define PART(lanes, p) (((Vector *)(lanes).of)[p])

enum { PARTS = LANES / WIDTH };

/* How a lap shares out sixteen vector registers; the rest hold the duel. */
enum { FLOW_REGISTERS = 8, TALLIES = 2 };

typedef int64_t Mask __attribute__((vector_size(sizeof(Vector))));

/* A Flow in each of WIDTH lanes. */
typedef struct {
    Vector of[KINDS];
} Flows;

typedef struct {
    int size, line[MAX_SWEPT];     /* the upper players */
    Lanes arrivals[MAX_SWEPT + 1]; /* what joins after each; then what is pending at the cut */

    int tail; /* the player whose duel against each lane's next player this is: */
    Lanes tail_on[KINDS][KINDS], tail_ends[KINDS], tail_out[KINDS], tail_tally[KINDS];

    /* The flow at the cut, over all laps, is `base` plus these multiples of the flow and the
     * pending arrivals that leave the low players when nothing comes from the cut. */
    Lanes base[KINDS], per_flow[KINDS][KINDS], per_pending[KINDS];
    Lanes trapped[KINDS]; /* 1 where flow at the cut goes round for ever, else 0 */

    Lanes front[KINDS][LOW];       /* the flow that reaches each low player */
    Lanes leaving[KINDS], pending; /* what leaves the low players */
    Lanes tally, endless;
} Block;

INLINE Vector splat(double value) { return value - (Vector){0}; }

INLINE Vector reciprocal_or_zero(Vector v) { return (Vector)((Mask)(1 / v) & (v > 0)); }
INLINE Vector one_where_zero(Vector v) { return (Vector)((Mask)splat(1) & (v == 0)); }

/* Adding -0.0 changes nothing, not even the sign of a zero, so compilers may leave it out. */
#define NOTHING (-0.0)

INLINE Vector weigh(Flows flows, Vector first, Vector follow_up, Vector plus, int kinds) {
    Vector sum = vector_multiply_add(flows.of[FIRST_SHOT], first, plus);
    return kinds == 1 ? sum : vector_multiply_add(flows.of[FOLLOW_UP], follow_up, sum);
}

/* flows . weights + plus, for weights that are the same in every lane or that differ. */
INLINE Vector dot(Flows flows, const double weights[KINDS], Vector plus, int kinds) {
    return weigh(flows, splat(weights[0]), splat(weights[1]), plus, kinds);
}

INLINE Vector lane_dot(Flows flows, Lanes weights[KINDS], int p, Vector plus, int kinds) {
    return weigh(flows, PART(weights[0], p), PART(weights[1], p), plus, kinds);
}

/* The flows after a passage, with `joining` added as first shots. */
INLINE Flows through(Flows flows, const Passage *passage, Vector joining, int kinds) {
    Flows next = {{{0}}};
    EACH_KIND(to) {
        next.of[to] = weigh(flows, splat(passage->on[0][to]), splat(passage->on[1][to]),
                            to == FIRST_SHOT ? joining : splat(NOTHING), kinds);
    }
    return next;
}

INLINE Flows through_tail(Flows flows, Block *block, int p, Vector joining, int kinds) {
    Flows next = {{{0}}};
    EACH_KIND(to) {
        next.of[to] = weigh(flows, PART(block->tail_on[0][to], p), PART(block->tail_on[1][to], p),
                            to == FIRST_SHOT ? joining : splat(NOTHING), kinds);
    }
    return next;
}

INLINE Flows splat_row(const double row[KINDS]) {
    return (Flows){{splat(row[FIRST_SHOT]), splat(row[FOLLOW_UP])}};
}

#endif
