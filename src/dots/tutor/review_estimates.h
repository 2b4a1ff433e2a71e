/* The player's opinion of the moves that the solver could not reach. */
#ifndef DOTS_TUTOR_REVIEW_ESTIMATES_H
#define DOTS_TUTOR_REVIEW_ESTIMATES_H

#include "dots/formats/game.h"
#include "dots/tutor/review_move.h"

/* For the moves before `horizon`. Any from there on are exact. */
pasti_status review_estimates(Job *job, const Game *game, ReviewedMove *moves, int horizon);

#endif
