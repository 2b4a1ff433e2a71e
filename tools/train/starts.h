/* Where the training games begin. */
#ifndef TRAIN_STARTS_H
#define TRAIN_STARTS_H

#include "base/random.h"
#include "dots/board/position.h"

/* A random board with random safe lines, most often stopped between `reach` / 2 and `reach` lines
 * before they would run out. A share `openings` of the games start further back, up to the first
 * move. It has at most `most_links` safe lines and attached chains. */
Position random_start(Random *random, int reach, double openings, int most_links);

#endif
