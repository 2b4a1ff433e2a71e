/* The exact solver, as the tree search calls on it. */
#ifndef DOTS_PLAY_REFEREE_H
#define DOTS_PLAY_REFEREE_H

#include "dots/play/mesh.h"
#include "dots/solve/prove.h"

typedef enum { UNDECIDED, REACHED, MISSED } Verdict;

typedef struct {
    Prover prover;
    bool seated; /* whether it can judge what follows from the position it was last given */
} Referee;

/* Prepares for a position and all that follows from it, unless that is too wide for the solver. A
 * failure is left in the prover. */
void referee_seat(Referee *referee, const Position *position);

/* About log2 of the nodes that the solver needs for one target. Often out by a factor of four. */
float mesh_difficulty(const Mesh *mesh);

/* For a seated referee and a mesh with no price to pay. The first only looks in the table; the
 * second is UNDECIDED only if the job stops. */
Verdict referee_recall(const Referee *referee, const Mesh *mesh);
Verdict referee_decide(Referee *referee, const Mesh *mesh);

#endif
