/* The formats, one by one. Text is already decoded. For each:
 *   _recognised  says whether a whole file is in this format;
 *   _split       removes the next game's text from `rest`, without judging it, so that a faulty
 *                game does not hide the others; false when none is left;
 *   _read        reads the text of one game.
 */
#ifndef DOTS_FORMATS_CODECS_H
#define DOTS_FORMATS_CODECS_H

#include "dots/formats/reader.h"
#include "text/buffer.h"

/* A list holds position strings, `moves` and trmph links in any mix, each starting a new line. */
bool list_recognised(Span text);
bool list_split(Span *rest, Span *game);
pasti_status list_read(Reader *reader, Span text);

/* Line names, with any move numbers, separators and comments, into a game already started. */
pasti_status names_read(Reader *reader, Span text);

bool trmph_on_line(Span line);
bool trmph_recognised(Span text);
pasti_status trmph_read(Reader *reader, Span text);

bool diagram_recognised(Span text);
bool diagram_split(Span *rest, Span *game);
pasti_status diagram_read(Reader *reader, Span text);

#endif
