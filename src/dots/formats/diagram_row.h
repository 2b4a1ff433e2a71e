/* One line of text seen as part of a diagram: what each column holds, and what kind of row
 * it is. */
#ifndef DOTS_FORMATS_DIAGRAM_ROW_H
#define DOTS_FORMATS_DIAGRAM_ROW_H

#include "dots/formats/reader.h"

/* Room for the widest board at 12 columns a box, and a margin. */
enum { ROW_WIDTH = 512 };

/* A cell is an ASCII character. The other characters that diagrams use become the ASCII ones that
 * they stand for, or these. A straight piece of box drawing may run through a dot without
 * a mark. */
enum { CELL_RULE_ACROSS = 1, CELL_RULE_DOWN = 2, CELL_JOINT = 3, CELL_OTHER = 4 };

typedef enum {
    ROW_BLANK,
    ROW_COMMENT,
    ROW_DOTS,  /* dots, and lines across */
    ROW_BOXES, /* nothing but lines down, short marks and a label */
    ROW_TEXT
} RowKind;

typedef struct {
    Span text;
    RowKind kind;
    int width;       /* without trailing spaces */
    int first, last; /* in ROW_DOTS, the columns of the first and the last dot */
    char cells[ROW_WIDTH];
} Row;

/* Removes one line from `rest`. False if none is left. */
bool row_take(Span *rest, Row *row);

static inline char row_cell(const Row *row, int column) {
    return (char)(column >= 0 && column < row->width ? row->cells[column] : ' ');
}

bool cell_is_dot(char cell);
bool cell_is_across(char cell);
bool cell_is_down(char cell);

/* A space, or the '~' and ':' that point out a line not yet drawn. */
bool cell_is_empty(char cell);

#endif
