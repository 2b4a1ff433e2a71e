/* Reads a graph file's rows, each a move or a lone node, from text that has been decoded. */
#ifndef GRUNDY_GRAPH_ROWS_H
#define GRUNDY_GRAPH_ROWS_H

#include "grundy/graph/layout.h"
#include "text/csv.h"

typedef struct {
    /* The current row. */
    Span names[2];
    size_t name_count, line;
    bool lasting; /* whether the names outlive the next row */
    /* Whether it is a lone name that would be a move under another separator. */
    bool doubtful;

    pasti_context *context;
    pasti_status status;
    Layout layout;
    Span text, rest;
    Csv csv;
} Rows;

void rows_begin(Rows *rows, pasti_context *context, Span text, Layout layout);

/* False at the end, and on a failure. */
bool rows_next(Rows *rows);

/* From 0 to 1. */
double rows_progress(const Rows *rows);

/* Frees the reader, and returns its failure if it had one. The message names the line. */
pasti_status rows_end(Rows *rows);

/* Whether the name holds something that separates names in other layouts. */
bool holds_other_separator(Layout layout, Span name);

#endif
