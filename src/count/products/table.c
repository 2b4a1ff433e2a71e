/* Products under a table, pair by pair. */
#include "count/products/products.h"

/* The factors, a sum for each of a few threads, and the counts in decimal. */
enum { TABLE_COPIES = 5 };

typedef struct {
    Algebra algebra;
    const Table *table;
} TableAlgebra;

typedef struct {
    const Table *table;
    const Vector *a, *b;
    Vector sums; /* for each worker, one for each element and then a spare */
} Pairs;

/* The usual case, in which a sum has three words. */
static void add_word_products(uint64_t *sums, const uint32_t *row, uint64_t a, const Vector *b) {
    for (size_t j = 0, size = b->size; j < size; j++) {
        uint64_t *sum = sums + 3 * (size_t)row[j];
        Uint128 product = (Uint128)a * b->words[j],
                low = ((Uint128)sum[1] << 64 | sum[0]) + product;
        sum[0] = (uint64_t)low;
        sum[1] = (uint64_t)(low >> 64);
        sum[2] += low < product;
    }
}

static void add_rows(void *shared, size_t from, size_t to, unsigned worker) {
    const Pairs *pairs = shared;
    size_t size = pairs->table->size;
    Vector sums = vector_view(&pairs->sums, worker * (size + 1), size + 1);
    uint64_t *spare = vector_at(&sums, size);
    for (size_t i = from; i < to; i++) {
        const uint32_t *row = table_row(pairs->table, i);
        const uint64_t *a = vector_at(pairs->a, i);
        size_t a_used = words_used(a, pairs->a->width);
        if (a_used > 0 && sums.width == 3) add_word_products(sums.words, row, *a, pairs->b);
        for (size_t j = 0; a_used > 0 && sums.width > 3 && j < size; j++) {
            const uint64_t *b = vector_at(pairs->b, j);
            size_t b_used = words_used(b, pairs->b->width);
            if (b_used == 0) continue;
            words_multiply(spare, a, a_used, b, b_used);
            words_add(vector_at(&sums, row[j]), sums.width, spare, a_used + b_used, false);
        }
    }
}

static pasti_status multiply(Run *run, Algebra *algebra, Vector *out, const Vector *a, Factor *b) {
    Pairs pairs = {((TableAlgebra *)algebra)->table, a, b ? &b->vector : a, .sums = {.size = 0}};
    size_t size = a->size, width = a->width + pairs.b->width + 1, work = size * (width - 2);
    size_t workers = run_workers(run, size, work);
    TRY(vector_allocate(run, &pairs.sums, workers * (size + 1), width));
    pasti_status status = require_scratch(run, size, work, width);
    if (status == PASTI_OK) status = run_ranges(run, size, work, add_rows, &pairs);
    for (size_t worker = 1; worker < workers; worker++)
        for (size_t i = 0; i < size; i++)
            vector_add_entry(&pairs.sums, i, worker * (size + 1) + i, false);
    vector_move(run, out, &pairs.sums);
    out->size = size;
    return status == PASTI_OK ? vector_settle_products(run, out) : status;
}

pasti_status count_by_table(Run *run, const Sequence *sequence, const Table *table,
                            Vector *counts) {
    TRY(require_exact(run, sequence_bits(sequence), sequence->size, TABLE_COPIES));
    TableAlgebra algebra = {{.multiply = multiply}, table};
    return count_in_algebra(run, sequence, &algebra.algebra, NULL, counts);
}
