/* Builds positions by erasing lines from a finished board, for shapes that random play seldom
 * makes. */
#ifndef TESTS_DOTS_CARVING_H
#define TESTS_DOTS_CARVING_H

#include "base/random.h"
#include "dots/board/position.h"

Position finished_board(Board board);

/* Erases a random walk of at least `boxes` finished boxes, where it finds one. Each end is the
 * border or an open box, perhaps one of its own, so nothing is put on offer. */
void carve_walk(Random *random, Position *position, int boxes);

/* A 32x8 board with a random tangle in one corner, and room for chains and loops that touch
 * nothing. */
typedef struct {
    Position position;
    int chain_rows, loop_rows, one_chains; /* used so far */
} Workbench;

Workbench workbench_with_tangle(Random *random, int most_lines);

/* These return a line that opens it, which for a 2-chain is the middle one. */
int add_chain(Workbench *bench, int length);
int add_loop(Workbench *bench, int length);

#endif
