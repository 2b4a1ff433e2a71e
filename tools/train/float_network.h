/* The network of dots/play/network.h in floating point, with all that training needs kept. */
#ifndef TRAIN_FLOAT_NETWORK_H
#define TRAIN_FLOAT_NETWORK_H

#include "dots/play/model.h"

typedef struct {
    _Alignas(64) float at[WIDTH];
} FloatRow;

/* WIDTH inputs to WIDTH outputs. Adjacent blocks serve adjacent rows of input. */
typedef struct {
    FloatRow from[WIDTH];
} FloatBlock;

typedef MATRICES_OF(FloatBlock) FloatMatrices;
typedef TABLES_OF(FloatRow) FloatTables;

/* Nothing but floats, so that it can be stored and trained as one array. */
typedef struct {
    FloatMatrices matrices;
    FloatTables tables;
} FloatNetwork;

enum { WEIGHTS = sizeof(FloatNetwork) / sizeof(float) };

/* All that one evaluation computes, which is what training needs to go back through it. It must
 * start zeroed, for the ground's rows stay so. */
typedef struct {
    FloatRow junction[LAYERS + 1][MAX_BOXES + 1][2]; /* a state, and the sum of its neighbours' */
    FloatRow whole[STAGES + 1][2];                   /* a state, and the sum that will update it */
    FloatRow head[PANELS];
    FloatRow end[MAX_BOXES + 1], move[MAX_PLANE_MOVES];
    float value_logit, move_logit[MAX_PLANE_MOVES];
} Trace;

/* Junctions are summed on small boards, where counts matter, and averaged on large ones. */
static inline float pooling_scale(int junctions) { return 3.0F / (float)greater(junctions, 24); }

/* One evaluation, of which the results are `value_logit` and `move_logit` in `trace`. */
void float_forward(const FloatNetwork *network, const Features *features, Trace *trace);

/* To and from the stored form. The bytes must be such as model_read() accepts. */
void float_model_read(const uint8_t bytes[MODEL_BYTES], FloatNetwork networks[PHASES]);
void float_model_write(const FloatNetwork networks[PHASES], uint8_t bytes[MODEL_BYTES]);

#endif
