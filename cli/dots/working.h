/* The tutor's prose and its table, in the terminal. */
#ifndef CLI_DOTS_WORKING_H
#define CLI_DOTS_WORKING_H

#include "command.h"
#include "dots/theory/table.h"

/* Wraps each line of ASCII text to 80 columns, with a blank line between them. */
void put_paragraphs(Buffer *out, const char *text);

typedef struct {
    const TableRow *rows;
    size_t count;
    Side first_opener;
    const int *lines; /* that open the rows, on `board`; NULL where there is no board */
    Board board;
    const int *lead_in; /* the lines that come before the first row */
    int lead_in_length;
} Working;

/* The order of opening, then the table from the last row back. Very many rows are cut short. */
void put_working(Invocation *call, const Working *working);

#endif
