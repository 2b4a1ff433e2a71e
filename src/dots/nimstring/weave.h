/* Turns a position with no box on offer into webs, one for each piece, and loose chains. */
#ifndef DOTS_NIMSTRING_WEAVE_H
#define DOTS_NIMSTRING_WEAVE_H

#include "dots/board/position.h"
#include "dots/nimstring/web.h"

enum { NO_PIECE = -1 };

typedef struct {
    Web web;
    unsigned junction_count; /* they are numbered from 0 */
    int box;                 /* any one of them */
} WovenPiece;

/* What drawing a line does, provided that it is not loony. */
typedef struct {
    int16_t piece; /* NO_PIECE where it removes a loose chain */
    Cut cut;
} WovenLine;

typedef struct {
    int piece_count, loose_count;
    WovenPiece pieces[MAX_BOXES];
    WovenLine lines[MAX_LINES];
    int16_t loose_lines[MAX_LINES]; /* one of each loose chain */
} Weave;

/* In linear time. A piece of more than WEB_JUNCTIONS is too large. */
pasti_status weave_position(pasti_context *context, const Position *position, Weave *weave);

#endif
