/* The latest labelled positions, from which batches are drawn. */
#ifndef TRAIN_REPLAY_H
#define TRAIN_REPLAY_H

#include "gradient.h"

enum { REPLAY_SIZE = 1 << 17 };

/* Starts zeroed. */
typedef struct {
    uint64_t added;
    struct ReplaySample *sample[REPLAY_SIZE];
} Replay;

/* False when out of memory. */
bool replay_add(Replay *replay, const PlaneGraph *graph, int moves, const Labels *labels);

/* From the newer half of all that were ever added, for the older labels are the worse. */
void replay_draw(const Replay *replay, Random *random, Features *features, Labels *labels);

void replay_free(Replay *replay);

#endif
