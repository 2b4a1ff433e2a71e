#include "dots/solve/control.h"

#include "dots/theory/chains.h"
#include "dots/theory/tally.h"

static int separate_margin(const Separate *separate) {
    Tally tally = {.ones = separate->one, .twos = separate->two};
    tally_add(&tally, false, 3, separate->threes);
    tally_add(&tally, true, 4, separate->four_loops);
    tally_add(&tally, true, 6, separate->six_loops);
    if (separate->chain) tally_add(&tally, false, separate->chain, 1);
    if (separate->loop) tally_add(&tally, true, separate->loop, 1);
    return (int)tally_margin(&tally);
}

/* At least as many loops as play can still cut loose. They are cycles that share no junction, so a
 * connected group has no more of them than independent cycles, and each uses a ring or two
 * junctions. */
static int most_loops(const Graph *graph) {
    int loops = 0;
    for (uint64_t unseen = graph->edges & ~graph->grounded; unseen;) {
        uint64_t junctions = 0, ringed = 0, group = 0;
        for (uint64_t next = bit(bits_first(unseen)); next; next &= unseen & ~group) {
            int number = bits_first(next);
            Edge edge = graph->edge[number];
            group |= bit(number);
            junctions |= bit(edge.from) | bit(edge.to);
            ringed |= bit(edge.from) & bit(edge.to);
            next |= graph->touching[edge.from] | graph->touching[edge.to];
        }
        unseen &= ~group;
        loops += lesser(bits_count(group) - bits_count(junctions) + 1,
                        (bits_count(junctions) + bits_count(ringed)) / 2);
    }
    return loops;
}

/* Where every move is loony it stays so, and the opponent may keep control to the end. That costs
 * twice the price of each chain and loop opened but the last. Each chain opened lowers edges less
 * junctions by one, so their number does not depend on the play. */
Bounds control_bounds(const Graph *graph) {
    const Separate *separate = &graph->separate;
    if (!graph->edges) {
        int margin = separate_margin(separate);
        return (Bounds){margin, margin};
    }
    if (separate->one || separate->two) return (Bounds){-graph->boxes, graph->boxes};
    int chains = bits_count(graph->edges) - bits_count(graph->three_way | graph->four_way) +
                 separate->threes + (separate->chain > 0);
    int loops =
        most_loops(graph) + separate->four_loops + separate->six_loops + (separate->loop > 0);
    int kept = graph->boxes - 2 * CHAIN_PRICE * (chains - 1) - 2 * LOOP_PRICE * loops;
    return (Bounds){-graph->boxes, -greater(kept, graph->boxes & 1)};
}
