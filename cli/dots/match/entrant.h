/* One side of a match: a level, the tutor's rules, or a bot. */
#ifndef CLI_DOTS_MATCH_ENTRANT_H
#define CLI_DOTS_MATCH_ENTRANT_H

#include "dots/bots/protocol.h"

typedef struct {
    const char *name; /* as typed */
    Allowance allowance;
    Opponent opponent;        /* a level has a `player` */
    const Protocol *protocol; /* and a bot has these two */
    const char *command;
    int wins, forfeits;
    double slowest_reply;
} Entrant;

/* From "1" to "5", "rules" or "PROTOCOL:COMMAND". The caller frees `opponent.player`. */
pasti_status entrant_read(pasti_context *context, const char *name, Board board, uint64_t seed,
                          Entrant *entrant);

#endif
