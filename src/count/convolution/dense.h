/* A convolver's product by transforms. */
#ifndef COUNT_CONVOLUTION_DENSE_H
#define COUNT_CONVOLUTION_DENSE_H

#include "count/convolution/convolver.h"

/* Multiplies by `b`, or with none raises to the exponent. That is 2, unless the modulus is a prime
 * that serves for the transform and the group is a cycle that the transform wraps around. */
pasti_status multiply_dense(Run *run, Convolver *convolver, Vector *out, const Vector *a, Factor *b,
                            uint64_t exponent);

#endif
