/* The fairest order of the line: every order where there are few enough, and otherwise a search. */
#include "knockout/answer.h"
#include "knockout/exact/exact.h"
#include "knockout/plan.h"
#include "knockout/questions/search.h"
#include "knockout/simulation/simulate.h"

#include <math.h>
#include <stdlib.h>

/* With no time limit, the search does the work that one core is expected to do in this time. It
 * counts orders and not seconds, so that a seed gives the same order everywhere. */
static const double DEFAULT_SECONDS = 10;

/* Where fewer orders than this could be solved exactly, the search rates them by simulation. */
enum { FEWEST_ORDERS = 100 };

enum { ORDERS_PER_BATCH = 256 };

static pasti_status search_orders(Job *job, const pasti_knockout *game, Search *search,
                                  Answer *answer) {
    Orders *orders = &search->orders;
    double different = search_find_types(search);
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
        TRY(search_every_order(job, search));
        answer->fairest.proven = orders->games == 0;
        return PASTI_OK;
    }
    search->allowed = timed ? HUGE_VAL : seconds / orders_seconds(orders);
    pasti_status status = search_by_descent(job, search, answer->result.win, (Random){game->seed});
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
