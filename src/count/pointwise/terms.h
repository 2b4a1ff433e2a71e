/* One count is a sum of multiples of a few powers, so the other powers need not be found. */
#ifndef COUNT_POINTWISE_TERMS_H
#define COUNT_POINTWISE_TERMS_H

#include "count/pointwise/transforms.h"

typedef struct {
    Block indices;    /* of uint32_t: the transformed entries that matter, in order */
    Vector multiples; /* one signed word for each */
} Terms;

/* Where there is one part, pass it transformed, and entries that are equal become one term. The
 * term of entry 0 always stays for xor, since it bounds the others. */
pasti_status terms_find(Run *run, Terms *terms, pasti_count_op op, size_t size, size_t target,
                        const Vector *only_part);
void terms_free(Run *run, Terms *terms);

/* Replaces the terms' signed powers by their sum. */
pasti_status terms_sum(Run *run, const Terms *terms, Vector *powers);

#endif
