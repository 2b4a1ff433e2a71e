/* Chooses between exact work and simulation, and shares out the time. */
#ifndef KNOCKOUT_PLAN_H
#define KNOCKOUT_PLAN_H

#include "knockout/lineup.h"

/* With no time limit, work that would take one core longer than this is not begun unasked. */
enum { PATIENT_SECONDS = 200 };

typedef struct {
    double bytes, seconds; /* on one core */
} Cost;

Cost exact_cost(Lineup lineup, bool places);

/* NULL where the cost fits the job's limits, and otherwise a few words on which it passes. */
const char *cost_excess(Job *job, Cost cost);

/* Infinite where there is no limit. */
double seconds_left(const Job *job);

/* Brings the deadline forward, so that only this share of the time left is used, and returns the
 * old one for time_restore(). */
double time_share(Job *job, double share);
void time_restore(Job *job, double deadline);

/* Exact work stops at this share of its time, so that a simulation can still stand in. */
static const double EXACT_SHARE = 0.85;

/* Whether work that ended so still has something to show. */
static inline bool was_cut_short(pasti_status status) {
    return status == PASTI_OUT_OF_TIME || status == PASTI_CANCELLED;
}

#endif
