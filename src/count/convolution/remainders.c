#include "count/convolution/remainders.h"

#include <math.h>

enum { BATCH = 256 };

/* FIELD_LIMIT is 2^48.807, and even the rarest orders have four primes within 4% of it. */
static const double PRIME_BITS = 48.75;
static const double DIGIT_BIAS = 0x1p49;

size_t primes_needed(double bits) { return (size_t)ceil((bits + 1.1) / PRIME_BITS); }

static void find_scales(Remainders *remainders, size_t i, uint64_t excess) {
    const Modulus *p = &remainders->primes[i];
    uint64_t places[MAX_PRIMES] = {1};
    for (size_t j = 0; j < i; j++)
        places[j + 1] = modular_multiply(p, places[j], remainders->primes[j].value);
    uint64_t own = modular_power(p, modular_multiply(p, places[i], excess), p->value - 2);
    uint64_t per_place = modular_multiply(p, own, excess);
    for (size_t j = 0; j < i; j++)
        remainders->scales[i][j] = -balanced(modular_multiply(p, places[j], per_place), p->value);
    remainders->scales[i][i] = balanced(own, p->value);
}

static void find_places(const Run *run, Remainders *remainders) {
    const Modulus *m = &run->modulus;
    bool modular = run->arithmetic == ARITHMETIC_MODULAR;
    uint64_t bias[SUM_WORDS] = {0};
    remainders->places[0][0] = modular ? modular_reduce(m, 1) : 1;
    for (size_t i = 0; i < remainders->count; i++) {
        words_add_multiple(bias, SUM_WORDS, remainders->places[i], SUM_WORDS, (uint64_t)DIGIT_BIAS);
        if (i + 1 == remainders->count) break;
        uint64_t *next = remainders->places[i + 1], prime = remainders->primes[i].value;
        if (modular)
            next[0] = modular_multiply(m, remainders->places[i][0], prime);
        else
            words_add_multiple(next, SUM_WORDS, remainders->places[i], SUM_WORDS, prime);
    }
    if (modular)
        remainders->offset[0] = modular_subtract(m, 0, words_residue(m, bias, SUM_WORDS, false));
    else
        words_add(remainders->offset, SUM_WORDS, bias, SUM_WORDS, true);
}

void remainders_prepare(const Run *run, Remainders *remainders, size_t count, uint64_t order,
                        uint64_t excess) {
    *remainders = (Remainders){.count = larger(count, 1), .primes = {run->modulus}};
    uint64_t candidate = (FIELD_LIMIT - 2) / order * order + 1;
    for (size_t i = 0; i < count; i++, candidate -= order) {
        while (!is_prime(candidate)) candidate -= order;
        remainders->primes[i] = modulus_of(candidate);
    }
    for (size_t i = 0; i < remainders->count; i++) find_scales(remainders, i, excess);
    find_places(run, remainders);
}

typedef struct {
    const Run *run;
    const Remainders *remainders;
    const double *residues;
    size_t size, width;
    const Vector *out;
} Combining;

typedef struct {
    _Alignas(64) double of[MAX_PRIMES][BATCH];
    const double *rows[MAX_PRIMES];
} Digits;

static void find_digits(const Combining *job, size_t at, size_t count, Digits *digits) {
    const Remainders *remainders = job->remainders;
    for (size_t i = 0; i < remainders->count; i++) {
        digits->rows[i] = job->residues + i * job->size * job->width + at;
        job->run->kernels->dot(field_of(remainders->primes[i].value), digits->of[i], digits->rows,
                               remainders->scales[i], i + 1, count);
        digits->rows[i] = digits->of[i];
    }
}

static uint64_t biased(double digit) { return (uint64_t)(int64_t)(digit + DIGIT_BIAS); }

static void reduce_in_field(const Combining *job, Digits *digits, uint64_t *out, size_t count) {
    uint64_t modulus = job->run->modulus.value;
    double places[MAX_PRIMES];
    for (size_t i = 0; i < job->remainders->count; i++)
        places[i] = balanced(job->remainders->places[i][0], modulus);
    if (job->remainders->count > 1)
        job->run->kernels->dot(field_of(modulus), digits->of[0], digits->rows, places,
                               job->remainders->count, count);
    job->run->kernels->to_words(field_of(modulus), out, digits->of[0], count);
}

static inline void reduce_in_words(const Combining *job, const Digits *digits, size_t primes,
                                   uint64_t *restrict out, size_t count) {
    Modulus m = job->run->modulus;
    for (size_t at = 0; at < count; at++) {
        Uint128 sum = job->remainders->offset[0];
        for (size_t i = 0; i < primes; i++)
            sum += (Uint128)biased(digits->of[i][at]) * job->remainders->places[i][0];
        out[at] = modular_reduce(&m, sum);
    }
}

static void combine_residues(void *shared, size_t from, size_t to, unsigned worker) {
    (void)worker;
    const Combining *job = shared;
    Digits digits;
    for (size_t at = from; at < to; at += BATCH) {
        size_t count = smaller(BATCH, to - at), primes = job->remainders->count;
        uint64_t *out = job->out->words + at;
        find_digits(job, at, count, &digits);
        if (fits_field(job->run->modulus.value))
            reduce_in_field(job, &digits, out, count);
        else if (primes == 3) /* the usual case, unrolled */
            reduce_in_words(job, &digits, 3, out, count);
        else
            reduce_in_words(job, &digits, primes, out, count);
    }
}

static void combine_integers(void *shared, size_t from, size_t to, unsigned worker) {
    (void)worker;
    const Combining *job = shared;
    const Remainders *remainders = job->remainders;
    Digits digits;
    uint64_t carry[SUM_WORDS] = {0}, *out = vector_at(job->out, from);
    for (size_t at = from * job->width, end = to * job->width, left = job->width; at < end;
         at += BATCH) {
        size_t count = smaller(BATCH, end - at);
        find_digits(job, at, count, &digits);
        for (size_t k = 0; k < count; k++) {
            words_add(carry, SUM_WORDS, remainders->offset, SUM_WORDS, false);
            for (size_t i = 0; i < remainders->count; i++)
                words_add_multiple(carry, SUM_WORDS, remainders->places[i], SUM_WORDS,
                                   biased(digits.of[i][k]));
            if (--left > 0) {
                *out++ = carry[0];
                words_shift_right(carry, SUM_WORDS, carry, SUM_WORDS, 64);
                continue;
            }
            words_copy(out, SUM_WORDS, carry, SUM_WORDS);
            words_copy(carry, SUM_WORDS, NULL, 0);
            out += SUM_WORDS;
            left = job->width;
        }
    }
}

pasti_status remainders_combine(Run *run, const Remainders *remainders, const double *residues,
                                size_t size, size_t width, Vector *out) {
    Combining job = {run, remainders, residues, size, width, out};
    if (run->arithmetic == ARITHMETIC_MODULAR) {
        if (out->size != size) TRY(vector_allocate(run, out, size, 1));
        return run_ranges(run, size, remainders->count, combine_residues, &job);
    }
    TRY(vector_allocate(run, out, size, width + SUM_WORDS - 1));
    TRY(run_ranges(run, size, width * remainders->count, combine_integers, &job));
    return vector_settle_products(run, out);
}
