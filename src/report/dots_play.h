#ifndef REPORT_DOTS_PLAY_H
#define REPORT_DOTS_PLAY_H

#include "dots/board/position.h"
#include "pasti/dots/play.h"
#include "text/json.h"

/* To the hundredth of a box, which is finer than any estimate deserves. */
void report_estimate(Json *json, const char *key, double margin);

void report_dots_choice(Json *json, const Position *position, const pasti_dots_choice *choice);

#endif
