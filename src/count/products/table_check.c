/* Light's test: the elements b for which (a b) c = a (b c) always holds are closed under the
 * operation, so it is enough to try a set of generators. */
#include "count/products/table.h"

static pasti_status check_middle(Run *run, const Table *table, size_t b) {
    const uint32_t *after_b = table_row(table, b);
    for (size_t a = 0; a < table->size; a++) {
        const uint32_t *after_a = table_row(table, a), *after_ab = table_row(table, after_a[b]);
        size_t c = 0;
        while (c < table->size && after_ab[c] == after_a[after_b[c]]) c++;
        if (c == table->size) continue;
        return BAD_INPUT(run->context,
                         "the table is not associative: for a = %zu, b = %zu and c = %zu, (a b) c "
                         "is %u but a (b c) is %u",
                         a, b, c, (unsigned)after_ab[c], (unsigned)after_a[after_b[c]]);
    }
    return run_poll(run);
}

/* The elements that are known to pass, in the order found. */
typedef struct {
    uint32_t *members;
    bool *has;
    size_t count;
} Closure;

static void include(Closure *closure, uint32_t element) {
    if (!closure->has[element]) closure->members[closure->count++] = element;
    closure->has[element] = true;
}

static pasti_status check_generators(Run *run, const Table *table, Closure *closure) {
    for (uint32_t b = 0; b < table->size; b++) {
        if (closure->has[b]) continue;
        TRY(check_middle(run, table, b));
        size_t next = closure->count;
        for (include(closure, b); next < closure->count; next++)
            for (size_t i = 0; i <= next; i++) {
                include(closure, table_row(table, closure->members[next])[closure->members[i]]);
                include(closure, table_row(table, closure->members[i])[closure->members[next]]);
            }
    }
    return PASTI_OK;
}

pasti_status table_check(Run *run, const Table *table) {
    size_t size = table->size;
    for (size_t i = 0; i < size * size; i++)
        if (table->entries[i] >= size)
            return BAD_INPUT(run->context,
                             "the table combines %zu and %zu to %u, but its elements are 0 to %zu",
                             i / size, i % size, (unsigned)table->entries[i], size - 1);
    Block block = {0};
    TRY(block_allocate(run, &block, size, sizeof(uint32_t) + sizeof(bool)));
    uint32_t *members = block.data;
    pasti_status status =
        check_generators(run, table, &(Closure){members, (bool *)(members + size), 0});
    block_free(run, &block);
    return status;
}

bool table_identity(const Table *table, size_t *identity) {
    for (size_t e = 0; e < table->size; e++) {
        size_t a = 0;
        while (a < table->size && table_row(table, e)[a] == a && table_row(table, a)[e] == a) a++;
        *identity = e;
        if (a == table->size) return true;
    }
    return false;
}
