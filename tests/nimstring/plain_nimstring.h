/* Two plain ways to value Nimstring. They read a position's size and lines and share no code with
 * the library. */
#ifndef TESTS_NIMSTRING_PLAIN_NIMSTRING_H
#define TESTS_NIMSTRING_PLAIN_NIMSTRING_H

#include "dots/board/position.h"

enum { PLAIN_LOONY = -1 };

/* From the rules alone: plays every subset of at most 24 undrawn lines beside every Nim heap. The
 * nimber is the heap with which the mover loses. `wins` is filled in by line number. */
int exhaustive_nimber(const Position *position, bool wins[MAX_LINES]);

/* The method of the books, for at most 64 undrawn lines: takes what is on offer, splits the rest
 * into regions, and values each once, by the mex of all its options. `wins` may be NULL. */
int textbook_nimber(const Position *position, bool wins[MAX_LINES]);

#endif
