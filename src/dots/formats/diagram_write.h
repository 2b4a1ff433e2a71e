/* Writes a board as text, with its coordinates and anything that a front end wants to point out. */
#ifndef DOTS_FORMATS_DIAGRAM_WRITE_H
#define DOTS_FORMATS_DIAGRAM_WRITE_H

#include "dots/board/position.h"
#include "text/buffer.h"

enum { LONGEST_LINE_LABEL = 4, LONGEST_BOX_MARK = 3 };

/* Each `ink` is an escape sequence that starts a colour, or NULL for none. */
typedef struct {
    const char *text; /* ASCII, or NULL */
    const char *ink;
} Inked;

typedef struct {
    Inked labels[MAX_LINES]; /* the text shows on undrawn lines only; the ink on any */
    Inked marks[MAX_BOXES];  /* in place of the owner */
    bool highlighted[MAX_LINES];
    const char *axis_ink, *owner_inks[2];
    const char *plain; /* the sequence that ends a colour */
} Decoration;

/* "5x5 boxes (6x6 dots), score 3-2, B to move" and a newline. */
void diagram_put_heading(Buffer *out, const Position *position);

/* Without labels and marks, the heading and the board read back as the same position. */
void diagram_put_board(Buffer *out, const Position *position, const Decoration *decoration);

#endif
