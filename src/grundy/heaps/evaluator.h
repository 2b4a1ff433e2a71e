/* Works out the value of each heap in turn.
 *
 * The splits in which one part is a marked heap are all valued. Every rare heap is marked (see
 * sparse_space.h), so that settles which common values are reached. Going up from 0, each rare
 * value not yet reached is then looked for among the other splits (see witnesses.h), and the first
 * value that is not reached is the heap's. Only a heap that turns out rare costs a whole scan.
 *
 * A game with no sparse space is the case in which every value is rare and no heap need
 * be marked. */
#ifndef GRUNDY_HEAPS_EVALUATOR_H
#define GRUNDY_HEAPS_EVALUATOR_H

#include "grundy/heaps/sparse_space.h"
#include "grundy/heaps/witnesses.h"

typedef struct {
    int32_t minus_heap; /* negated, to index back from the total */
    uint32_t value;
} MarkedHeap;

typedef struct {
    const Rules *rules;
    Heaps *heaps;
    size_t width;     /* a power of two above every value so far, and so above every option's */
    uint8_t *reached; /* by value, for the heap in hand */

    /* The rest is for games with splits. */
    Witnesses *witnesses;
    uint32_t *census;
    SparseSpace space;
    size_t next_plan;   /* the heap at which the space is chosen again */
    MarkedHeap *marked; /* rising */
    size_t marked_count, marked_capacity;
    /* What the marked splits of a total reach, `width` bytes for each of the last `row_count`
     * totals, so that takes share the work. */
    uint8_t *rows;
    size_t row_count; /* a power of two */
} Evaluator;

/* What an evaluator can come to hold, beside the heaps, while their values stay below 4096. */
enum { EVALUATOR_BYTES = 6 << 20 };

/* `heaps` is empty. Call evaluator_end() even after a failure. */
pasti_status evaluator_begin(Evaluator *evaluator, pasti_context *context, const Rules *rules,
                             Heaps *heaps);
void evaluator_end(Evaluator *evaluator);

/* Adds heaps until there are `count`, for which the caller has made room. */
pasti_status evaluator_extend(Evaluator *evaluator, pasti_context *context, size_t count);

#endif
