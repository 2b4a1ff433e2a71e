/* The tree search answers for one target. This picks the targets, and makes a move and a margin of
 * the answers. */
#ifndef DOTS_PLAY_LADDER_H
#define DOTS_PLAY_LADDER_H

#include "dots/play/explore.h"
#include "pasti/dots/play.h"

typedef enum {
    AIM_TO_WIN,    /* the game, counting the score; then by as much as is safe */
    AIM_TO_MEASURE /* the margin, whoever it favours */
} Aim;

/* The nodes that must be free for a search to go on. An answer at first sight needs 32. */
enum { LADDER_ROOM = 128 };

/* Searches until the margin is proven or the referee's job stops; a job that has already stopped
 * gets the network's first sight. `mesh` is the position's, less the `taken` boxes. `best` is
 * NO_LINE where only short chains that cancel are left. */
pasti_dots_choice ladder_climb(Explorer *explorer, const Position *position, Mesh *mesh, int taken,
                               Aim aim);

#endif
