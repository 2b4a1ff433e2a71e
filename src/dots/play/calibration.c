#include "dots/play/calibration.h"

#include "dots/play/evaluator.h"
#include "dots/play/solver_adapter.h"
#include "dots/theory/long_chain_rule.h"

#include <math.h>

/* Fitted on bench/play/solved_openings.tsv. The first player wins 5x5, and nine tenths of strong
 * games are still won there, so a chance that favours that side is the more often right. */
static const Calibration FIRST_TO_MOVE = {.lean = 1.15F, .for_mover = 6.5F, .for_opponent = 3.25F};
static const Calibration SECOND_TO_MOVE = {.lean = 1, .for_mover = 4, .for_opponent = 4.5F};

/* Fitted on bench/play/solved_other_boards.tsv. The search errs more on a larger board. */
static const Calibration SMALLER_BOARDS = {.lean = 1, .for_mover = 4.5F, .for_opponent = 4.5F};
static const Calibration LARGER_BOARDS = {.lean = 1, .for_mover = 3, .for_opponent = 3};

/* Each figure fades to 1 away from the positions that it was fitted on. */
static float faded(float figure, float difficulty) {
    static const float FITTED_DIFFICULTY = 25, FADING = 9;
    float distance = (difficulty - FITTED_DIFFICULTY) / FADING;
    return 1 + (figure - 1) * expf(-distance * distance);
}

/* The turns left tell who is the first player: a side's letter does not change a value. */
static Calibration fitted_for(const Position *position) {
    Board board = position->board;
    if (board.rows != 5 || board.cols != 5)
        return board_boxes(board) < 5 * 5 ? SMALLER_BOARDS : LARGER_BOARDS;
    return turns_left(position) % 2 ? FIRST_TO_MOVE : SECOND_TO_MOVE;
}

Calibration calibration_for(const Position *position, const PlaneGraph *graph) {
    Calibration fitted = fitted_for(position);
    float difficulty = plane_graph_difficulty(graph);
    return (Calibration){faded(fitted.lean, difficulty), faded(fitted.for_mover, difficulty),
                         faded(fitted.for_opponent, difficulty)};
}

float calibrated(Calibration calibration, float chance) {
    /* In doubles, or a chance just under 1 would round to a certainty. */
    double win = (double)calibration.lean * (double)chance;
    float leaned = (float)(win / (win + (1 - (double)chance)));
    return sharpened(leaned, leaned > 0.5F ? calibration.for_mover : calibration.for_opponent);
}
