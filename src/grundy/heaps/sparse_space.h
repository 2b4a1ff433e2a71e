/* The sparse space of a game (Berlekamp, Conway and Guy; Gangolli and Plambeck).
 *
 * Call a value common if it has an odd number of the mask's bits, and rare otherwise. Two common
 * values XOR to a rare one, so only a split with a rare part has a common value. In many games a
 * mask can be found that leaves only some hundreds of rare heaps.
 *
 * Where all the takes that split have one parity, the classes may also change places from each
 * heap to the next. For parts a + b = n - take, the changes at a and at b add up to that at n,
 * provided that they are counted from `phase`, the takes' parity. */
#ifndef GRUNDY_HEAPS_SPARSE_SPACE_H
#define GRUNDY_HEAPS_SPARSE_SPACE_H

#include "grundy/heaps/rules.h"

/* Zeroed, it makes every value rare. */
typedef struct {
    uint32_t mask, alternates, phase; /* the last two are 0 or 1 */
} SparseSpace;

static inline bool is_common(SparseSpace space, size_t heap, uint32_t value) {
    uint32_t changed = ((uint32_t)heap ^ space.phase) & space.alternates;
    return __builtin_parity((value & space.mask) ^ changed);
}

/* The space that leaves the fewest rare heaps, and how many. census[2 * value + heap % 2] counts
 * the heaps, for values below `width`, a power of two; `work` is as long. */
SparseSpace sparse_space_choose(const Rules *rules, const uint32_t *census, size_t width,
                                int64_t *work, size_t *rare_heaps);

#endif
