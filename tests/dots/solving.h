/* What the solver's tests share. */
#ifndef TESTS_DOTS_SOLVING_H
#define TESTS_DOTS_SOLVING_H

#include "dots/solve/solver.h"
#include "support/dots_oracle.h"
#include "support/testing.h"

Solver *new_solver(pasti_context *context);

/* Fails, naming the position, unless its margin is this and its variation plays out to it. */
void assert_margin(pasti_context *context, Solver *solver, const Position *position, int margin);

/* Fails unless the position and each of its lines have the margin that exhaustion gives. */
void assert_agrees_with_exhaustion(pasti_context *context, Solver *solver,
                                   const Position *position);

#endif
