/* Separate chains and loops in constant time, from a few counts: the closed forms of Allcock (arXiv
 * 1811.10747), after Buzzard and Ciere (arXiv 1305.2156), with short chains added. */
#ifndef DOTS_THEORY_TALLY_H
#define DOTS_THEORY_TALLY_H

#include <stdbool.h>
#include <stdint.h>

/* A zeroed Tally is empty. */
typedef struct {
    int64_t ones, twos;           /* the short chains, which the other counts leave out */
    int64_t boxes, chains, loops; /* of the long chains and the loops */
    int64_t threes, four_loops;
} Tally;

/* A negative `count` removes. A loop's length is even and at least 4. */
void tally_add(Tally *tally, bool loop, int64_t length, int64_t count);

/* The exact margin of the player who must open. */
int64_t tally_margin(const Tally *tally);

/* Whether the shortest loop is a best one to open. If not, the shortest chain is. */
bool tally_opens_loop(const Tally *tally);

#endif
