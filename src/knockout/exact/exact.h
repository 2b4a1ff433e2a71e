/* Exact odds in floating point. */
#ifndef KNOCKOUT_EXACT_H
#define KNOCKOUT_EXACT_H

#include "knockout/exact/block.h"

enum { EXACT_DECIMALS = 12 };

/* Chances that differ by no more than this share may be equal but for rounding. */
static const double ROUNDING = 1e-13;

/* Any line, in O(n 2^n) time. The caller has checked both of the costs below. */
pasti_status sweep_odds(Job *job, Lineup lineup, Stage stage, Odds *odds);
double sweep_bytes(size_t players);

/* About what one modest core takes, for planning; infinite where no machine could do it. */
double sweep_seconds(Lineup lineup);

/* As sweep_odds(), in tasks of 2^task_bits sets. Tests reach many tasks with few players so. */
pasti_status sweep_odds_with(Job *job, Lineup lineup, Kernel *kernel, int task_bits, Stage stage,
                             Odds *odds);

/* Equal players, in O(n^2) time, or O(n^3) with places. */
pasti_status equal_odds(Job *job, Lineup lineup, Stage stage, Odds *odds);
double equal_bytes(size_t players, bool places);
double equal_seconds(size_t players, bool places);

static inline pasti_status exact_odds(Job *job, Lineup lineup, Stage stage, Odds *odds) {
    return (lineup_is_equal(lineup) ? equal_odds : sweep_odds)(job, lineup, stage, odds);
}

#endif
