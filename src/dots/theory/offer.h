/* What the side to move can take, and what it would cost to decline.
 *
 * All boxes on offer are free to take, except the last two of one chain or, where only loops are
 * open, the last four of one loop. Those may be taken or declined, and one of the two is best. */
#ifndef DOTS_THEORY_OFFER_H
#define DOTS_THEORY_OFFER_H

#include "dots/theory/chains.h"

typedef struct {
    int boxes;        /* all that can be taken this turn */
    int price;        /* CHAIN_PRICE or LOOP_PRICE in a loony position, else 0 */
    int free_line;    /* takes a box and loses nothing; NO_LINE once only `price` boxes are left */
    int take_line;    /* once free_line is NO_LINE: takes the first of the boxes left, */
    int decline_line; /* and double-deals them. Both are NO_LINE where `price` is 0 */
} Offer;

/* In linear time. */
Offer offer_find(const Position *position);

/* Takes everything on offer for the side to move, and returns how many boxes that was. */
int offer_take_all(Position *position);

#endif
