/* A game's review for the terminal. */
#ifndef CLI_DOTS_REVIEW_TEXT_H
#define CLI_DOTS_REVIEW_TEXT_H

#include "command.h"
#include "dots/formats/game.h"
#include "pasti/dots/review.h"

/* The table of moves, then the turning point with its board, the totals and the horizon. */
void put_review(Invocation *call, const Game *game, const pasti_dots_review *review);

#endif
