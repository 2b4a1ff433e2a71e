/* A past for a position that came without one, for formats that only hold whole games. */
#ifndef DOTS_FORMATS_HISTORY_H
#define DOTS_FORMATS_HISTORY_H

#include "dots/formats/game.h"

/* Makes the game start from the empty board, by putting the lines of its start before its own, in
 * an order that gives the same score and side to move. The search is short, seeded and not
 * exhaustive: where it finds no such order it returns false and leaves the game alone. */
bool game_invent_history(Game *game);

#endif
