#include "knockout/questions/orders.h"

#include "base/parallel.h"
#include "knockout/exact/exact.h"
#include "knockout/simulation/simulate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A longer rating must poll the job itself, so it cannot be one thread's task. */
static const double LONGEST_TASK_SECONDS = 0.01;

bool orders_init(Orders *orders, Lineup lineup, size_t capacity) {
    size_t cells = capacity * lineup.count;
    *orders = (Orders){.lineup = lineup,
                       .capacity = capacity,
                       .orders = calloc(cells, sizeof(size_t)),
                       .gaps = calloc(capacity, sizeof(double)),
                       .lines = calloc(cells, sizeof(Shooter)),
                       .wins = calloc(cells, sizeof(double))};
    return orders->orders && orders->gaps && orders->lines && orders->wins;
}

void orders_free(Orders *orders) {
    free(orders->orders);
    free(orders->gaps);
    free(orders->lines);
    free(orders->wins);
}

size_t *orders_add(Orders *orders, const size_t *order) {
    return memcpy(orders_at(orders, orders->count++), order, orders->lineup.count * sizeof *order);
}

Lineup orders_line(const Orders *orders, size_t index) {
    size_t players = orders->lineup.count;
    Shooter *line = orders->lines + index * players;
    for (size_t place = 0; place < players; place++)
        line[place] = orders->lineup.shooters[orders_at(orders, index)[place]];
    return (Lineup){line, players};
}

double orders_seconds(const Orders *orders) {
    if (orders->games == 0) return sweep_seconds(orders->lineup);
    return simulation_seconds(orders->lineup) * (double)orders->games;
}

double gap_of(const double *win, size_t players) {
    double highest = 0, lowest = 1;
    for (size_t i = 0; i < players; i++) {
        highest = fmax(highest, win[i]);
        lowest = fmin(lowest, win[i]);
    }
    return highest - lowest;
}

static pasti_status rate(Job *job, Orders *orders, size_t index, Stage stage) {
    Lineup line = orders_line(orders, index);
    Odds odds = {.win = orders->wins + index * line.count};
    Trial trial = {.seed = orders->seed, .games = orders->games};
    TRY(orders->games ? simulate_odds(job, line, trial, stage, &odds, &(Sample){0})
                      : sweep_odds(job, line, stage, &odds));
    orders->gaps[index] = gap_of(odds.win, line.count);
    return PASTI_OK;
}

typedef struct {
    Orders *orders;
    pasti_context context; /* for one thread, with no time limit or progress */
} Rating;

static void rate_alone(void *shared, size_t index, unsigned worker) {
    (void)worker;
    const Rating *rating = shared;
    pasti_context context = rating->context;
    Job job;
    job_begin(&job, &context);
    pasti_status status = rate(&job, rating->orders, index, (Stage){0, 1});
    if (status != PASTI_OK) rating->orders->failure = status;
}

pasti_status orders_rate(Job *job, Orders *orders, Stage stage) {
    for (size_t i = 0; i < orders->count; i++) orders->gaps[i] = HUGE_VAL;
    double rooms = orders->games ? 0 : job_threads(job) * sweep_bytes(orders->lineup.count);
    if (orders_seconds(orders) > LONGEST_TASK_SECONDS || rooms > (double)job_memory(job)) {
        for (size_t i = 0; i < orders->count; i++)
            TRY(rate(job, orders, i, stage_part(stage, (double)i, (double)orders->count)));
        return PASTI_OK;
    }
    Rating rating = {orders, {.threads = 1, .memory = job_memory(job), .simd = job->context->simd}};
    TRY(parallel_for(job, orders->count, rate_alone, &rating, stage.from, stage.to));
    return orders->failure == PASTI_OK ? PASTI_OK : OUT_OF_MEMORY(job->context);
}
