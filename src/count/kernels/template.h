/* Every kernel, for the instruction set of the file that includes this. That file first defines:
 *
 *   Vec, LANES                          a vector of doubles, with + - and *
 *   vec_of, vec_load, vec_store         at any alignment
 *   vec_load_transposed(v, x)           v[i] takes x[LEAF * lane + i]; vec_store_transposed undoes
 * it vec_from_words, vec_to_words        for integers from 0 to 2^52 - 1 vec_from_high_halves,
 * _low_halves   for any words vec_add_if_negative(a, b) vec_add_product(c, a, b)            c + a
 * b, rounded once; only with VEC_FUSED vec_less_product(c, a, b)           c - a b, likewise */
#ifndef COUNT_KERNELS_TEMPLATE_H
#define COUNT_KERNELS_TEMPLATE_H

#include "count/kernels/rows.h"
#include "count/kernels/strips.h"
#include "count/kernels/words.h"

#define KERNEL_TABLE                                                                            \
    {                                                                                           \
        .split_strip = split_strip, .join_strip = join_strip, .split_row = split_row,           \
        .multiply_row = multiply_row, .from_words = from_words, .to_words = to_words,           \
        .add = add_arrays, .multiply = multiply_arrays, .dot = dot, .split_pairs = split_pairs, \
        .join_pairs = join_pairs, .pair_words = pair_words, .pair_all_words = pair_all_words    \
    }

#endif
