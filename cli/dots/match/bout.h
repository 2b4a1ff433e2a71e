/* One game of a match, with its clocks and forfeits. */
#ifndef CLI_DOTS_MATCH_BOUT_H
#define CLI_DOTS_MATCH_BOUT_H

#include "dots/match/entrant.h"

typedef struct {
    Entrant *entrant[2]; /* by side */
    double grace;        /* by which a bot's reply may be late */
    Game game;           /* the opening, and then the whole game */
    bool forfeited;      /* by the side to move at the end, and for this reason */
    char fault[MESSAGE_SIZE];
} Bout;

/* Each bot is started afresh. A forfeit is no failure. */
pasti_status bout_play(pasti_context *context, Bout *bout);

/* False for a tie. */
bool bout_winner(const Bout *bout, Side *winner);

#endif
