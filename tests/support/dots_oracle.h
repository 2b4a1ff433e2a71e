/* The plainest Dots-and-Boxes solver: every subset of the undrawn lines, with no theory. It reads a
 * position's size and lines and shares no code with the library. */
#ifndef TESTS_SUPPORT_DOTS_ORACLE_H
#define TESTS_SUPPORT_DOTS_ORACLE_H

#include "base/random.h"
#include "dots/board/position.h"

enum { ORACLE_MAX_LINES = 24 };

/* The margin, in 2^undrawn steps. `move_margins`, which may be NULL, is filled in by
 * line number. */
int oracle_margin(const Position *position, int move_margins[MAX_LINES]);

/* Random lines until `undrawn` are left, so boxes are often on offer. */
Position random_position(Random *random, Board board, int undrawn);

/* The same as people play: boxes on offer are taken, and third sides avoided while that can be. */
Position random_played_position(Random *random, Board board, int undrawn);

/* The position that a valid text stands for. */
Position position_from(const char *text);

#endif
