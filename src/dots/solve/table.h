/* The transposition table: two bounds for each position, shared by all threads without locks.
 *
 * An entry is two words, each read and written atomically:
 *
 *     data   | check: 39 | BIAS - high: 10 | BIAS + low: 10 | log2 of the work: 5 |
 *     tag    | slot ^ data                                                       |
 *
 * Words from two different writes make a slot that no position has, so a reader sees one write
 * whole or nothing. A lost write loses only time. Zero data says nothing of any position. */
#ifndef DOTS_SOLVE_TABLE_H
#define DOTS_SOLVE_TABLE_H

#include "base/bits.h"
#include "base/job.h"
#include "base/random.h"
#include "dots/solve/bounds.h"

enum { WAYS = 4, CHECK_SHIFT = 25, HIGH_SHIFT = 15, LOW_SHIFT = 5, BIAS = 512, MOST_WORK = 31 };

typedef struct {
    uint64_t slot, check;
} Key;

typedef struct {
    _Atomic uint64_t tag[WAYS], data[WAYS];
} Bucket;

typedef struct {
    Bucket *buckets;
    size_t size, reserved; /* in buckets; the rest of what is reserved has never been touched */
    uint64_t limit;        /* the context's memory setting when it was reserved */
    uint64_t added;        /* entries, since it was last aged */
} Table;

/* Makes a zeroed Table ready, or starts again if the memory limit has changed. `others` is the
 * memory that the rest of the search needs. */
pasti_status table_prepare(Table *table, Job *job, uint64_t others);
void table_free(Table *table);

/* How many more entries it takes before it should grow. */
uint64_t table_room(const Table *table, const Job *job);

/* Doubles it in place. No search may be running. */
void table_grow(Table *table, unsigned threads);

static inline Bucket *table_bucket(const Table *table, Key key) {
    return table->buckets + (size_t)((Uint128)key.slot * table->size >> 64);
}

static inline uint64_t word_read(const _Atomic uint64_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

static inline void word_write(_Atomic uint64_t *word, uint64_t value) {
    atomic_store_explicit(word, value, memory_order_relaxed);
}

static inline Bounds data_bounds(uint64_t data) {
    return (Bounds){(int)(data >> LOW_SHIFT & (2 * BIAS - 1)) - BIAS,
                    BIAS - (int)(data >> HIGH_SHIFT & (2 * BIAS - 1))};
}

/* Without branches, since no predictor can guess a hit. */
static inline Bounds table_find(const Table *table, Key key) {
    const Bucket *bucket = table_bucket(table, key);
    uint64_t found = 0;
    for (int way = 0; way < WAYS; way++) {
        uint64_t data = word_read(&bucket->data[way]);
        found = (word_read(&bucket->tag[way]) ^ data) == key.slot ? data : found;
    }
    return data_bounds(found & -(uint64_t)(found >> CHECK_SHIFT == key.check));
}

/* Adds to what is known of a position, at the expense of the bucket's cheapest entry if it is new.
 * Returns whether it was. */
bool table_store(const Table *table, Key key, Bounds bounds, uint64_t nodes);

#endif
