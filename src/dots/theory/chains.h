/* The chains and loops of any position.
 *
 * Boxes with one or two undrawn sides link up through those sides. A row of them ends at the edge
 * of the board, at a junction (a box with three or four undrawn sides), or in a box on offer:
 *
 *     closed chain      opened chain      opened loop
 *     +---+---+---+     +---+---+---+     +---+---+---+---+
 *                       |                 |               |
 *     +---+---+---+     +---+---+---+     +---+---+---+---+
 *
 * A row with a box on offer at both ends counts as a loop however it arose, because it plays as
 * one. A ring through a junction is a chain with both ends at that junction. */
#ifndef DOTS_THEORY_CHAINS_H
#define DOTS_THEORY_CHAINS_H

#include "dots/board/position.h"

enum {
    LONG_CHAIN = 3,  /* the fewest boxes in a long chain */
    CHAIN_PRICE = 2, /* the boxes given up by declining the end of a chain */
    LOOP_PRICE = 4,
    NO_CHAIN = -1
};

typedef struct {
    bool loop;
    bool opened;   /* its first box is on offer, and in a loop its last box too */
    int length;    /* in boxes */
    int lines;     /* undrawn: length + 1 in a closed chain, length - 1 in an opened loop, else
                      length */
    int ends[2];   /* the junction before the first box and after the last, or OUTSIDE for none */
    int first_box; /* where its boxes and lines start in the lists of its Chains */
    int first_line;
} Chain;

typedef struct {
    int count;
    Chain chain[MAX_BOXES];
    int16_t chain_of[MAX_BOXES]; /* NO_CHAIN for junctions and finished boxes */
    int16_t boxes[MAX_BOXES], lines[MAX_LINES];
} Chains;

/* In linear time. Chains come in the order of their lowest box. */
void chains_find(const Position *position, Chains *chains);

/* Boxes and lines run along the chain, from the opened end if there is one. */
static inline int chain_box(const Chains *chains, const Chain *chain, int index) {
    return chains->boxes[chain->first_box + index];
}
static inline int chain_line(const Chains *chains, const Chain *chain, int index) {
    return chains->lines[chain->first_line + index];
}

static inline bool chain_attached(const Chain *chain) {
    return chain->ends[0] != OUTSIDE || chain->ends[1] != OUTSIDE;
}
static inline bool chain_is_long(const Chain *chain) {
    return !chain->loop && chain->length >= LONG_CHAIN;
}

/* The line to open a closed chain or loop with: in a 2-chain, the middle one. */
static inline int chain_opening_line(const Chains *chains, const Chain *chain) {
    return chain_line(chains, chain, chain->length == 2);
}

/* The chain that an undrawn line belongs to, or NULL. */
const Chain *chain_of_line(const Chains *chains, Board board, int line);

#endif
