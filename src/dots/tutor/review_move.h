/* One move of a game, set against the others that could have been made. */
#ifndef DOTS_TUTOR_REVIEW_MOVE_H
#define DOTS_TUTOR_REVIEW_MOVE_H

#include "dots/solve/solver.h"
#include "pasti/dots/review.h"

typedef pasti_dots_mistake Mistake;
typedef pasti_dots_reviewed_move ReviewedMove;

/* Makes `move` exact, given the `margin` of its line in `position`, or fails and leaves
 * it alone. */
pasti_status review_move(Solver *solver, Job *job, const Position *position, int margin,
                         ReviewedMove *move);

/* The documented word, such as "took-all", and what the player did, such as "opened the wrong
 * chain". Both are NULL for PASTI_DOTS_NO_MISTAKE. */
const char *mistake_word(Mistake mistake);
const char *mistake_phrase(Mistake mistake);

#endif
