/* Rates orders of the line by their gap: the highest chance of winning less the lowest. */
#ifndef KNOCKOUT_ORDERS_H
#define KNOCKOUT_ORDERS_H

#include "knockout/lineup.h"

/* Orders that are rated together, on all the job's threads. Lines that take long to rate are
 * shared between threads one order at a time. */
typedef struct {
    Lineup lineup;
    uint64_t games, seed; /* with 0 games, ratings are exact */
    size_t count, capacity;
    size_t *orders; /* for each, the player at each place */
    double *gaps;
    Shooter *lines; /* room for each order's shooters, */
    double *wins;   /* and for their chances */
    _Atomic pasti_status failure;
} Orders;

/* False when out of memory. Call orders_free() either way. */
bool orders_init(Orders *orders, Lineup lineup, size_t capacity);
void orders_free(Orders *orders);

static inline size_t *orders_at(const Orders *orders, size_t index) {
    return orders->orders + index * orders->lineup.count;
}

/* Appends a copy, and returns it. */
size_t *orders_add(Orders *orders, const size_t *order);

/* Puts an order's shooters in its room. */
Lineup orders_line(const Orders *orders, size_t index);

/* About what one core takes to rate one order. */
double orders_seconds(const Orders *orders);

/* Fills in `gaps`. Those that the job stopped before are infinite. */
pasti_status orders_rate(Job *job, Orders *orders, Stage stage);

double gap_of(const double *win, size_t players);

#endif
