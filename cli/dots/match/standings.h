/* The results of a match, as they come in and at its end. */
#ifndef CLI_DOTS_MATCH_STANDINGS_H
#define CLI_DOTS_MATCH_STANDINGS_H

#include "dots/match/bout.h"

typedef struct {
    Entrant entrant[2]; /* in the order given */
    int games;
    uint64_t seed;
    Buffer games_as_json;
} Standings;

/* Counts a finished game, and prints it unless the output is JSON. */
void standings_add(Invocation *call, Standings *standings, const Bout *bout);

void standings_print(Invocation *call, const Standings *standings);

/* A line of comment that says who played and how it ended, and a line of moves. */
void put_bout_record(Invocation *call, const Standings *standings, const Bout *bout, Buffer *out);

#endif
