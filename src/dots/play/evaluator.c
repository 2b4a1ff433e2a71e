#include "dots/play/evaluator.h"

#include "dots/play/solver_adapter.h"

#include <math.h>

static float chance_of(float logit) { return DOUBT + (1 - 2 * DOUBT) / (1 + expf(-logit)); }

float evaluate_moves(Evaluator *evaluator, const PlaneGraph *graph, const PlaneMove *moves,
                     int count, float *chances) {
    features_find(graph, moves, count, &evaluator->features);
    Networks networks = evaluator->networks;
    networks.forward(&networks.model->phase[phase_of(graph)], &evaluator->features,
                     &evaluator->evaluation);
    for (int index = 0; index < count; index++)
        chances[index] = chance_of(evaluator->evaluation.move_logit[index]);
    return chance_of(evaluator->evaluation.value_logit);
}

void evaluate(Evaluator *evaluator, const PlaneGraph *graph, Leaf *leaf) {
    leaf->count = plane_graph_moves(graph, leaf->moves);
    leaf->guess = leaf->guesses[0] = leaf->guesses[1] = 0.5F;
    leaf->difficulty = graph->price > 0 ? INFINITY : plane_graph_difficulty(graph);
    if (graph->price == 0 && leaf->count > 0)
        leaf->guess = evaluate_moves(evaluator, graph, leaf->moves, leaf->count, leaf->guesses);
}

float sharpened(float chance, float power) {
    return chance <= 0 || chance >= 1 ? chance : chance_of(power * logf(chance / (1 - chance)));
}
