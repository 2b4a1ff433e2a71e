#include "knockout/questions/search.h"

#include "knockout/exact/exact.h"
#include "knockout/plan.h"

#include <math.h>
#include <string.h>

enum { CHANGES_PER_SHAKE = 3 };

static void swap(size_t *a, size_t *b) {
    size_t held = *a;
    *a = *b;
    *b = held;
}

double search_find_types(Search *search) {
    const Shooter *shooters = search->orders.lineup.shooters;
    double orders = 1;
    for (size_t player = 0; player < search->players; player++) {
        size_t alike = 0;
        for (size_t other = player + 1; other-- > 0;) {
            if (!same_shooter(&shooters[player], &shooters[other])) continue;
            search->types[player] = other;
            alike++;
        }
        orders *= (double)(player + 1) / (double)alike;
    }
    return orders;
}

/* Rates the orders in hand, empties the batch, and says which of them was the fairest. */
static pasti_status rate_batch(Job *job, Search *search, size_t *fairest) {
    Orders *orders = &search->orders;
    double at =
        stage_at(search->stage, isfinite(search->allowed)
                                    ? fmin((double)search->tried / search->allowed, 1)
                                    : 1 - seconds_left(job) / (job->deadline - job->started));
    job_note(job, "looking for the fairest order");
    pasti_status status = orders_rate(job, orders, (Stage){at, at});
    *fairest = 0;
    for (size_t i = 0; i < orders->count; i++) {
        search->tried += isfinite(orders->gaps[i]) ? 1 : 0;
        if (orders->gaps[i] < orders->gaps[*fairest]) *fairest = i;
    }
    if (orders->gaps[*fairest] < search->best_gap - ROUNDING) {
        search->best_gap = orders->gaps[*fairest];
        memcpy(search->best, orders_at(orders, *fairest), search->players * sizeof(size_t));
    }
    orders->count = 0;
    return status;
}

/* Steps to the next order by the players' types, as in a dictionary. After the last it returns
 * false. */
static bool next_order(const size_t *types, size_t *order, size_t count) {
    size_t tail = count - 1, larger = count - 1;
    while (tail > 0 && types[order[tail - 1]] >= types[order[tail]]) tail--;
    if (tail == 0) return false;
    while (types[order[larger]] <= types[order[tail - 1]]) larger--;
    swap(&order[tail - 1], &order[larger]);
    for (size_t end = count - 1; tail < end; tail++, end--) swap(&order[tail], &order[end]);
    return true;
}

pasti_status search_every_order(Job *job, Search *search) {
    size_t placed = 0, fairest;
    for (size_t type = 0; type < search->players; type++)
        for (size_t player = type; player < search->players; player++)
            if (search->types[player] == type) search->current[placed++] = player;
    for (bool more = true; more;) {
        orders_add(&search->orders, search->current);
        more = next_order(search->types, search->current, search->players);
        if (!more || search->orders.count == search->orders.capacity)
            TRY(rate_batch(job, search, &fairest));
    }
    return PASTI_OK;
}

/* Swaps two players who differ, or moves one of them to the other's place. */
static void change_order(const Search *search, size_t *order, Random *random) {
    size_t from = (size_t)random_below(random, search->players), to = from;
    while (search->types[order[to]] == search->types[order[from]])
        to = (size_t)random_below(random, search->players);
    if (random_below(random, 2)) {
        swap(&order[from], &order[to]);
        return;
    }
    for (; from < to; from++) swap(&order[from], &order[from + 1]);
    for (; from > to; from--) swap(&order[from], &order[from - 1]);
}

/* The front of the line is a handicap, so the strongest at the front is a good start. */
static void sort_strongest_first(const Search *search, size_t *order, const double *win) {
    for (size_t sorted = 1; sorted < search->players; sorted++)
        for (size_t i = sorted; i > 0 && win[order[i]] > win[order[i - 1]]; i--)
            swap(&order[i], &order[i - 1]);
}

pasti_status search_by_descent(Job *job, Search *search, const double *given_win, Random random) {
    Orders *orders = &search->orders;
    size_t bytes = search->players * sizeof(size_t), fairest, fruitless = 0;
    double gap = HUGE_VAL;
    orders_add(orders, search->best);
    sort_strongest_first(search, orders_add(orders, search->best), given_win);
    while ((double)search->tried < search->allowed) {
        TRY(rate_batch(job, search, &fairest));
        fruitless += CHANGES_PER_STEP;
        if (orders->gaps[fairest] < gap - ROUNDING) {
            gap = orders->gaps[fairest];
            memcpy(search->current, orders_at(orders, fairest), bytes);
            fruitless = 0;
        } else if (fruitless > 2 * search->players * search->players) {
            gap = HUGE_VAL;
            memcpy(search->current, search->best, bytes);
            for (int i = 0; i < CHANGES_PER_SHAKE; i++)
                change_order(search, search->current, &random);
        }
        while (orders->count < CHANGES_PER_STEP)
            change_order(search, orders_add(orders, search->current), &random);
    }
    return PASTI_OK;
}
