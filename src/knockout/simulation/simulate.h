/* Estimates odds by playing games. */
#ifndef KNOCKOUT_SIMULATE_H
#define KNOCKOUT_SIMULATE_H

#include "knockout/lineup.h"
#include "pasti/knockout.h"

enum { SIMULATED_DECIMALS = 2 };

typedef struct {
    uint64_t seed;
    uint64_t games; /* at least so many are played, */
    int decimals;   /* and then more until this many decimals can be trusted */
} Trial;

/* Exactly `games`, or where that is 0, enough for SIMULATED_DECIMALS. */
Trial trial_of(uint64_t seed, uint64_t games, size_t players);

typedef struct {
    uint64_t games;
    int decimals;
} Sample;

/* With PASTI_OUT_OF_TIME and PASTI_CANCELLED, `odds` and `sample` are those of the games played,
 * of which there is at least one. */
pasti_status simulate_odds(Job *job, Lineup lineup, Trial trial, Stage stage, Odds *odds,
                           Sample *sample);

pasti_knockout_interval sample_interval(Sample sample, double share);

/* About what one modest core takes for a game, for planning. */
double simulation_seconds(Lineup lineup);

#endif
