#include "dots/play/calibration.h"

#include "dots/play/evaluator.h"
#include "dots/play/solver_adapter.h"
#include "dots/theory/long_chain_rule.h"

#include <math.h>

/* Fitted on bench/play/solved_openings.tsv. The first player wins 5x5, and nine tenths of strong
 * games are still won there, so a chance that favours that side is the more often right. */
static const float FIRST_PLAYER = 7, SECOND_PLAYER = 3.25F, EITHER_PLAYER = 5;

/* The powers fade to 1 away from the positions that they were fitted on. */
static float faded(float power, float difficulty) {
    static const float FITTED_DIFFICULTY = 25, FADING = 9;
    float distance = (difficulty - FITTED_DIFFICULTY) / FADING;
    return 1 + (power - 1) * expf(-distance * distance);
}

/* The turns left tell who is the first player: a side's letter does not change a value. */
static Calibration fitted_powers(const Position *position) {
    if (position->board.rows != 5 || position->board.cols != 5)
        return (Calibration){EITHER_PLAYER, EITHER_PLAYER};
    return turns_left(position) % 2 ? (Calibration){FIRST_PLAYER, SECOND_PLAYER}
                                    : (Calibration){SECOND_PLAYER, FIRST_PLAYER};
}

Calibration calibration_for(const Position *position, const PlaneGraph *graph) {
    Calibration powers = fitted_powers(position);
    float difficulty = plane_graph_difficulty(graph);
    return (Calibration){faded(powers.for_mover, difficulty),
                         faded(powers.for_opponent, difficulty)};
}

float calibrated(Calibration calibration, float chance) {
    return sharpened(chance, chance > 0.5F ? calibration.for_mover : calibration.for_opponent);
}
