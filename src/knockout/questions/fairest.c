/* The fairest order of the line: every order where there are few enough, and otherwise a descent
 * by small changes, shaken up whenever it sticks. */
#include "base/random.h"
#include "knockout/answer.h"
#include "knockout/exact/exact.h"
#include "knockout/plan.h"
#include "knockout/questions/orders.h"
#include "knockout/simulation/simulate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* With no time limit, the search does the work that one core is expected to do in this time. It
 * counts orders and not seconds, so that a seed gives the same order everywhere. */
static const double DEFAULT_SECONDS = 8;

/* Where fewer orders than this could be solved exactly, the search rates them by simulation. */
enum { FEWEST_ORDERS = 100 };

enum { ORDERS_PER_BATCH = 256, CHANGES_PER_STEP = 8, CHANGES_PER_SHAKE = 3 };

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

static void swap(size_t *a, size_t *b) {
    size_t held = *a;
    *a = *b;
    *b = held;
}

/* Returns the number of orders that differ in more than names. */
static double find_types(Search *search) {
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
        search->tried += isfinite(orders->gaps[i]);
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

static pasti_status try_every_order(Job *job, Search *search) {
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

static pasti_status descend(Job *job, Search *search, const double *given_win, Random random) {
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

static pasti_status search_orders(Job *job, const pasti_knockout *game, Search *search,
                                  Answer *answer) {
    Orders *orders = &search->orders;
    double different = find_types(search);
    bool timed = isfinite(job->deadline), exact = answer->result.method == PASTI_KNOCKOUT_EXACT;
    double seconds = timed ? seconds_left(job) * job_threads(job) : DEFAULT_SECONDS;
    if (!exact || orders_seconds(orders) * fmin(different, FEWEST_ORDERS) > seconds) {
        orders->games =
            (uint64_t)fmax(seconds / FEWEST_ORDERS / simulation_seconds(orders->lineup), 100);
        orders->seed = game->seed + 1;
        search->best_gap = HUGE_VAL;
    }
    if (different * orders_seconds(orders) <= seconds) {
        search->allowed = different;
        TRY(try_every_order(job, search));
        answer->fairest.proven = orders->games == 0;
        return PASTI_OK;
    }
    search->allowed = timed ? HUGE_VAL : seconds / orders_seconds(orders);
    pasti_status status = descend(job, search, answer->result.win, (Random){game->seed});
    return status == PASTI_OUT_OF_TIME ? PASTI_OK : status;
}

/* Rates the best order afresh, as the given one was, because the least of many estimates is too
 * low. The given order stands unless this one then beats it. */
static pasti_status confirm(Job *job, const pasti_knockout *game, Search *search, Answer *answer) {
    pasti_knockout_fairest *found = &answer->fairest;
    Odds odds = {.win = answer_allocate(answer, search->players, sizeof(double))};
    if (!odds.win) return OUT_OF_MEMORY(job->context);
    search->orders.count = 0;
    orders_add(&search->orders, search->best);
    Lineup line = orders_line(&search->orders, 0);
    Sample sample = {.decimals = EXACT_DECIMALS};
    Stage end = {search->stage.to, search->stage.to};
    Trial trial = trial_of(game->seed + 2, game->games, line.count);
    TRY(answer->result.method == PASTI_KNOCKOUT_EXACT
            ? exact_odds(job, line, end, &odds)
            : simulate_odds(job, line, trial, end, &odds, &sample));
    if (gap_of(odds.win, line.count) >= found->gap - ROUNDING) return PASTI_OK;
    found->order = search->best;
    found->win = odds.win;
    found->gap = gap_of(odds.win, line.count);
    found->decimals = sample.decimals;
    return PASTI_OK;
}

/* One short exact rating is worth waiting for, even after Ctrl-C. */
static pasti_status confirm_regardless(Job *job, const pasti_knockout *game, Search *search,
                                       Answer *answer) {
    pasti_context quiet = {
        .threads = job_threads(job), .memory = job_memory(job), .simd = job->context->simd};
    Job last;
    job_begin(&last, &quiet);
    return confirm(&last, game, search, answer) == PASTI_OK ? PASTI_OK
                                                            : OUT_OF_MEMORY(job->context);
}

static pasti_status search_and_confirm(Job *job, const pasti_knockout *game, Search *search,
                                       Answer *answer) {
    double deadline = time_share(job, EXACT_SHARE);
    pasti_status status = search_orders(job, game, search, answer);
    time_restore(job, deadline);
    answer->fairest.orders_tried = search->tried;
    if (status != PASTI_OK && !was_cut_short(status)) return status;
    TRY((search->orders.games == 0 ? confirm_regardless : confirm)(job, game, search, answer));
    return status;
}

pasti_status find_fairest(Job *job, const pasti_knockout *game, Stage stage, Answer *answer) {
    size_t players = game->count, *given = answer_allocate(answer, players, sizeof *given);
    size_t *best = answer_allocate(answer, players, sizeof *best);
    if (!given || !best) return OUT_OF_MEMORY(job->context);
    for (size_t place = 0; place < players; place++) given[place] = best[place] = place;
    double gap = gap_of(answer->result.win, players);
    Lineup lineup = game_lineup(game);
    answer->fairest = (pasti_knockout_fairest){.order = given,
                                               .win = answer->result.win,
                                               .gap = gap,
                                               .given_gap = gap,
                                               .proven = lineup_is_equal(lineup),
                                               .orders_tried = 1,
                                               .decimals = answer->result.decimals};
    answer->result.fairest = &answer->fairest;
    if (answer->fairest.proven) return PASTI_OK;

    Search search = {.players = players,
                     .types = calloc(players, sizeof(size_t)),
                     .current = calloc(players, sizeof(size_t)),
                     .best = best,
                     .best_gap = gap,
                     .stage = stage};
    size_t batch = players < ORDERS_PER_BATCH ? ORDERS_PER_BATCH : CHANGES_PER_STEP;
    bool ready = orders_init(&search.orders, lineup, batch) && search.types && search.current;
    pasti_status status =
        ready ? search_and_confirm(job, game, &search, answer) : OUT_OF_MEMORY(job->context);
    orders_free(&search.orders);
    free(search.types);
    free(search.current);
    return status;
}
