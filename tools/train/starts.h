/* Where the training games begin. */
#ifndef TRAIN_STARTS_H
#define TRAIN_STARTS_H

#include "base/random.h"
#include "dots/play/model.h"

typedef struct {
    Position position; /* of random safe lines */
    int first_links;   /* with more links than these, a move is neither searched nor labelled */
} Start;

/* On a board of this class. The labels most often begin shortly before games are decided. */
Start random_start(Random *random, BoardClass boards);

#endif
