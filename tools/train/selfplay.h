/* Games of the tree search against itself, which label each position that they pass. Near the end
 * the labels are the solver's proofs; earlier they are what the search, and the rest of the game,
 * made of the network's own opinions. */
#ifndef TRAIN_SELFPLAY_H
#define TRAIN_SELFPLAY_H

#include "dots/play/mcts.h"
#include "gradient.h"
#include "starts.h"

typedef struct {
    PlaneGraph graph;
    Labels labels;
    int moves;
    int played; /* the index of its label; negative where the next step says nothing of this one */
    bool moves_again;
} SelfplayStep;

typedef struct {
    Mcts mcts;
    Position position;
    Random random;
    int descents; /* for each move */
    SelfplayStep step[MAX_LINES];
} Selfplay;

/* Plays one game, and returns how many steps it labelled. `mcts.adapter` needs a prover. A game
 * that takes longer than `seconds` is dropped, for a position's difficulty is only an estimate. */
int selfplay_game(Selfplay *selfplay, Start start, double seconds);

#endif
