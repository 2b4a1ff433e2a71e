#ifndef REPORT_DOTS_ENDGAME_H
#define REPORT_DOTS_ENDGAME_H

#include "pasti/dots/endgame.h"
#include "text/json.h"

void report_dots_endgame(Json *json, const pasti_dots_endgame *endgame);

/* "kind" and "length", into an object that the caller has begun. */
void report_shape_members(Json *json, pasti_dots_kind kind, int64_t length);

/* Those, and the rest of one step of `count`. */
void report_step_members(Json *json, const pasti_dots_step *steps, size_t count, size_t step);

#endif
