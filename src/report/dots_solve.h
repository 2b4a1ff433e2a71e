#ifndef REPORT_DOTS_SOLVE_H
#define REPORT_DOTS_SOLVE_H

#include "dots/board/position.h"
#include "pasti/dots/solve.h"
#include "text/json.h"

/* The score when the game ends, if the side to move gets this margin. */
void final_score(const Position *position, int margin, int score[2]);

void report_dots_solution(Json *json, const Position *position,
                          const pasti_dots_solution *solution);

#endif
