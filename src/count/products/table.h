/* A user's own operation. */
#ifndef COUNT_PRODUCTS_TABLE_H
#define COUNT_PRODUCTS_TABLE_H

#include "count/run.h"

typedef struct {
    const uint32_t *entries; /* a then b combine to entries[a * size + b] */
    size_t size;
} Table;

static inline const uint32_t *table_row(const Table *table, size_t a) {
    return table->entries + a * table->size;
}

/* Refuses a table that has an entry out of range or is not associative. */
pasti_status table_check(Run *run, const Table *table);

bool table_identity(const Table *table, size_t *identity);

#endif
