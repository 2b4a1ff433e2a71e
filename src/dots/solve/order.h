/* The weights that order moves. They change no result, only the nodes that it takes, and were
 * fitted to the node counts of random 5x5 positions. */
#ifndef DOTS_SOLVE_ORDER_H
#define DOTS_SOLVE_ORDER_H

enum {
    BORDER_RANK = 100,
    FOUR_WAY_RANK = 30,
    ONE_BOX_COST = 1,
    TWO_BOX_COST = 2,
    GROUND_COST = 2,
    SEPARATE_COST = 4,
    REPLY_COST = 4,
    LOOK_AHEAD_FROM = 20,
    FAILING_LOOK_AHEAD_FROM = 20
};

#endif
