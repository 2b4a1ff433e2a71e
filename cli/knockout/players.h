/* The line of players, from the command's operands or from a roster. */
#ifndef CLI_KNOCKOUT_PLAYERS_H
#define CLI_KNOCKOUT_PLAYERS_H

#include "command.h"
#include "pasti/knockout.h"

extern const Flag PLAYER_FLAGS[];

pasti_status read_players(Invocation *call, pasti_knockout *game);

#endif
