/* A plain solver for endgames with too many lines for the exhaustive one. It knows only that a
 * player takes all boxes on offer or all but the last two or four, and shares no code with the
 * library. Its time grows as 2^chains. */
#ifndef TESTS_DOTS_CHAIN_ORACLE_H
#define TESTS_DOTS_CHAIN_ORACLE_H

#include "dots/board/position.h"

/* The position has no box on offer, and at most 128 undrawn lines. */
int chain_oracle_margin(const Position *position);

#endif
