#ifndef REPORT_DOTS_PUZZLE_H
#define REPORT_DOTS_PUZZLE_H

#include "pasti/dots/puzzle.h"
#include "text/json.h"

/* `complete` is false where a limit cut the list short. */
void report_dots_puzzles(Json *json, const pasti_dots_puzzles *puzzles, bool complete);

#endif
