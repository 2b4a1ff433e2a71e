#include "count/convolution/convolver.h"

#include "count/convolution/dense.h"
#include "count/convolution/sparse.h"

static pasti_status multiply(Run *run, Algebra *algebra, Vector *out, const Vector *a, Factor *b) {
    Convolver *convolver = (Convolver *)algebra;
    const Vector *second = b ? &b->vector : a;
    size_t rank = convolver->group.rank, limit = convolver->limit;
    if (rank <= 1 && is_sparse(second))
        return multiply_sparse(run, out, a, second, limit, rank == 1);
    if (rank <= 1 && is_sparse(a)) return multiply_sparse(run, out, second, a, limit, rank == 1);
    return multiply_dense(run, convolver, out, a, b, 2);
}

/* Adds the residues on one axis, and those inside it, at `factor` times their coordinates. */
static void dilate_axis(const Modulus *m, const Group *group, size_t axis, size_t size,
                        size_t factor, uint64_t *out, const uint64_t *in) {
    size_t side = group->sides[axis], slice = size / side, step = factor % side;
    for (size_t i = 0, at = 0; i < side; i++, at += step, at -= at < side ? 0 : side) {
        if (axis > 0)
            dilate_axis(m, group, axis - 1, slice, factor, out + at * slice, in + i * slice);
        else
            out[at] = modular_add(m, out[at], in[i]);
    }
}

static pasti_status dilate_in_group(Run *run, Algebra *algebra, Vector *out, const Vector *in,
                                    size_t times) {
    const Group *group = &((Convolver *)algebra)->group;
    Modulus longest = modulus_of(group->sides[0]);
    size_t factor = (size_t)modular_power(&longest, run->modulus.value, times);
    TRY(vector_allocate(run, out, in->size, 1));
    dilate_axis(&run->modulus, group, group->rank - 1, in->size, factor, out->words, in->words);
    return PASTI_OK;
}

static pasti_status dilate_sums(Run *run, Algebra *algebra, Vector *out, const Vector *in,
                                size_t times) {
    uint64_t limit = ((Convolver *)algebra)->limit, prime = run->modulus.value, factor = 1;
    for (; times > 0 && factor < limit; times--) factor *= prime < limit ? prime : limit;
    size_t kept = smaller(in->size, (size_t)((limit - 1) / factor) + 1);
    TRY(vector_allocate(run, out, (size_t)((kept - 1) * factor) + 1, 1));
    for (size_t i = 0; i < kept; i++) out->words[i * factor] = in->words[i];
    return PASTI_OK;
}

/* Where the modulus is a prime with roots of unity of the cycle's own order, the transform
 * diagonalises the product, and its entries' powers repeat every p - 1. */
static pasti_status raise_transformed(Run *run, Algebra *algebra, Vector *vector,
                                      const Natural *exponent, bool *done) {
    Convolver *convolver = (Convolver *)algebra;
    uint64_t prime = run->modulus.value;
    size_t size = convolver->limit;
    *done = run->arithmetic == ARITHMETIC_MODULAR && convolver->group.rank == 1 && size >= STRIP &&
            is_power_of_two(size) && fits_field(prime) && (prime - 1) % size == 0 &&
            is_prime(prime);
    if (!*done) return PASTI_OK;
    uint64_t rest = natural_remainder(exponent, prime - 1);
    return multiply_dense(run, convolver, vector, vector, NULL, rest > 0 ? rest : prime - 1);
}

Convolver convolver_for_group(const Group *group) {
    if (group->rank == 0) return convolver_for_sums(1);
    return (Convolver){{multiply, dilate_in_group, raise_transformed},
                       *group,
                       group_size(group),
                       .inner_rank = inner_rank_of(group)};
}

Convolver convolver_for_sums(size_t limit) {
    return (Convolver){{.multiply = multiply, .dilate = dilate_sums}, .limit = limit};
}

void convolver_free(Run *run, Convolver *convolver) {
    for (size_t i = 0; i < MAX_PRIMES; i++) {
        transform_free(run, &convolver->transforms[i]);
        block_free(run, &convolver->outer_roots[i].powers);
    }
    block_free(run, &convolver->staged);
    block_free(run, &convolver->rows);
    block_free(run, &convolver->spectra);
    block_free(run, &convolver->residues);
}
