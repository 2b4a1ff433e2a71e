#include "grundy/heaps/sparse_space.h"

/* Afterwards, entry i is the sum of those whose index shares an even number of bits with i, less
 * the sum of the others. */
static void walsh_hadamard(int64_t *entries, size_t count) {
    for (size_t half = 1; half < count; half *= 2)
        for (size_t i = 0; i < count; i++) {
            if (i & half) continue;
            int64_t low = entries[i], high = entries[i + half];
            entries[i] = low + high;
            entries[i + half] = low - high;
        }
}

SparseSpace sparse_space_choose(const Rules *rules, const uint32_t *census, size_t width,
                                int64_t *work, size_t *rare_heaps) {
    bool splits_with_parity[2] = {false, false};
    for (size_t i = 0; i < rules->take_count; i++)
        if (rules->takes[i].leaves & LEAVES_TWO)
            splits_with_parity[rules->takes[i].counters % 2] = true;
    uint32_t phase = splits_with_parity[1];
    size_t step = splits_with_parity[0] && splits_with_parity[1] ? 2 : 1;

    for (size_t i = 0; i < 2 * width; i++) work[i] = census[i ^ phase];
    walsh_hadamard(work, 2 * width);
    size_t best = 0; /* work[i] is now rare heaps less common ones, and work[0] all heaps */
    for (size_t i = 0; i < 2 * width; i += step)
        if (work[i] < work[best]) best = i;
    *rare_heaps = (size_t)((work[0] + work[best]) / 2);
    return (SparseSpace){(uint32_t)(best / 2), best % 2, phase};
}
