/* The rules of a heap game. A subtraction game is an octal game whose digits are all 0 or 3. */
#ifndef GRUNDY_HEAPS_RULES_H
#define GRUNDY_HEAPS_RULES_H

#include "base/context.h"
#include "text/span.h"

typedef uint16_t HeapValue;

enum { LARGEST_HEAP_VALUE = UINT16_MAX, MAX_OCTAL_DIGITS = 255 };

/* The bits of an octal digit: what a take may leave of the heap. */
enum { LEAVES_NOTHING = 1, LEAVES_ONE = 2, LEAVES_TWO = 4 };

typedef struct {
    uint32_t counters, leaves;
} Take;

typedef struct {
    Take *takes; /* by rising counters, and each leaves something; the owner frees it */
    size_t take_count;
    uint32_t longest_take;
    bool splits; /* whether any take leaves two heaps; then none passes MAX_OCTAL_DIGITS */
} Rules;

pasti_status rules_of_octal(pasti_context *context, Span code, Rules *rules);
pasti_status rules_of_subtraction(pasti_context *context, const uint32_t *takes, size_t count,
                                  Rules *rules);

/* Whether the take can be made from `heap` so as to leave one heap or none. */
static inline bool take_fits_unsplit(Take take, uint64_t heap) {
    return heap > take.counters ? take.leaves & LEAVES_ONE
                                : heap == take.counters && take.leaves & LEAVES_NOTHING;
}

#endif
