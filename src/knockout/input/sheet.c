#include "knockout/input/sheet.h"

#include "knockout/input/chance.h"
#include "pasti/knockout.h"
#include "text/csv.h"

#include <stdlib.h>
#include <string.h>

/* Room for titles, a header and totals as well as the players. */
enum { MAX_ROWS = PASTI_KNOCKOUT_MAX_PLAYERS + 100 };

/* The most that a spreadsheet holds. */
enum { MAX_COLUMNS = 16384 };

void sheet_free(Sheet *sheet) {
    free(sheet->rows);
    buffer_free(&sheet->text);
    buffer_free(&sheet->ends);
    *sheet = (Sheet){0};
}

static size_t cell_end(const Sheet *sheet, size_t cell) {
    size_t end;
    memcpy(&end, sheet->ends.text + cell * sizeof end, sizeof end);
    return end;
}

Span sheet_cell(const Sheet *sheet, size_t row, size_t column) {
    if (column >= sheet->rows[row].cell_count) return span_of("");
    size_t cell = sheet->rows[row].first_cell + column,
           start = cell > 0 ? cell_end(sheet, cell - 1) : 0;
    return (Span){sheet->text.text + start, cell_end(sheet, cell) - start};
}

/* A spreadsheet keeps a cell as text with an apostrophe before it, or as ="text". */
static Span without_text_mark(Span cell) {
    Span rest = cell;
    if (span_take(&rest, "=\"") && rest.length > 0 && rest.text[rest.length - 1] == '"')
        return span_first(rest, rest.length - 1);
    rest = cell;
    if (!span_take(&rest, "'") || rest.length == 0) return cell;
    return strchr("=+-@", rest.text[0]) || look_of(rest) != LOOKS_LIKE_TEXT ? rest : cell;
}

static void add_cell(Sheet *sheet, Span cell) {
    SheetRow *row = &sheet->rows[sheet->row_count - 1];
    buffer_add(&sheet->text, without_text_mark(cell));
    buffer_add(&sheet->ends, (Span){(const char *)&sheet->text.length, sizeof sheet->text.length});
    row->cell_count++;
    if (cell.length > 0 && row->cell_count > sheet->width) sheet->width = row->cell_count;
}

/* A typed line has no separator: "Mary Jo 0.4 0.9" is a name and then a cell for each number. */
static void add_typed_cells(Sheet *sheet, Span line) {
    Span rest = line, word, name = span_first(line, 0);
    while (span_take_word(&rest, &word))
        if (look_of(word) == LOOKS_LIKE_TEXT) name.length = line.length - rest.length;
    if (name.length > 0) add_cell(sheet, name);
    rest = span_after(line, name.length);
    while (span_take_word(&rest, &word)) add_cell(sheet, word);
}

/* "# like this", or the fence round pasted text. */
static bool is_comment(const Csv *csv) {
    Span first = csv->cells[0];
    if (span_take(&first, "```")) return true;
    if (!span_take(&first, "#") || first.length == 0 || first.text[0] != ' ') return false;
    return csv->cell_count == 1 || csv->cells[1].length == 0;
}

static pasti_status add_row(pasti_context *context, Sheet *sheet, const Csv *csv, bool typed) {
    if (sheet->row_count == MAX_ROWS)
        return TOO_LARGE(context, "the limit is %d players; make the line shorter",
                         PASTI_KNOCKOUT_MAX_PLAYERS);
    sheet->rows[sheet->row_count++] = (SheetRow){csv->line, sheet->ends.length / sizeof(size_t), 0};
    if (typed && csv->cell_count == 1 && look_of(csv->cells[0]) == LOOKS_LIKE_TEXT)
        add_typed_cells(sheet, csv->cells[0]);
    else
        for (size_t i = 0; i < csv->cell_count; i++) add_cell(sheet, csv->cells[i]);
    if (sheet->width > MAX_COLUMNS)
        return TOO_LARGE(context, "line %zu: the limit is %d columns", csv->line, MAX_COLUMNS);
    return sheet->text.failed || sheet->ends.failed ? OUT_OF_MEMORY(context) : PASTI_OK;
}

/* Whether the only commas are decimal ones, as in a column of "0,45". Rows such as "0,1" and
 * "45,90" could as well be two chances, so some row must show otherwise, or else a lone heading. */
static bool has_only_decimal_commas(Span text) {
    bool shown = false, lone_heading = false, numbers_began = false;
    for (Span line, before; span_take_until(&text, '\n', &line);) {
        line = span_trim(line);
        if (line.length == 0) continue;
        Span after = line, word = line;
        span_take_until(&after, ',', &before);
        if (before.length == line.length) {
            if (!numbers_began) lone_heading = look_of(line) == LOOKS_LIKE_TEXT;
            continue;
        }
        if (before.length == 0 || !is_digit(before.text[before.length - 1]) || after.length == 0 ||
            !is_digit(after.text[0]))
            return false;
        for (Span rest = line; span_take_word(&rest, &word);)
            if (memchr(word.text, ',', word.length) && look_of(word) == LOOKS_LIKE_TEXT)
                return false;
        numbers_began = true;
        shown |= lone_heading || after.text[after.length - 1] == '%' ||
                 (look_of(word) != LOOKS_LIKE_PERCENTAGE && !span_is(after, "0") &&
                  !span_is(after, "1"));
    }
    return shown;
}

pasti_status sheet_read(pasti_context *context, Span text, Sheet *sheet) {
    sheet->rows = calloc(MAX_ROWS, sizeof *sheet->rows);
    if (!sheet->rows) return OUT_OF_MEMORY(context);
    char separator = csv_guess_separator(text);
    bool typed = separator == CSV_GUESS || (separator == ',' && has_only_decimal_commas(text));
    Csv csv;
    csv_begin(&csv, context, text, (char)(typed ? ';' : separator));
    sheet->separator = csv.separator;
    pasti_status status = PASTI_OK;
    while (status == PASTI_OK && csv_next(&csv))
        if (!is_comment(&csv)) status = add_row(context, sheet, &csv, typed);
    pasti_status ended = csv_end(&csv);
    return status != PASTI_OK ? status : ended;
}
