/* A game's review as JSON. */
#ifndef REPORT_DOTS_REVIEW_H
#define REPORT_DOTS_REVIEW_H

#include "dots/formats/game.h"
#include "pasti/dots/review.h"
#include "text/json.h"

void report_dots_review(Json *json, const Game *game, const pasti_dots_review *review);

#endif
