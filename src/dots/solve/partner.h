/* Whoever shares a search from outside the library: a checkpoint, or other processes. */
#ifndef DOTS_SOLVE_PARTNER_H
#define DOTS_SOLVE_PARTNER_H

#include "dots/solve/engine.h"

/* `peers` is 1 where no other process searches, and then the last three functions may be NULL. */
struct Partner {
    unsigned peers, rank;
    uint64_t costly; /* the nodes from which a proof is reported, until `check` raises it */

    /* Before each new root, whose keys have this many views. It may call engine_learn(). */
    pasti_status (*prepare)(Partner *partner, Engine *engine, Job *job, const Position *root,
                            int views);

    /* These three are called by every thread, at the same time. `check` comes a few thousand times
     * a second and when the thread ends its round, and may stop the job. */
    void (*report)(Partner *partner, Worker *worker, const Node *node, Bounds margin,
                   uint64_t nodes);
    void (*check)(Partner *partner, Worker *worker);
    void (*mark)(Partner *partner, Worker *worker, Key key, bool busy);

    /* Around a search that has proved too large to be left to one thread. */
    void (*call_peers)(Partner *partner, Engine *engine, const Graph *graph, int target);
    void (*dismiss_peers)(Partner *partner, Engine *engine);
};

#endif
