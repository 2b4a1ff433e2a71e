/* One count in flight: its arithmetic, its memory and its progress. */
#ifndef COUNT_RUN_H
#define COUNT_RUN_H

#include "base/parallel.h"
#include "count/kernels/kernels.h"
#include "count/modular.h"

/* All are arithmetic on integers. They differ in what follows a product. */
typedef enum {
    ARITHMETIC_EXACT,    /* nothing */
    ARITHMETIC_MODULAR,  /* it is reduced */
    ARITHMETIC_WRAPPING, /* it is cut to two words; only for xor, as a modulus past 2^64 */
    ARITHMETIC_FIXED     /* for probabilities: 1 is 2^point, and the product is rounded down */
} Arithmetic;

typedef struct {
    Job job;
    pasti_context *context;
    const Kernels *kernels;
    Arithmetic arithmetic;
    Modulus modulus;
    size_t point;    /* 2 less than a multiple of 64, so that 1 and -1 just fit; or 0 */
    size_t accuracy; /* no probability will be off by more than 2^-accuracy */
    size_t held;     /* bytes in blocks */
    double progress; /* from 0 to 1 */
    double share;    /* of the progress, for the next power to cover */
} Run;

static inline size_t fixed_width(const Run *run) { return run->point / 64 + 1; }

/* Memory that counts against the job's limit. A zeroed Block is empty. */
typedef struct {
    void *data;
    size_t bytes;
} Block;

/* Replaces the block by `count` zeroed items, aligned to a cache line. */
pasti_status block_allocate(Run *run, Block *block, size_t count, size_t item_size);
void block_free(Run *run, Block *block);

/* Keeps the block, with whatever it holds, if it is large enough. */
pasti_status block_reserve(Run *run, Block *block, size_t count, size_t item_size);

/* For a block that has outlived its run. */
void block_release(Block block);

/* Refuses unless the job has room for this many more bytes. */
pasti_status run_require(Run *run, double bytes);

static inline pasti_status run_poll(Run *run) { return job_poll(&run->job, run->progress); }

/* Starting a thread takes about as long as a pass over this many words. */
enum { THREADED_WORDS = 1 << 17 };

/* Covers 0 ... count - 1 with ranges, where one index stands for `words` words of work. Large work
 * is shared among the job's threads and can be stopped; small work runs at once, as worker 0.
 * So does any work without a `run`, which is how a task covers ranges of its own. */
typedef void (*RangeTask)(void *shared, size_t from, size_t to, unsigned worker);
pasti_status run_ranges(Run *run, size_t count, size_t words, RangeTask task, void *shared);

/* How many workers that would use. */
unsigned run_workers(Run *run, size_t count, size_t words);

static inline size_t smaller(size_t a, size_t b) { return a < b ? a : b; }
static inline size_t larger(size_t a, size_t b) { return a > b ? a : b; }
static inline size_t divide_up(size_t a, size_t b) { return (a + b - 1) / b; }

#endif
