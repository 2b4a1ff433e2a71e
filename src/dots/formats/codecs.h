/* The formats, one by one. Text is already decoded. For each:
 *   _recognised  says whether a whole file is in this format;
 *   _split       removes the next game's text from `rest`, without judging it, so that a faulty
 *                game does not hide the others; false when none is left;
 *   _read        reads the text of one game;
 *   _write       writes a game, or nothing if the format cannot hold it. Other people's records are
 *                given only games that start from the empty board.
 */
#ifndef DOTS_FORMATS_CODECS_H
#define DOTS_FORMATS_CODECS_H

#include "dots/formats/reader.h"
#include "text/buffer.h"

/* A list holds position strings, `moves` and trmph links in any mix, each starting a new line. */
bool list_recognised(Span text);
bool list_split(Span *rest, Span *game);
pasti_status list_read(Reader *reader, Span text);
pasti_status position_write(pasti_context *context, const Game *game, Buffer *out);
pasti_status moves_write(pasti_context *context, const Game *game, Buffer *out);

/* Line names, with any move numbers, separators and comments, into a game already started. */
pasti_status names_read(Reader *reader, Span text);

bool trmph_on_line(Span line);
bool trmph_recognised(Span text);
pasti_status trmph_read(Reader *reader, Span text);
pasti_status trmph_write(pasti_context *context, const Game *game, Buffer *out);

bool diagram_recognised(Span text);
bool diagram_split(Span *rest, Span *game);
pasti_status diagram_read(Reader *reader, Span text);
pasti_status diagram_write(pasti_context *context, const Game *game, Buffer *out);

bool golem_recognised(Span text);
bool golem_split(Span *rest, Span *game);
pasti_status golem_read(Reader *reader, Span text);
pasti_status golem_write(pasti_context *context, const Game *game, Buffer *out);

bool ccgc_recognised(Span text);
bool ccgc_split(Span *rest, Span *game);
pasti_status ccgc_read(Reader *reader, Span text);
pasti_status ccgc_write(pasti_context *context, const Game *game, Buffer *out);

/* The .dbl files of Dabble and of KSquares, which look alike. */
bool dbl_recognised(Span text);
bool dbl_split(Span *rest, Span *game);
pasti_status dbl_read(Reader *reader, Span text);
pasti_status dabble_write(pasti_context *context, const Game *game, Buffer *out);
pasti_status ksquares_write(pasti_context *context, const Game *game, Buffer *out);

static inline pasti_status require_square(pasti_context *context, Board board, const char *format) {
    if (board.rows == board.cols) return PASTI_OK;
    return BAD_INPUT(context, "%s holds only square boards, not %dx%d; write it as moves", format,
                     board.rows, board.cols);
}

#endif
