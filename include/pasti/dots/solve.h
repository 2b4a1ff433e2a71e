/* Exact values of Dots-and-Boxes positions.
 *
 * A margin is the boxes still open that the side to move takes, less those the opponent takes, with
 * best play. A move's margin is for the same side, and includes the boxes that the move takes. */
#ifndef PASTI_DOTS_SOLVE_H
#define PASTI_DOTS_SOLVE_H

#include "position.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Keeps what it has proven, so related positions are best solved with one solver. Its table starts
 * small and grows with the work, up to the context's memory limit. */
typedef struct pasti_dots_solver pasti_dots_solver;

typedef enum pasti_dots_goal {
    PASTI_DOTS_FIND_MARGIN = 0,   /* the margin, and a best line of play to the end of the game */
    PASTI_DOTS_FIND_RESULT = 1,   /* only who wins, counting the score so far, and by which move */
    PASTI_DOTS_FIND_ALL_MOVES = 2 /* as FIND_MARGIN, and the margin of every undrawn line */
} pasti_dots_goal;

/* For the side to move, counting the score so far. */
typedef enum pasti_dots_result {
    PASTI_DOTS_UNPROVEN = 0,
    PASTI_DOTS_WIN = 1,
    PASTI_DOTS_TIE = 2,
    PASTI_DOTS_LOSS = 3
} pasti_dots_result;

/* What is proven of a margin: low <= margin <= high. It is exact where they are equal. */
typedef struct pasti_dots_bounds {
    int low, high;
} pasti_dots_bounds;

typedef struct pasti_dots_solution {
    pasti_dots_bounds margin;
    pasti_dots_result result;
    int best; /* a line that reaches margin.low; PASTI_DOTS_NO_LINE once the game is over */
    const int *variation; /* starts with `best`; reaches the end unless a limit cut it short */
    int variation_length;
    const pasti_dots_bounds *moves; /* by line number, for undrawn lines; NULL unless asked for */
    uint64_t nodes;                 /* positions expanded */
    double seconds;
} pasti_dots_solution;

PASTI_API pasti_status pasti_dots_solver_new(pasti_context *context, pasti_dots_solver **solver);
PASTI_API void pasti_dots_solver_free(pasti_dots_solver *solver);

/* Time grows with the play left and not with the board: about fivefold for every two more lines
 * that are not yet in chains. With PASTI_OUT_OF_TIME and PASTI_CANCELLED there is still a solution,
 * which holds what was proven by then. */
PASTI_API pasti_status pasti_dots_solve(pasti_context *context, pasti_dots_solver *solver,
                                        const pasti_dots_position *position, pasti_dots_goal goal,
                                        pasti_dots_solution **solution);
PASTI_API void pasti_dots_solution_free(pasti_dots_solution *solution);

#ifdef __cplusplus
}
#endif
#endif
