/* Products of polynomials modulo one prime, by number-theoretic transforms. */
#ifndef COUNT_CONVOLUTION_TRANSFORM_H
#define COUNT_CONVOLUTION_TRANSFORM_H

#include "count/run.h"

/* For products of `length` coefficients. Where that is a power of two, and at least STRIP, a longer
 * product wraps around. */
Grid grid_for(size_t length);

static inline size_t grid_length(const Grid *grid) { return grid->rows * grid->row_length; }

/* The doubles in a work array or a spectrum. */
static inline size_t grid_storage(const Grid *grid) { return grid->used * grid->pitch; }

/* The order of the root of unity that the grid needs. Its products come out multiplied by this. */
static inline size_t grid_order(const Grid *grid) { return grid_length(grid) / 2; }

typedef struct {
    const Kernels *kernels;
    Grid grid;
    Modulus prime;
    Roots roots;
    Block tables;
} Transform;

/* The prime is below FIELD_LIMIT, and 1 more than a multiple of grid_order(). */
pasti_status transform_prepare(Run *run, Transform *transform, Grid grid, uint64_t prime);
void transform_free(Run *run, Transform *transform);

/* These may use the job's threads. With no `run` they stay on the caller's, and cannot fail. */
pasti_status transform_spectrum(Run *run, const Transform *transform, Source source,
                                double *spectrum);

/* The product's factor is a whole spectrum. */
pasti_status transform_multiply(Run *run, const Transform *transform, Source source,
                                RowProduct product, double *work);

/* Copies to `out`, or adds to it, `count` coefficients of the product in `work`. */
void transform_read(const Transform *transform, const double *work, size_t from, size_t count,
                    double *out, bool add);

#endif
