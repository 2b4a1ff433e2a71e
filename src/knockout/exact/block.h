/* What the sweep hands to its kernels.
 *
 * The first LOW players are the low ones, and the others the upper ones. A block is the LANES sets
 * of survivors that have the same upper players; a lane's number is its set of low players. */
#ifndef KNOCKOUT_BLOCK_H
#define KNOCKOUT_BLOCK_H

#include "knockout/duel.h"

/* Low players cost scalar work and upper ones vector work, but each block has a fixed cost as well.
 * Five is the fastest. */
enum { LOW = 5, LANES = 1 << LOW };

/* 2^40 doubles are 8 TiB. */
enum { MAX_SWEPT = 40 };

/* Bit i is player i. */
typedef uint64_t PlayerSet;

static inline int first_of(PlayerSet set) { return __builtin_ctzll(set); }
static inline int last_of(PlayerSet set) { return 63 - __builtin_clzll(set); }
static inline int size_of(PlayerSet set) { return __builtin_popcountll(set); }
static inline PlayerSet set_below(int player) { return ((PlayerSet)1 << player) - 1; }

typedef struct {
    _Alignas(64) double of[LANES];
} Lanes;

/* Each lane's low players, when a given upper player stands next. */
typedef struct {
    Lanes on[KINDS][KINDS], ends[KINDS];      /* their whole Passage */
    Lanes out[KINDS][LOW], tally[KINDS][LOW]; /* each one's duel; zero where the player is out */
    Duel toward[LOW];                         /* each one against that upper player */
} LowDuels;

typedef struct {
    int players, kinds;
    /* [defender * players + attacker]. A sweep sums passage.shots over every duel played, and may
     * put something else there to be summed; hence "tally". */
    Duel *duels;
    LowDuels *low;             /* by the upper player who stands next, from LOW */
    Duel among_low[LOW * LOW]; /* as `duels`, at offsets that the compiler knows */
} Court;

static inline const Duel *court_duel(const Court *court, int defender, int attacker) {
    return &court->duels[defender * court->players + attacker];
}

/* Carries the chance that one upper player goes out, from the block that has the player to the
 * block that differs only in not having it. The first writes this slot and the second reads it. */
typedef struct {
    Lanes *slots;
    PlayerSet mask;
} Channel;

static inline Lanes *channel_slot(const Channel *channel, PlayerSet upper) {
    return channel->slots + (upper >> LOW & channel->mask);
}

/* A run of blocks, taken in descending order, and what they add up to. */
typedef struct {
    const Court *court;
    PlayerSet base; /* the upper players who are in all of them */
    int bits;       /* the upper players from LOW to LOW + bits - 1 vary */
    Channel channels[MAX_SWEPT];
    double tally, endless;
    /* [varying players left * players + player]: the chance of going out. NULL if not wanted. */
    Lanes *places;
} Run;

/* Solves every block of the run that has an upper player. */
typedef void Kernel(Run *run);
Kernel run_blocks_portable, run_blocks_avx2, run_blocks_avx512;

Kernel *kernel_for(Simd simd);

/* Fills in the tables, which the caller has allocated. */
void court_prepare(Court *court, Lineup lineup, bool tally_stalls);

/* Solves the block without upper players, which is the last of its run, and reads off who won.
 * `places` is as in Odds. */
void run_last_block(Run *run, double *win, double *places);

#endif
