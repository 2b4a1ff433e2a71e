/* The operations that are counted by repeated products. Each gives one count for each element. */
#ifndef COUNT_PRODUCTS_PRODUCTS_H
#define COUNT_PRODUCTS_PRODUCTS_H

#include "count/problem/part.h"
#include "count/products/algebra.h"
#include "count/products/group.h"
#include "count/products/table.h"

/* How many times over the last product of exact counts holds them, in its transforms. */
enum { PRODUCT_COPIES = 14 };

pasti_status count_in_cycle(Run *run, const Sequence *sequence, Vector *counts);

/* The sides are as the user gave them: in any order, and the last coordinate changes fastest. */
pasti_status count_in_product(Run *run, const Sequence *sequence, const Group *product,
                              Vector *counts);

pasti_status count_sums(Run *run, const Sequence *sequence, Vector *counts);
pasti_status count_residue_products(Run *run, const Sequence *sequence, Vector *counts);
pasti_status count_by_table(Run *run, const Sequence *sequence, const Table *table, Vector *counts);

/* The plain method: each part's power in turn. With `elements`, the algebra's entries stand for
 * those. */
pasti_status count_in_algebra(Run *run, const Sequence *sequence, Algebra *algebra,
                              const uint32_t *elements, Vector *counts);

#endif
