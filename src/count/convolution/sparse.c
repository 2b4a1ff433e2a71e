#include "count/convolution/sparse.h"

/* A product by transforms costs about as much as one by this many words. */
enum { SPARSE_WORDS = 8 };

bool is_sparse(const Vector *vector) {
    size_t most = SPARSE_WORDS / vector->width;
    return vector_support(vector, most + 1) <= most;
}

typedef struct {
    const Vector *a, *b;
    Vector sums;
    size_t places[SPARSE_WORDS], count; /* of b's terms */
    bool wraps;
} Terms;

static void add_terms(void *shared, size_t from, size_t to, unsigned worker) {
    (void)worker;
    const Terms *terms = shared;
    const Vector *a = terms->a, *b = terms->b;
    for (size_t k = from; k < to; k++)
        for (size_t t = 0; t < terms->count; t++) {
            size_t j = terms->places[t], i = k - j + (k < j && terms->wraps ? a->size : 0);
            if (i >= a->size) continue;
            for (size_t word = 0; word < b->width; word++)
                words_add_multiple(vector_at(&terms->sums, k) + word, terms->sums.width - word,
                                   vector_at(a, i), a->width, vector_at(b, j)[word]);
        }
}

pasti_status multiply_sparse(Run *run, Vector *out, const Vector *a, const Vector *b, size_t limit,
                             bool wraps) {
    Terms terms = {.a = a, .b = b, .wraps = wraps};
    for (size_t j = 0; j < b->size; j++)
        if (!words_are_zero(vector_at(b, j), b->width)) terms.places[terms.count++] = j;
    size_t size = smaller(limit, a->size + b->size - 1);
    TRY(vector_allocate(run, &terms.sums, size, a->width + b->width + 1));
    pasti_status status = run_ranges(run, size, SPARSE_WORDS * a->width, add_terms, &terms);
    vector_move(run, out, &terms.sums);
    return status == PASTI_OK ? vector_settle_products(run, out) : status;
}
