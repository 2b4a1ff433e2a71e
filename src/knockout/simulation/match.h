/* Plays single games. */
#ifndef KNOCKOUT_MATCH_H
#define KNOCKOUT_MATCH_H

#include "base/random.h"
#include "knockout/duel.h"

typedef struct {
    Lineup lineup;
    int kinds;
    size_t leaves;    /* a power of two, at least the number of players */
    Passage *opening; /* the tree below, as every game starts */

    /* A binary tree from index 1. Leaf i is player i's duel with whoever stands next, or is empty
     * once i is out. An inner node joins its children, unless it is stale. */
    Passage *tree;
    bool *stale;
    uint32_t *next, *previous;

    uint32_t *order; /* the last game's players as they went out, and then its winner */
    size_t finished; /* how many of those; fewer than all where the game never ends */
    double shots;    /* an unbiased estimate of the shots that it took */
} Match;

double match_bytes(size_t players);

/* False when out of memory. Call match_free() either way. */
bool match_init(Match *match, Lineup lineup);
void match_free(Match *match);

/* Takes O(n log n) time at worst, whatever the chances. */
void match_play(Match *match, Random random);

#endif
