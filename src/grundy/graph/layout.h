/* Works out how a graph file is laid out. Names may hold spaces or commas, so no one line settles
 * it: "1,2 0,2" is a move between two positions, and "New York,Boston" between two cities. */
#ifndef GRUNDY_GRAPH_LAYOUT_H
#define GRUNDY_GRAPH_LAYOUT_H

#include "base/context.h"
#include "text/span.h"

enum { WHITE_SPACE = ' ' };

typedef struct {
    char separator;     /* WHITE_SPACE, or a CSV file's */
    size_t header_line; /* 0 for none; any lines above it are titles */
    size_t from_column, to_column;
} Layout;

Layout layout_of(pasti_context *context, Span text);

/* Removes the next word of a line, which quotes may hold together. False at the end of the line,
 * which a '#' that starts a word also marks. */
bool take_name(Span *line, Span *name);

/* Whether the word only joins two names. */
static inline bool is_arrow(Span word) {
    return span_is(word, "->") || span_is(word, "=>") || span_is(word, "→");
}

#endif
