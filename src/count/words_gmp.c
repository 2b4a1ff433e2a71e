#include "count/words.h"

#include <gmp.h>
#include <string.h>

_Static_assert(GMP_NUMB_BITS == 64, "GMP's limbs must be 64-bit words");

void words_multiply(uint64_t *product, const uint64_t *a, size_t a_width, const uint64_t *b,
                    size_t b_width) {
    if (a_width < b_width)
        words_multiply(product, b, b_width, a, a_width);
    else if (b_width == 0)
        memset(product, 0, a_width * sizeof *product);
    else if (a == b && a_width == b_width)
        mpn_sqr((mp_ptr)product, (mp_srcptr)a, (mp_size_t)a_width);
    else
        mpn_mul((mp_ptr)product, (mp_srcptr)a, (mp_size_t)a_width, (mp_srcptr)b,
                (mp_size_t)b_width);
}

void words_divide(uint64_t *quotient, uint64_t *dividend, size_t width, const uint64_t *divisor,
                  size_t divisor_width) {
    mpn_tdiv_qr((mp_ptr)quotient, (mp_ptr)dividend, 0, (mp_srcptr)dividend, (mp_size_t)width,
                (mp_srcptr)divisor, (mp_size_t)divisor_width);
}

void words_to_decimal(char *text, uint64_t *words, size_t width) {
    width = words_used(words, width);
    size_t digits = 1, zeros = 0;
    text[0] = 0;
    if (width > 0) digits = mpn_get_str((unsigned char *)text, 10, (mp_ptr)words, (mp_size_t)width);
    while (zeros + 1 < digits && text[zeros] == 0) zeros++;
    for (size_t i = zeros; i < digits; i++) text[i - zeros] = (char)('0' + text[i]);
    text[digits - zeros] = '\0';
}
