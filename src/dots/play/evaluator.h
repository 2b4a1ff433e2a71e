/* The network's opinion of a graph, as chances. */
#ifndef DOTS_PLAY_EVALUATOR_H
#define DOTS_PLAY_EVALUATOR_H

#include "dots/play/model.h"

typedef struct {
    const Model *model;
    Forward *forward;
} Networks;

/* For one thread. Large, and it must start zeroed and aligned: see pages_allocate_sparse(). */
typedef struct {
    Networks networks;
    Features features;
    Evaluation evaluation;
} Evaluator;

/* Only a proof makes a chance 0 or 1. Any other is at least this far from both. */
static const float DOUBT = 1e-4F;

static inline float in_doubt(float chance) {
    return chance < DOUBT ? DOUBT : chance > 1 - DOUBT ? 1 - DOUBT : chance;
}

/* What a new node is made from. A guess is the network's chance of reaching the target. */
typedef struct {
    float guess, difficulty;
    int count;
    PlaneMove moves[MAX_PLANE_MOVES];
    float guesses[MAX_PLANE_MOVES]; /* after each of `moves` */
} Leaf;

/* The network has no opinion of a choice between taking and declining, so there each guess is a
 * half and the difficulty is infinite. */
void evaluate(Evaluator *evaluator, const PlaneGraph *graph, Leaf *leaf);

/* For a graph with no price to pay and its moves: fills in their guesses, and returns its own. */
float evaluate_moves(Evaluator *evaluator, const PlaneGraph *graph, const PlaneMove *moves,
                     int count, float *chances);

/* Raises the odds to a power. Only 0 and 1 give 0 and 1. */
float sharpened(float chance, float power);

#endif
