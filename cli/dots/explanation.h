/* An explanation in the terminal: the marked board, its chains, the advice and the working. */
#ifndef CLI_DOTS_EXPLANATION_H
#define CLI_DOTS_EXPLANATION_H

#include "command.h"
#include "dots/board/position.h"
#include "pasti/dots/explain.h"

void put_explanation(Invocation *call, const Position *position,
                     const pasti_dots_explanation *explanation);

#endif
