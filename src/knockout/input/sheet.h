/* A roster's cells, held whole so that its columns can be judged before any is read. */
#ifndef KNOCKOUT_SHEET_H
#define KNOCKOUT_SHEET_H

#include "text/buffer.h"

typedef struct {
    size_t line;
    size_t first_cell, cell_count;
} SheetRow;

/* Blank rows and comments are left out. A zeroed Sheet is empty. */
typedef struct {
    SheetRow *rows;
    size_t row_count;
    size_t width; /* up to the last column in which any row has something */
    char separator;
    Buffer text, ends; /* the cells end to end, and where each ends, as size_t */
} Sheet;

/* `text` has been through text_decode(). Call sheet_free() either way. */
pasti_status sheet_read(pasti_context *context, Span text, Sheet *sheet);
void sheet_free(Sheet *sheet);

/* Empty past the end of the row. */
Span sheet_cell(const Sheet *sheet, size_t row, size_t column);

#endif
