/* A solved position in words. */
#ifndef CLI_DOTS_SOLUTION_H
#define CLI_DOTS_SOLUTION_H

#include "command.h"
#include "dots/board/position.h"
#include "pasti/dots/solve.h"

void put_solution(Invocation *call, const Position *position, const pasti_dots_solution *solution);

#endif
