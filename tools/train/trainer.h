/* Trains a model by self-play, on every thread. A game passes through all the phases, and teaches
 * the network of each. */
#ifndef TRAIN_TRAINER_H
#define TRAIN_TRAINER_H

#include "base/job.h"
#include "optimiser.h"

#include <stdio.h>

/* All that a later run needs to go on. */
typedef struct {
    FloatNetwork network[PHASES];
    /* Of each network's recent weights. It has less of their noise, so it is the model: it plays
     * the games, and is saved. */
    FloatNetwork average[PHASES];
    Optimiser optimiser[PHASES];
    uint64_t positions; /* labelled so far */
} Learner;

/* A line that names the version, then the Learner as it lies in memory. */
bool learner_write(const Learner *learner, FILE *file);
pasti_status learner_read(pasti_context *context, FILE *file, Learner *learner);

typedef struct {
    BoardClass boards;
    int descents; /* of the tree search, for each move of a game */
    double reuse; /* how often a position is learned from, on average */
} Recipe;

typedef struct Trainer Trainer;

/* `learner` and `job` must outlive it. Free it after a failure too. */
pasti_status trainer_new(Job *job, Learner *learner, Recipe recipe, Trainer **result);
void trainer_free(Trainer *trainer);

/* Plays games with the model as it is, then learns from them and from earlier ones. `errors` are
 * set to the mean squared error of the values that each network learned from. */
pasti_status trainer_round(Trainer *trainer, float rate, double errors[PHASES]);

#endif
