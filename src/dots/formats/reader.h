/* What every format's reader shares: a game under construction, and ways to scan text. */
#ifndef DOTS_FORMATS_READER_H
#define DOTS_FORMATS_READER_H

#include "dots/formats/game.h"

typedef struct {
    pasti_context *context;
    Format asked; /* PASTI_DOTS_FORMAT_ANY unless the user named one */
    Game *game;
    Position now;   /* after the lines read so far */
    const char *at; /* where in the text a failure lies; readers keep it up to date */
} Reader;

void reader_start(Reader *reader, const Position *start);
void reader_start_empty(Reader *reader, Board board);

/* Adds a line, which the record spells as `written`, unless it is already drawn. */
pasti_status reader_play(Reader *reader, int line, Span written);

/* The same for a spot of the doubled grid, which may be off the board. */
pasti_status reader_play_spot(Reader *reader, Spot spot, Span written);

/* The same for a record that says whose move it is, and calls the sides by `colours`. */
pasti_status reader_play_as(Reader *reader, Side side, const char *const colours[2], Spot spot,
                            Span written);

/* Refuses what stands where a move should, showing it up to the end of its line. */
pasti_status reader_refuse_move(Reader *reader, Span text, const char *example);

/* Puts the number of the move being read before the message of a failure. */
pasti_status reader_blame_move(Reader *reader, pasti_status status);

/* Drops any of the characters in `set` from the front of `rest`. */
void skip_any(Span *rest, const char *set);
void skip_spaces(Span *rest);

/* Drops everything up to the end of the line, but not the line break. */
void skip_line(Span *rest);

/* Drops everything up to the end of the first `word`, in either case. False if there is none. */
bool skip_past(Span *rest, const char *word);

/* A line without the spaces around it, and the '>' and quotation marks that it may be quoted by. */
Span unquoted(Span line);

static inline bool starts_with(Span text, const char *word) { return span_take(&text, word); }
static inline bool contains(Span text, const char *word) { return skip_past(&text, word); }

/* The first character, or '\0' where there is none. */
static inline char peek(Span text) { return (char)(text.length > 0 ? text.text[0] : '\0'); }

/* The part of `whole` that comes before `rest`, which lies within it. */
static inline Span span_before(Span whole, Span rest) {
    return span_first(whole, (size_t)(rest.text - whole.text));
}

#endif
