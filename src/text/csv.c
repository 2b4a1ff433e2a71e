#include "text/csv.h"

#include <stdlib.h>
#include <string.h>

/* Enough for the data to outvote a title and a header. */
enum { ROWS_TO_GUESS_FROM = 64 };

typedef struct {
    bool tab, semicolon, comma, comma_in_number;
} Marks;

static bool is_any_separator(char c) { return c == ',' || c == ';' || c == '\t'; }

/* Takes one row, and notes what it holds outside quotes. A tab at either end of the row, or after
 * another separator, is only white space. */
static Marks take_marks(Span *rest) {
    Marks marks = {0};
    bool quoted = false, may_open = true, after_tab = false;
    char last = ',';
    size_t at = 0;
    for (; at < rest->length && (quoted || rest->text[at] != '\n'); at++) {
        char c = rest->text[at];
        if (c == '\t' && !quoted && !is_any_separator(last)) after_tab = may_open = true;
        if (is_space(c)) continue;
        marks.tab |= after_tab && !is_any_separator(c);
        after_tab = false;
        if (c == '"' && (quoted || may_open)) {
            quoted = !quoted;
            may_open = true; /* a doubled quote closes and opens again */
        } else if (!quoted) {
            bool in_number =
                is_digit(last) && at + 1 < rest->length && is_digit(rest->text[at + 1]);
            marks.semicolon |= c == ';';
            marks.comma |= c == ',' && !in_number;
            marks.comma_in_number |= c == ',' && in_number;
            may_open = is_any_separator(c);
        }
        last = c;
    }
    *rest = span_after(*rest, at + (at < rest->length));
    return marks;
}

/* Each row votes for what it holds. Beside another separator, a comma between digits is a decimal
 * comma. A tie goes to the mark that is rarer in ordinary text. */
char csv_guess_separator(Span text) {
    size_t tabs = 0, semicolons = 0, commas = 0;
    for (size_t row = 0; row < ROWS_TO_GUESS_FROM && text.length > 0; row++) {
        text = span_trim(text);
        Marks marks = take_marks(&text);
        tabs += marks.tab;
        semicolons += marks.semicolon;
        commas += marks.comma || (marks.comma_in_number && !marks.tab && !marks.semicolon);
    }
    if (tabs > 0 && tabs >= semicolons && tabs >= commas) return '\t';
    if (semicolons > 0 && semicolons >= commas) return ';';
    return commas > 0 ? ',' : 0;
}

static bool take_separator_line(Span *rest, char *separator) {
    Span after = *rest, line;
    if (!span_take_until(&after, '\n', &line)) return false;
    span_take(&line, "\"");
    if (!span_take(&line, "sep=") || line.length == 0 || line.text[0] == '"') return false;
    for (size_t i = 1; i < line.length; i++) /* a spreadsheet may have padded the row */
        if (!is_any_separator(line.text[i]) && line.text[i] != '"' && line.text[i] != ' ')
            return false;
    *separator = line.text[0];
    *rest = after;
    return true;
}

void csv_begin(Csv *csv, pasti_context *context, Span text, char separator) {
    size_t line = take_separator_line(&text, &separator) ? 2 : 1;
    if (separator == CSV_GUESS) separator = csv_guess_separator(text);
    if (separator == CSV_GUESS) separator = ',';
    *csv = (Csv){.context = context, .rest = text, .separator = separator, .next_line = line};
}

static void skip_padding(Csv *csv) {
    Span *rest = &csv->rest;
    while (rest->length > 0 && rest->text[0] != csv->separator &&
           (rest->text[0] == ' ' || rest->text[0] == '\t'))
        *rest = span_after(*rest, 1);
}

static bool at_cell_end(const Csv *csv) {
    return csv->rest.length == 0 || csv->rest.text[0] == csv->separator ||
           csv->rest.text[0] == '\n';
}

static Span take_plain_cell(Csv *csv) {
    Span rest = csv->rest;
    char separator = csv->separator;
    size_t end = 0;
    while (end < rest.length && rest.text[end] != separator && rest.text[end] != '\n') end++;
    csv->rest = span_after(rest, end);
    while (end > 0 && is_space(rest.text[end - 1])) end--;
    return span_first(rest, end);
}

/* The buffer may yet move, so the cell's text is left NULL until the record is whole. */
static Span unescape(Csv *csv, Span inside) {
    size_t before = csv->unescaped.length;
    for (size_t at = 0; at < inside.length; at += inside.text[at] == '"' ? 2 : 1)
        buffer_putc(&csv->unescaped, inside.text[at]);
    return (Span){NULL, csv->unescaped.length - before};
}

static pasti_status take_quoted_cell(Csv *csv, Span *cell) {
    Span rest = span_after(csv->rest, 1);
    size_t opened_on = csv->next_line, end = 0;
    bool escaped = false;
    for (;; end++) {
        if (end == rest.length)
            return BAD_INPUT(csv->context, "line %zu: a quote is opened and never closed",
                             opened_on);
        csv->next_line += rest.text[end] == '\n';
        if (rest.text[end] != '"') continue;
        if (end + 1 == rest.length || rest.text[end + 1] != '"') break;
        escaped = true;
        end++;
    }
    csv->rest = span_after(rest, end + 1);
    skip_padding(csv);
    if (!at_cell_end(csv))
        return BAD_INPUT(csv->context,
                         "line %zu: a quoted cell goes on after its closing quote; write a quote "
                         "inside one as \"\"",
                         opened_on);
    Span inside = span_trim(span_first(rest, end));
    *cell = escaped ? unescape(csv, inside) : inside;
    return PASTI_OK;
}

static bool grow_cells(Csv *csv) {
    size_t capacity = csv->cell_capacity ? 2 * csv->cell_capacity : 16;
    Span *cells = realloc(csv->cells, capacity * sizeof *cells);
    if (!cells) return false;
    csv->cells = cells;
    csv->cell_capacity = capacity;
    return true;
}

static void point_at_unescaped(Csv *csv) {
    const char *next = csv->unescaped.text;
    for (size_t i = 0; i < csv->cell_count; i++) {
        if (csv->cells[i].text) continue;
        csv->cells[i].text = next;
        next += csv->cells[i].length;
    }
}

static pasti_status take_record(Csv *csv, bool *blank) {
    csv->line = csv->next_line;
    csv->cell_count = csv->unescaped.length = 0;
    for (bool more = true; more;) {
        if (csv->cell_count == csv->cell_capacity && !grow_cells(csv))
            return OUT_OF_MEMORY(csv->context);
        Span *cell = &csv->cells[csv->cell_count++];
        skip_padding(csv);
        if (csv->rest.length > 0 && csv->rest.text[0] == '"')
            TRY(take_quoted_cell(csv, cell));
        else
            *cell = take_plain_cell(csv);
        *blank &= cell->length == 0;
        if (csv->rest.length == 0) break;
        more = csv->rest.text[0] != '\n';
        csv->rest = span_after(csv->rest, 1);
    }
    csv->next_line++;
    if (csv->unescaped.failed) return OUT_OF_MEMORY(csv->context);
    if (csv->unescaped.length > 0) point_at_unescaped(csv);
    return PASTI_OK;
}

bool csv_next(Csv *csv) {
    bool blank = true;
    while (blank && csv->rest.length > 0 && csv->status == PASTI_OK)
        csv->status = take_record(csv, &blank);
    return !blank && csv->status == PASTI_OK;
}

pasti_status csv_end(Csv *csv) {
    free(csv->cells);
    buffer_free(&csv->unescaped);
    return csv->status;
}

static bool starts_formula(char c) { return c == '=' || c == '+' || c == '-' || c == '@'; }

/* An apostrophe makes a cell text. A spreadsheet set for semicolons ignores these quotes and splits
 * the name, so what follows a semicolon needs one too. */
void csv_put_text(Buffer *out, Span text) {
    Buffer clean = {0};
    buffer_put_printable(&clean, text);
    out->failed |= clean.failed;
    bool quoted = clean.length > 0 && strpbrk(clean.text, "\",;"), may_start_cell = true;
    if (quoted) buffer_putc(out, '"');
    for (size_t i = 0; i < clean.length; i++) {
        char c = clean.text[i];
        if (may_start_cell && starts_formula(c)) buffer_putc(out, '\'');
        if (c == '"') buffer_putc(out, '"');
        buffer_putc(out, c);
        if (c != ' ' && c != '"') may_start_cell = c == ';';
    }
    if (quoted) buffer_putc(out, '"');
    buffer_free(&clean);
}
