/* Reads delimited records, one at a time, from text that has been through text_decode().
 *
 *     Csv csv;
 *     csv_begin(&csv, context, text, CSV_GUESS);
 *     while (csv_next(&csv)) use(csv.line, csv.cells, csv.cell_count);
 *     status = csv_end(&csv);
 *
 * Quoting is RFC 4180's. Beyond that, space around a cell is dropped, a quote inside an unquoted
 * cell is an ordinary character, and records with nothing in any cell are skipped. */
#ifndef TEXT_CSV_H
#define TEXT_CSV_H

#include "text/buffer.h"

enum { CSV_GUESS = 0 };

typedef struct {
    /* The current record. A cell points into the text unless it held a doubled quote, so in general
     * it lasts only until the next record. */
    Span *cells;
    size_t cell_count;
    size_t line; /* where the record begins, from 1 */
    char separator;

    pasti_context *context;
    pasti_status status;
    Span rest;
    size_t next_line, cell_capacity;
    Buffer unescaped;
} Csv;

/* Comma, semicolon or tab, judged by the first rows; 0 where they hold none of the three. */
char csv_guess_separator(Span text);

/* A first line such as "sep=;", which Excel understands, overrides `separator`. */
void csv_begin(Csv *csv, pasti_context *context, Span text, char separator);

/* False at the end, and on a failure. */
bool csv_next(Csv *csv);

/* Frees the reader, and returns its failure if it had one. The message names the line. */
pasti_status csv_end(Csv *csv);

/* Writes a user's text as one cell of a comma-separated file, in a form that no spreadsheet takes
 * for a formula. */
void csv_put_text(Buffer *out, Span text);

#endif
