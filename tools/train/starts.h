/* Where the training games begin. */
#ifndef TRAIN_STARTS_H
#define TRAIN_STARTS_H

#include "base/random.h"
#include "dots/play/model.h"

typedef struct {
    Position position; /* with nothing on offer */
    int first_links;   /* with more links than these, a move is neither searched nor labelled */
    bool to_the_end;   /* whether positions that the player solves at sight are labelled too */
} Start;

/* On a board of this class. The labels most often begin shortly before games are decided. */
Start random_start(Random *random, BoardClass boards);

#endif
