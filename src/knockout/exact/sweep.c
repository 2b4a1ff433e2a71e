/* Takes probability through every set of survivors, from the full line down.
 *
 * Sets are taken in descending order as binary numbers. What player i's going out passes on is then
 * needed exactly 2^i sets later, so it waits in a ring of 2^i doubles. All the rings together hold
 * 2^n, and all but the largest few stay in the cache.
 *
 * For threads, the sets are split into groups by which of the last few players they have. Each
 * group has rings of its own, and works in tasks of consecutive sets. It stays one task behind the
 * groups that have one player more, so the tasks of one step are independent:
 *
 *     step      0  1  2  3  4  5
 *     group 11  3  2  1  0
 *     group 10     3  2  1  0
 *     group 01     3  2  1  0
 *     group 00        3  2  1  0
 *
 * Nothing in this depends on the number of threads, so neither does any digit of the result. */
#include "knockout/exact/exact.h"

#include "base/pages.h"
#include "base/parallel.h"
#include "knockout/exact/block.h"
#include "knockout/underflow.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* 2^16 sets take about half a millisecond. */
enum { TASK_BITS = 16 };

/* Rings of 2^i slots would all compete for the same lines of the cache, so they are set apart. */
enum { GAP_SLOTS = 3 };

/* Below this, asking the system for fresh pages costs more than the sweep. */
enum { HEAP_BYTES = 1 << 20 };

typedef struct {
    int run_bits;   /* the upper players who vary within a task */
    int ring_bits;  /* those who vary within a group */
    int group_bits; /* the rest */
    size_t groups, tasks;
    size_t ring_slots, link_slots, place_slots; /* for each group */
} Shape;

typedef struct {
    double tally, endless;
} Totals;

typedef struct {
    Shape shape;
    Court court;
    Kernel *kernel;
    Lanes *slots;
    Totals *totals; /* by group */
    double *places; /* by group, each as in Odds; or NULL */
    double *win;
    size_t step;
} Sweep;

static Shape shape_of(int players, int task_bits, bool places) {
    int upper = players > LOW ? players - LOW : 0;
    Shape shape = {.run_bits = upper < task_bits - LOW ? upper : task_bits - LOW};
    shape.group_bits = (upper - shape.run_bits) / 2;
    shape.ring_bits = upper - shape.group_bits;
    shape.groups = (size_t)1 << shape.group_bits;
    shape.tasks = (size_t)1 << (shape.ring_bits - shape.run_bits);
    shape.ring_slots = ((size_t)1 << shape.ring_bits) + (size_t)shape.ring_bits * GAP_SLOTS;
    shape.link_slots = ((size_t)1 << shape.run_bits) + GAP_SLOTS;
    shape.place_slots = places ? (size_t)((shape.run_bits + 1) * players) : 0;
    return shape;
}

static size_t group_slots(const Shape *shape) {
    return shape->ring_slots + (size_t)shape->group_bits * shape->link_slots + shape->place_slots;
}

static bool can_sweep(size_t players) {
    return players <= MAX_SWEPT && players + 4 <= 8 * sizeof(size_t);
}

double sweep_bytes(size_t players) {
    if (!can_sweep(players)) return ldexp(sizeof(double), (int)players);
    Shape shape = shape_of((int)players, TASK_BITS, true);
    return (double)shape.groups * (double)group_slots(&shape) * sizeof(Lanes);
}

double sweep_seconds(Lineup lineup) {
    if (!can_sweep(lineup.count)) return HUGE_VAL;
    return 1e-6 * (double)lineup.count + ldexp(2e-8 * lineup_kinds(lineup), (int)lineup.count);
}

static Lanes *slots_of(const Sweep *sweep, size_t group) {
    return sweep->slots + group * group_slots(&sweep->shape);
}

/* Two groups that differ in one player share two links for that player, one kept by each. The
 * group ahead fills one while the group behind empties the other. */
static Run plan_run(const Sweep *sweep, size_t group, size_t task) {
    const Shape *shape = &sweep->shape;
    PlayerSet base = (PlayerSet)group << shape->ring_bits | (PlayerSet)task << shape->run_bits;
    Run run = {.court = &sweep->court, .base = base << LOW, .bits = shape->run_bits};
    Channel *channel = run.channels + LOW;
    for (int bit = 0; bit < shape->ring_bits; bit++)
        *channel++ =
            (Channel){slots_of(sweep, group) + set_below(bit) + bit * GAP_SLOTS, set_below(bit)};
    for (int bit = 0; bit < shape->group_bits; bit++) {
        size_t keeper = (group & ~((size_t)1 << bit)) | (task & 1) << bit;
        *channel++ =
            (Channel){slots_of(sweep, keeper) + shape->ring_slots + (size_t)bit * shape->link_slots,
                      set_below(shape->run_bits)};
    }
    if (sweep->places) run.places = slots_of(sweep, group + 1) - shape->place_slots;
    return run;
}

/* Summing by task and then by group keeps each sum short, and so its rounding small. */
static void collect_places(const Run *run, double *places) {
    int players = run->court->players;
    for (int varying = 0; varying <= run->bits; varying++) {
        int upper = size_of(run->base) + varying;
        for (int player = 0; upper > 0 && player < players; player++) {
            Lanes *sums = &run->places[varying * players + player];
            for (PlayerSet lane = 0; lane < LANES; lane++)
                places[player * players + upper + size_of(lane) - 1] += sums->of[lane];
        }
    }
}

static void advance_group(void *shared, size_t group, unsigned worker) {
    (void)worker;
    const Sweep *sweep = shared;
    const Shape *shape = &sweep->shape;
    size_t delay = (size_t)(shape->group_bits - size_of(group)),
           players = (size_t)sweep->court.players;
    if (sweep->step < delay || sweep->step >= delay + shape->tasks) return;
    Run run = plan_run(sweep, group, shape->tasks - 1 - (sweep->step - delay));
    double *places = run.places ? sweep->places + group * players * players : NULL;
    if (places) memset(run.places, 0, shape->place_slots * sizeof(Lanes));
    unsigned saved = underflow_flush();
    if (players > LOW) sweep->kernel(&run);
    if (run.base == 0) run_last_block(&run, sweep->win, places);
    underflow_restore(saved);
    if (places) collect_places(&run, places);
    sweep->totals[group].tally += run.tally;
    sweep->totals[group].endless += run.endless;
}

static pasti_status sweep_once(Job *job, Sweep *sweep, Stage stage, Totals *totals,
                               double *places) {
    size_t groups = sweep->shape.groups,
           cells = (size_t)sweep->court.players * (size_t)sweep->court.players;
    size_t steps = sweep->shape.tasks + (size_t)sweep->shape.group_bits;
    memset(sweep->totals, 0, groups * sizeof *sweep->totals);
    for (sweep->step = 0; sweep->step < steps; sweep->step++) {
        Stage part = stage_part(stage, (double)sweep->step, (double)steps);
        TRY(parallel_for(job, groups, advance_group, sweep, part.from, part.to));
    }
    *totals = (Totals){0};
    if (places) memset(places, 0, cells * sizeof *places);
    for (size_t group = 0; group < groups; group++) {
        totals->tally += sweep->totals[group].tally;
        totals->endless += sweep->totals[group].endless;
        for (size_t i = 0; places && i < cells; i++) places[i] += sweep->places[group * cells + i];
    }
    return PASTI_OK;
}

static bool may_stall(Lineup lineup) {
    size_t hopeless = 0;
    for (size_t i = 0; i < lineup.count; i++) hopeless += lineup.shooters[i].follow_up.hit == 0;
    return hopeless >= 2;
}

/* A sweep has one tally. If duels may stall it counts those, and shots matter only if none does. */
static pasti_status find_odds(Job *job, Sweep *sweep, Lineup lineup, Stage stage, Odds *odds) {
    bool tally_stalls = may_stall(lineup);
    Totals totals;
    court_prepare(&sweep->court, lineup, tally_stalls);
    TRY(sweep_once(job, sweep, stage, &totals, odds->places));
    odds->never_ends = totals.endless + (tally_stalls ? totals.tally : 0);
    if (tally_stalls && odds->never_ends == 0) {
        court_prepare(&sweep->court, lineup, false);
        TRY(sweep_once(job, sweep, stage, &totals, NULL));
    }
    odds->shots = totals.tally;
    return PASTI_OK;
}

pasti_status sweep_odds_with(Job *job, Lineup lineup, Kernel *kernel, int task_bits, Stage stage,
                             Odds *odds) {
    size_t players = lineup.count, cells = players * players;
    ASSUME(cells > 0);
    Shape shape = shape_of((int)players, task_bits, odds->places != NULL);
    size_t bytes = shape.groups * group_slots(&shape) * sizeof(Lanes);
    Sweep sweep = {.shape = shape,
                   .kernel = kernel,
                   .court = {.players = (int)players,
                             .kinds = lineup_kinds(lineup),
                             .duels = malloc(cells * sizeof(Duel)),
                             .low = aligned_alloc(_Alignof(LowDuels), players * sizeof(LowDuels))},
                   .slots = bytes < HEAP_BYTES ? aligned_alloc(_Alignof(Lanes), bytes)
                                               : pages_allocate(bytes),
                   .totals = malloc(shape.groups * sizeof(Totals)),
                   .places = odds->places ? calloc(shape.groups * cells, sizeof(double)) : NULL,
                   .win = odds->win};
    bool allocated = sweep.court.duels && sweep.court.low && sweep.slots && sweep.totals &&
                     (sweep.places || !odds->places);
    pasti_status status =
        allocated ? find_odds(job, &sweep, lineup, stage, odds) : OUT_OF_MEMORY(job->context);
    free(sweep.court.duels);
    free(sweep.court.low);
    free(sweep.totals);
    free(sweep.places);
    if (bytes < HEAP_BYTES)
        free(sweep.slots);
    else
        pages_free(sweep.slots, bytes);
    return status;
}

pasti_status sweep_odds(Job *job, Lineup lineup, Stage stage, Odds *odds) {
    return sweep_odds_with(job, lineup, kernel_for(job->context->simd), TASK_BITS, stage, odds);
}
