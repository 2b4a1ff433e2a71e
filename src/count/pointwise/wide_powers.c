#include "count/pointwise/powers.h"

#include "count/problem/part.h"

/* From this many words, a product takes long enough that the clock is worth a look. */
enum { POLLED_WIDTH = 64 };

typedef struct {
    Run *run;
    const Vector *base, *earlier; /* which is empty for the first part */
    const Natural *exponent;
    Vector product, scratch;
} Raising;

/* A magnitude, and room for the next. */
typedef struct {
    uint64_t *words, *spare;
    size_t used;
} Power;

static void multiply_by(Power *power, const uint64_t *factor, size_t used, size_t point) {
    size_t width = power->used + used;
    words_multiply(power->spare, power->words, power->used, factor, used);
    if (point > 0) words_shift_right(power->spare, width, power->spare, width, point);
    *power = (Power){power->spare, power->words, words_used(power->spare, width)};
}

/* Leaves the magnitude in its place. */
static bool take_sign(uint64_t *words, size_t width) {
    bool negative = words_are_negative(words, width);
    if (negative) words_negate(words, width);
    return negative;
}

static void raise_entry(const Raising *job, size_t index, unsigned worker) {
    size_t point = job->run->point;
    uint64_t *base = vector_at(job->base, index);
    bool negative = take_sign(base, job->base->width) && natural_bit(job->exponent, 0);
    size_t used = words_used(base, job->base->width);
    Power power = {vector_at(&job->scratch, 2 * worker), vector_at(&job->scratch, 2 * worker + 1),
                   used};
    words_copy(power.words, used, base, used);
    bool is_one = point == 0 && used == 1 && base[0] == 1;
    for (size_t bit = natural_bits(job->exponent) - 1; !is_one && power.used > 0 && bit-- > 0;) {
        if (worker == 0 && power.used >= POLLED_WIDTH) run_poll(job->run);
        if (job_stopped(&job->run->job)) return;
        multiply_by(&power, power.words, power.used, point);
        if (natural_bit(job->exponent, bit)) multiply_by(&power, base, used, point);
    }
    if (job->earlier->words) {
        uint64_t *earlier = vector_at(job->earlier, index);
        negative ^= take_sign(earlier, job->earlier->width);
        multiply_by(&power, earlier, words_used(earlier, job->earlier->width), point);
    }
    uint64_t *out = vector_at(&job->product, index);
    words_copy(out, job->product.width, power.words, power.used);
    if (negative) words_negate(out, job->product.width);
}

static void raise_range(void *shared, size_t from, size_t to, unsigned worker) {
    for (size_t i = from; i < to; i++) raise_entry(shared, i, worker);
}

/* A transformed entry is negative only under xor, where the first is the largest in size. */
static double largest_power_bits(const Vector *vector, const Natural *exponent) {
    Natural largest = {0};
    for (size_t i = 0; i < vector->size; i++) {
        uint64_t *entry = vector_at(vector, i);
        Natural value = natural_view(entry, vector->width);
        if (!words_are_negative(entry, vector->width) && natural_compare(&value, &largest) > 0)
            largest = value;
    }
    return power_bits(&largest, exponent);
}

static pasti_status raise_all(Run *run, Raising *job) {
    size_t size = job->base->size, width = fixed_width(run) + 1, scratch_width = 2 * width;
    if (run->arithmetic == ARITHMETIC_EXACT) {
        double bits = largest_power_bits(job->base, job->exponent);
        if (job->earlier->words)
            bits += largest_power_bits(job->earlier, &(Natural){&(uint64_t){1}, 1, 0});
        TRY(require_exact(run, bits, size, 1));
        width = (size_t)(bits + 32) / 64 + 1;
        scratch_width = width + 1;
    }
    size_t work = 16 * width;
    TRY(vector_allocate(run, &job->product, size, width));
    TRY(vector_allocate(run, &job->scratch, 2 * run_workers(run, size, work), scratch_width));
    TRY(require_scratch(run, size, work, width));
    TRY(run_ranges(run, size, work, raise_range, job));
    return run_poll(run);
}

pasti_status multiply_wide_powers(Run *run, Vector *product, Vector *base,
                                  const Natural *exponent) {
    Raising job = {.run = run, .base = base, .earlier = product, .exponent = exponent};
    pasti_status status = raise_all(run, &job);
    vector_free(run, &job.scratch);
    vector_move(run, product, &job.product);
    return status;
}
