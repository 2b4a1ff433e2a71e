/* What one line of a diagram's title or caption says about the position. */
#ifndef DOTS_FORMATS_DIAGRAM_CAPTION_H
#define DOTS_FORMATS_DIAGRAM_CAPTION_H

#include "dots/formats/reader.h"

/* "B to move", "B's turn", "to play: B" and the like anywhere, or Wilson's "0 RAM DISK B". */
bool caption_side(Span line, Side *side);

/* Takes the score from our own heading, which may count boxes that have no letter. Where the
 * letters contradict it, the diagram was edited, and they stand. */
pasti_status caption_score(pasti_context *context, Span line, Position *position);

#endif
