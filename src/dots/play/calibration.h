/* A search takes means over good and bad moves, and the network learned from such searches, so the
 * chances of both lie too near to a half. For a chance under best play, their odds are raised to a
 * power. */
#ifndef DOTS_PLAY_CALIBRATION_H
#define DOTS_PLAY_CALIBRATION_H

#include "dots/play/plane_graph.h"

typedef struct {
    float lean;                    /* multiplies the mover's odds first; under 2 */
    float for_mover, for_opponent; /* the power, by whom the odds then favour */
} Calibration;

/* `graph` is the position's. */
Calibration calibration_for(const Position *position, const PlaneGraph *graph);

/* It keeps chances in order. Only 0 and 1 give 0 and 1. */
float calibrated(Calibration calibration, float chance);

#endif
