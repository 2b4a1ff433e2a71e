#include "grundy/heaps/evaluator.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHUNK = 64,      /* sets of values are merged this many bytes at a time */
    MARK_COST = 16,  /* valuing one marked split takes as long as scanning this many */
    WIDE_FROM = 512, /* see small_heaps_to_mark() */
};

static uint8_t *row_of(const Evaluator *evaluator, size_t total) {
    return evaluator->rows + (total & (evaluator->row_count - 1)) * evaluator->width;
}

static void fill_row(Evaluator *evaluator, size_t total) {
    uint8_t *restrict row = memset(row_of(evaluator, total), 0, evaluator->width);
    const HeapValue *end = evaluator->heaps->values + total;
    const MarkedHeap *marked = evaluator->marked;
    size_t count = evaluator->marked_count;
    while (count > 0 && (size_t)-marked[count - 1].minus_heap >= total) count--;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) row[marked[i].value ^ end[marked[i].minus_heap]] = 1;
}

static bool mark_heap(Evaluator *evaluator, size_t heap) {
    if (evaluator->marked_count == evaluator->marked_capacity) {
        size_t capacity = 2 * evaluator->marked_capacity + CHUNK;
        MarkedHeap *marked = realloc(evaluator->marked, capacity * sizeof *marked);
        if (!marked) return false;
        evaluator->marked = marked;
        evaluator->marked_capacity = capacity;
    }
    evaluator->marked[evaluator->marked_count++] =
        (MarkedHeap){-(int32_t)heap, evaluator->heaps->values[heap]};
    return true;
}

static bool must_mark(const Evaluator *evaluator, size_t heap) {
    SparseSpace space = evaluator->space;
    return (space.mask || space.alternates) && heap > 0 &&
           !is_common(space, heap, evaluator->heaps->values[heap]);
}

/* Looking for values one by one takes time in the square of their number, so where there are many,
 * most are better met by valuing a few splits for each. */
static size_t small_heaps_to_mark(const Evaluator *evaluator) {
    return evaluator->width >= WIDE_FROM ? 5 * evaluator->width : 0;
}

/* Chooses the sparse space afresh, and rebuilds all that depends on it or on the width. */
static bool plan(Evaluator *evaluator) {
    size_t next = evaluator->heaps->count, width = evaluator->width, rare_heaps;
    Witnesses *witnesses = evaluator->witnesses;
    int64_t *work = malloc(2 * width * sizeof *work);
    if (!work) return false;
    evaluator->space =
        sparse_space_choose(evaluator->rules, evaluator->census, width, work, &rare_heaps);
    free(work);
    if (rare_heaps > next / 2 / MARK_COST * witnesses->take_count)
        evaluator->space = (SparseSpace){0};

    size_t small_heaps = small_heaps_to_mark(evaluator);
    evaluator->marked_count = 0;
    for (size_t heap = 1; heap < next; heap++)
        if ((heap <= small_heaps || must_mark(evaluator, heap)) && !mark_heap(evaluator, heap))
            return false;
    for (size_t take = witnesses->takes[0] + 1;
         take <= witnesses->takes[witnesses->take_count - 1] && take < next; take++)
        fill_row(evaluator, next - take);
    witnesses_forget(witnesses, width);
    evaluator->next_plan = next + next / 2 + CHUNK;
    return true;
}

static bool set_width(Evaluator *evaluator, size_t width) {
    evaluator->width = width;
    free(evaluator->reached);
    evaluator->reached = calloc(width + 1, 1); /* the last stays 0, and ends every search */
    if (!evaluator->reached) return false;
    if (!evaluator->rules->splits) return true;
    free(evaluator->rows);
    ASSUME(evaluator->row_count * width > 0);
    evaluator->rows = malloc(evaluator->row_count * width);
    return evaluator->rows && plan(evaluator);
}

pasti_status evaluator_begin(Evaluator *evaluator, pasti_context *context, const Rules *rules,
                             Heaps *heaps) {
    *evaluator = (Evaluator){.rules = rules, .heaps = heaps, .row_count = 1};
    if (rules->splits) {
        evaluator->witnesses = witnesses_new(rules, context->simd);
        evaluator->census = calloc(2 * (LARGEST_HEAP_VALUE + 1), sizeof *evaluator->census);
        if (!evaluator->witnesses || !evaluator->census) return OUT_OF_MEMORY(context);
        while (evaluator->row_count <= rules->longest_take) evaluator->row_count *= 2;
    }
    return set_width(evaluator, CHUNK) ? PASTI_OK : OUT_OF_MEMORY(context);
}

void evaluator_end(Evaluator *evaluator) {
    free(evaluator->reached);
    free(evaluator->witnesses);
    free(evaluator->census);
    free(evaluator->marked);
    free(evaluator->rows);
}

static void merge(uint8_t *restrict into, const uint8_t *restrict from, size_t width) {
    for (size_t at = 0; at < width; at += CHUNK)
        for (size_t i = 0; i < CHUNK; i++) into[at + i] |= from[at + i];
}

static void reach_by_marked_splits(Evaluator *evaluator) {
    Witnesses *witnesses = evaluator->witnesses;
    size_t heap = evaluator->heaps->count, width = evaluator->width;
    size_t witnessed = width < WITNESSED_VALUES ? width : WITNESSED_VALUES;
    if (heap % BLOCK_HEAPS == 0) memset(witnesses->certain, 0, witnessed);
    merge(evaluator->reached, witnesses->certain, witnessed);
    if (heap > witnesses->takes[0]) fill_row(evaluator, heap - witnesses->takes[0]);
    for (size_t i = 0; i < witnesses->take_count && witnesses->takes[i] < heap; i++)
        merge(evaluator->reached, row_of(evaluator, heap - witnesses->takes[i]), width);
}

static size_t next_value(Evaluator *evaluator) {
    const Rules *rules = evaluator->rules;
    const HeapValue *values = evaluator->heaps->values;
    size_t heap = evaluator->heaps->count, width = evaluator->width;
    uint8_t *restrict reached = memset(evaluator->reached, 0, width);
    if (rules->splits) reach_by_marked_splits(evaluator);
    for (size_t i = 0; i < rules->take_count; i++)
        if (take_fits_unsplit(rules->takes[i], heap))
            reached[values[heap - rules->takes[i].counters]] = 1;
    for (size_t value = 0;; value++) {
        value += strlen((const char *)reached + value);
        if (!rules->splits || value == width ||
            is_common(evaluator->space, heap, (uint32_t)value) ||
            !witnesses_reach(evaluator->witnesses, evaluator->heaps, (HeapValue)value))
            return value;
    }
}

/* False when out of memory. */
static bool add_heap(Evaluator *evaluator, HeapValue value) {
    Heaps *heaps = evaluator->heaps;
    size_t heap = heaps->count++;
    heaps->values[heap] = value;
    if (evaluator->rules->splits) {
        heaps->partners[heap] = value < NOT_A_PARTNER ? (uint8_t)value : NOT_A_PARTNER;
        evaluator->census[2 * value + heap % 2]++;
        if (must_mark(evaluator, heap) && !mark_heap(evaluator, heap)) return false;
    }
    if (value == evaluator->width) return set_width(evaluator, 2 * evaluator->width);
    return heaps->count != evaluator->next_plan || plan(evaluator);
}

pasti_status evaluator_extend(Evaluator *evaluator, pasti_context *context, size_t count) {
    while (evaluator->heaps->count < count) {
        size_t value = next_value(evaluator);
        if (value > LARGEST_HEAP_VALUE)
            return TOO_LARGE(context,
                             "the value of heap %zu passes the limit of %d; stop before it",
                             evaluator->heaps->count, LARGEST_HEAP_VALUE);
        if (!add_heap(evaluator, (HeapValue)value)) return OUT_OF_MEMORY(context);
    }
    return PASTI_OK;
}
