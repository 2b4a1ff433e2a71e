/* A model is the networks for one class of boards. One this small cannot be expert at everything,
 * and a choice among several costs no time, so each phase of the game has its own.
 *
 * It is stored in little-endian 16-bit words:
 *
 *     | "pastinet": 4 | version: 1 | rows: 1 | the members of each Network in order, in 2048ths |
 *
 * A block has a row of outputs for each input. The version changes whenever the features, the
 * layers or the phases do, and the number of rows gives the width. */
#ifndef DOTS_PLAY_MODEL_H
#define DOTS_PLAY_MODEL_H

#include "dots/play/network.h"

enum { PHASES = 3 };

typedef struct {
    Network phase[PHASES];
} Model;

/* By the links that are left, so the last phase of a game is 0. */
static inline int phase_of(const PlaneGraph *graph) {
    return (graph->count > 27) + (graph->count > 37);
}

/* With the same links left, a large board has more components and longer chains. */
typedef enum { SMALL_BOARDS, LARGE_BOARDS } BoardClass;

static inline BoardClass class_of(Board board) {
    return board_boxes(board) > 30 ? LARGE_BOARDS : SMALL_BOARDS;
}

enum { MODEL_VERSION = 2, MODEL_HEADER = 12, MODEL_BYTES = MODEL_HEADER + sizeof(Model) };

extern const uint8_t MODEL_HEADER_BYTES[MODEL_HEADER];

/* Refuses bytes that are not a model of this version and width. */
pasti_status model_read(pasti_context *context, const uint8_t *bytes, size_t size, Model *model);
pasti_status model_read_built_in(pasti_context *context, BoardClass boards, Model *model);

#endif
