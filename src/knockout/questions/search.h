/* Looks for the order of the line with the least gap. */
#ifndef KNOCKOUT_SEARCH_H
#define KNOCKOUT_SEARCH_H

#include "base/random.h"
#include "knockout/questions/orders.h"

/* `orders` must have room for at least this many. */
enum { CHANGES_PER_STEP = 8 };

typedef struct {
    Orders orders;
    size_t players;
    size_t *types;   /* for each player, the first who shoots the same */
    size_t *current; /* where the search stands */
    size_t *best;
    double best_gap;
    uint64_t tried;
    double allowed; /* orders to try; infinite where the time limit ends the search */
    Stage stage;
} Search;

/* Comes first. Returns the number of orders that differ in more than names, which is above 1. */
double search_find_types(Search *search);

pasti_status search_every_order(Job *job, Search *search);

/* Makes small changes for as long as they help, and shakes the best order up when they do not. */
pasti_status search_by_descent(Job *job, Search *search, const double *given_win, Random random);

#endif
