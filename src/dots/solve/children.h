/* The keys of a graph's children, without making the moves. */
#ifndef DOTS_SOLVE_CHILDREN_H
#define DOTS_SOLVE_CHILDREN_H

#include "dots/solve/keys.h"

/* Fills in `keys` for each quiet move, and starts their buckets on the way from memory. */
typedef void (*ChildKeys)(const Keyring *ring, const Table *table, const Graph *graph,
                          Key keys[MAX_MOVES]);

ChildKeys child_keys_scalar(int views);
ChildKeys child_keys_avx2(int views);

#endif
