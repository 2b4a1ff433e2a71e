/* The weights that order moves. They change no result, only the nodes that it takes. Changing
 * any one of them saves no more than a few in a hundred. */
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
    LOOK_AHEAD_FROM = 20 /* edges */
};

#endif
