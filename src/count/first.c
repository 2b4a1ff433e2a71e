/* Add and xor by plain repeated squaring on big integers. */
#include "base/job.h"
#include "pasti/count.h"
#include "text/number.h"

#include <gmp.h>
#include <math.h>
#include <stdlib.h>

struct pasti_count {
    pasti_count_op op;
    size_t size, used;
    bool modular;
    uint64_t modulus, *weights;
    Natural length;
};

pasti_status pasti_count_new(pasti_context *context, pasti_count_op op, uint64_t size,
                             pasti_count **problem) {
    *problem = NULL;
    if (op != PASTI_COUNT_ADD && op != PASTI_COUNT_XOR)
        return BAD_INPUT(context, "only add and xor are known");
    if (!(*problem = calloc(1, sizeof **problem))) return OUT_OF_MEMORY(context);
    **problem = (pasti_count){.op = op, .size = size};
    return PASTI_OK;
}

void pasti_count_free(pasti_count *problem) {
    if (!problem) return;
    free(problem->weights);
    natural_free(&problem->length);
    free(problem);
}

pasti_status pasti_count_use_modulus(pasti_context *context, pasti_count *problem,
                                     const char *modulus) {
    problem->modular = modulus != NULL;
    return modulus ? read_modulus(context, span_of(modulus), &problem->modulus) : PASTI_OK;
}

pasti_status pasti_count_add_weights(pasti_context *context, pasti_count *problem,
                                     const uint64_t *weights, size_t count, const char *length) {
    if (problem->weights) return BAD_INPUT(context, "only one part is taken");
    if (problem->size == 0) {
        problem->size = problem->op == PASTI_COUNT_ADD && count ? count : 1;
        while (problem->size < count) problem->size *= 2;
    }
    if (count > problem->size) return BAD_INPUT(context, "there are more weights than elements");
    if (!(problem->weights = calloc(problem->size, 8))) return OUT_OF_MEMORY(context);
    for (size_t i = 0; i < count; i++) problem->weights[i] = weights[i];
    return read_natural(context, span_of(length), "the length", &problem->length);
}

static void multiply(const pasti_count *problem, mpz_t *a, mpz_t *b, mpz_t *sum, mpz_t modulus) {
    size_t size = problem->size;
    for (size_t i = 0; i < size; i++)
        for (size_t j = 0; j < size; j++)
            mpz_addmul(sum[problem->op == PASTI_COUNT_XOR ? i ^ j : (i + j) % size], a[i], b[j]);
    for (size_t i = 0; i < size; i++) {
        mpz_swap(a[i], sum[i]);
        mpz_set_ui(sum[i], 0);
        if (problem->modular) mpz_mod(a[i], a[i], modulus);
    }
}

pasti_status pasti_count_split(pasti_context *context, const pasti_count *problem, uint64_t target,
                               pasti_counts **counts) {
    *counts = NULL;
    size_t size = problem->size;
    double total = 0;
    for (size_t i = 0; i < size; i++) total += (double)problem->weights[i];
    Job job;
    job_begin(&job, context);
    if (!problem->modular && total > 1)
        TRY(job_require_memory(&job,
                               natural_to_double(&problem->length) * log2(total) * (double)size,
                               "exact counts"));
    mpz_t *all = malloc(3 * size * sizeof *all), modulus;
    struct {
        pasti_counts counts;
        uint64_t residues[2];
        const char *exact[2];
    } *result = calloc(1, sizeof *result);
    if (!all || !result) return free(all), free(result), OUT_OF_MEMORY(context);
    for (size_t i = 0; i < 3 * size; i++) mpz_init_set_ui(all[i], i == 0);
    for (size_t i = 0; i < size; i++) mpz_set_ui(all[size + i], problem->weights[i]);
    mpz_init_set_ui(modulus, problem->modulus - 1);
    mpz_add_ui(modulus, modulus, 1);
    for (size_t bit = natural_bits(&problem->length); bit-- > 0;) {
        multiply(problem, all, all, all + 2 * size, modulus);
        if (natural_bit(&problem->length, bit))
            multiply(problem, all, all + size, all + 2 * size, modulus);
    }
    mpz_t *sides = all + size;
    mpz_set_ui(sides[0], 0);
    mpz_set_ui(sides[1], 0);
    for (size_t i = 0; i < size; i++) mpz_add(sides[i != target], sides[i != target], all[i]);
    for (int i = 0; i < 2; i++) {
        if (problem->modular) mpz_mod(sides[i], sides[i], modulus);
        result->residues[i] = mpz_get_ui(sides[i]);
        if (!problem->modular) result->exact[i] = mpz_get_str(NULL, 10, sides[i]);
    }
    for (size_t i = 0; i < 3 * size; i++) mpz_clear(all[i]);
    mpz_clear(modulus);
    free(all);
    result->counts = (pasti_counts){.entries = 2,
                                    .exact = problem->modular ? NULL : result->exact,
                                    .residues = problem->modular ? result->residues : NULL};
    *counts = &result->counts;
    return PASTI_OK;
}

void pasti_counts_free(pasti_counts *counts) {
    for (size_t i = 0; counts && counts->exact && i < counts->entries; i++)
        free((void *)counts->exact[i]);
    free(counts);
}
