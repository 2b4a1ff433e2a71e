#include "grundy/graph/rows.h"

void rows_begin(Rows *rows, pasti_context *context, Span text, Layout layout) {
    *rows = (Rows){.context = context, .layout = layout, .text = text, .rest = text};
    if (layout.separator != WHITE_SPACE) csv_begin(&rows->csv, context, text, layout.separator);
}

bool holds_other_separator(Layout layout, Span name) {
    for (size_t i = 0; i < name.length; i++) {
        char c = name.text[i];
        if (c != layout.separator && (c == ',' || c == ';' || is_space(c))) return true;
    }
    return false;
}

/* A cell with a doubled quote lies in the CSV reader's own memory. */
static bool lies_in_text(const Rows *rows, Span name) {
    return (uintptr_t)name.text - (uintptr_t)rows->text.text <= rows->text.length;
}

static bool was_quoted(const Rows *rows, Span name) {
    return !lies_in_text(rows, name) || (name.text > rows->text.text && name.text[-1] == '"');
}

static pasti_status refuse_third(const Rows *rows, Span third) {
    return BAD_INPUT(rows->context,
                     "line %zu: '%.*s' is a third name, and a line holds one move, FROM TO; quote "
                     "a name with spaces or commas, or give further columns a header with 'from' "
                     "and 'to'",
                     rows->line, SPAN_SHOWN(third));
}

static pasti_status refuse_empty(const Rows *rows) {
    return BAD_INPUT(rows->context, "line %zu: a node's name is missing", rows->line);
}

static pasti_status read_titled_words(Rows *rows, Span line) {
    Span word;
    for (size_t column = 0; take_name(&line, &word); column++) {
        if (column == rows->layout.from_column || column == 0) rows->names[0] = word;
        if (column == rows->layout.to_column) rows->names[1] = word;
        rows->name_count =
            column >= rows->layout.from_column && column >= rows->layout.to_column ? 2 : 1;
    }
    return PASTI_OK;
}

static pasti_status read_words(Rows *rows, Span line) {
    Span word;
    while (take_name(&line, &word)) {
        if (rows->name_count == 2 && word.length > 0 && word.text[0] == '{')
            return PASTI_OK; /* NetworkX's attributes */
        if (rows->name_count == 2 && !is_arrow(rows->names[1])) return refuse_third(rows, word);
        if (rows->name_count < 2) rows->name_count++;
        rows->names[rows->name_count - 1] = word;
    }
    if (rows->name_count == 2 && is_arrow(rows->names[1]) && !was_quoted(rows, rows->names[1]))
        return refuse_empty(rows);
    if (rows->name_count != 1) return PASTI_OK;
    line = span_trim(line);
    if (line.length > 1 && !is_space(line.text[1]))
        return BAD_INPUT(rows->context,
                         "line %zu: '%.*s' may be a name or a comment; quote it, or put a space "
                         "after the #",
                         rows->line, SPAN_SHOWN(line));
    rows->doubtful =
        holds_other_separator(rows->layout, rows->names[0]) && !was_quoted(rows, rows->names[0]);
    return PASTI_OK;
}

static pasti_status read_cells(Rows *rows, const Span *cells, size_t count) {
    Layout layout = rows->layout;
    if (cells[0].length > 0 && cells[0].text[0] == '#' && !was_quoted(rows, cells[0]))
        return PASTI_OK;
    if (layout.header_line) {
        rows->names[0] = layout.from_column < count ? cells[layout.from_column] : span_of("");
        rows->names[1] = layout.to_column < count ? cells[layout.to_column] : span_of("");
        rows->name_count = rows->names[1].length > 0 ? 2 : 1;
    }
    for (size_t i = 0; i < count && !layout.header_line; i++) {
        if (cells[i].length == 0) continue; /* tabs that align, or a margin of empty columns */
        if (rows->name_count == 2) return refuse_third(rows, cells[i]);
        rows->names[rows->name_count++] = cells[i];
    }
    for (size_t i = 0; i < rows->name_count; i++)
        rows->lasting &= lies_in_text(rows, rows->names[i]);
    rows->doubtful =
        count == 1 && holds_other_separator(layout, cells[0]) && !was_quoted(rows, cells[0]);
    return PASTI_OK;
}

/* Reads one line or record, which may hold no name. False at the end. */
static bool read_row(Rows *rows) {
    rows->name_count = 0;
    rows->lasting = true;
    rows->doubtful = false;
    size_t header_line = rows->layout.header_line;
    if (rows->layout.separator == WHITE_SPACE) {
        Span line;
        if (!span_take_until(&rows->rest, '\n', &line)) return false;
        if (++rows->line <= header_line) return true;
        rows->status = header_line ? read_titled_words(rows, line) : read_words(rows, line);
        return true;
    }
    if (!csv_next(&rows->csv)) return false;
    rows->line = rows->csv.line;
    rows->rest = rows->csv.rest;
    if (rows->line > header_line)
        rows->status = read_cells(rows, rows->csv.cells, rows->csv.cell_count);
    return true;
}

/* What a graph is wrapped in when it is copied from Markdown. */
static bool is_fence(const Rows *rows) {
    Span name = rows->names[0];
    return rows->name_count == 1 && span_take(&name, "```");
}

bool rows_next(Rows *rows) {
    while (rows->status == PASTI_OK && read_row(rows)) {
        if (rows->status != PASTI_OK || rows->name_count == 0 || is_fence(rows)) continue;
        if (rows->names[0].length > 0 && rows->names[rows->name_count - 1].length > 0) return true;
        rows->status = refuse_empty(rows);
    }
    return false;
}

double rows_progress(const Rows *rows) {
    return 1 - (double)rows->rest.length / ((double)rows->text.length + 1);
}

pasti_status rows_end(Rows *rows) {
    pasti_status status = rows->layout.separator != WHITE_SPACE ? csv_end(&rows->csv) : PASTI_OK;
    return rows->status != PASTI_OK ? rows->status : status;
}
