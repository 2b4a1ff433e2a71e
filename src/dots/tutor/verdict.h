/* What the solver makes of the rules' move. */
#ifndef DOTS_TUTOR_VERDICT_H
#define DOTS_TUTOR_VERDICT_H

#include "dots/solve/solver.h"
#include "dots/tutor/lesson.h"
#include "pasti/dots/explain.h"
#include "text/buffer.h"

/* All of it is about the lesson's `position`, where the first decision is made. */
typedef struct {
    pasti_dots_verdict kind;
    Bounds margin, move_margin;
    int best;             /* a line whose margin is at least margin.low */
    pasti_status stopped; /* why the search ended early, or PASTI_OK */
} Verdict;

/* Proves what it can before the job stops. Without a solver, that is only what needs no search. */
Verdict verdict_reach(Solver *solver, Job *job, const Lesson *lesson);

/* One paragraph, or none where the game ends without a decision. */
void verdict_tell(Buffer *out, const Lesson *lesson, const Verdict *verdict);

#endif
