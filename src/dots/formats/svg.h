/* Boards as SVG, alone or laid out on a page. Lengths are whole pixels. */
#ifndef DOTS_FORMATS_SVG_H
#define DOTS_FORMATS_SVG_H

#include "dots/formats/game.h"
#include "text/buffer.h"

typedef struct {
    int width, height;
} SvgSize;

typedef struct {
    int x, y;                /* the top left corner of all that is drawn */
    int cell;                /* from dot to dot; coordinates are legible from about 30 */
    bool coordinates;        /* row numbers on the left and column letters below */
    const bool *highlighted; /* by line, or NULL; dashed where undrawn, so that it shows in print */
} SvgBoard;

typedef enum { SVG_LEFT, SVG_CENTRE, SVG_RIGHT } SvgAnchor;

/* Opens a white page. `title` is what a screen reader says of it. */
void svg_begin(Buffer *out, SvgSize size, Span title);
void svg_end(Buffer *out);

/* Any bytes, as text and never as markup. `y` is the baseline. */
void svg_put_text(Buffer *out, int x, int y, int size, SvgAnchor anchor, Span text);

/* The room that a board takes, with its margins and any coordinates. */
SvgSize svg_board_size(Board board, const SvgBoard *layout);
void svg_put_board(Buffer *out, const Position *position, const SvgBoard *layout);

/* A page with the game's last position, its last line highlighted, and a caption. */
pasti_status svg_write(pasti_context *context, const Game *game, Buffer *out);

#endif
