/* Products along one axis, term by term, where a factor has so few that transforms would
 * not pay. */
#ifndef COUNT_CONVOLUTION_SPARSE_H
#define COUNT_CONVOLUTION_SPARSE_H

#include "count/vector.h"

bool is_sparse(const Vector *vector);

/* `b` is sparse. Places from `limit` up wrap around, or else are dropped. `out` may be either. */
pasti_status multiply_sparse(Run *run, Vector *out, const Vector *a, const Vector *b, size_t limit,
                             bool wraps);

#endif
