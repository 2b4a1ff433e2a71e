#include "dots/formats/diagram_row.h"

#include "text/unicode.h"

#include <string.h>

enum { TAB_STOP = 8, LONGEST_LABEL = 3 };

static bool is_one_of(char cell, const char *set) { return cell && strchr(set, cell); }

bool cell_is_dot(char cell) { return cell == CELL_JOINT || is_one_of(cell, "+.oO*"); }
bool cell_is_across(char cell) { return cell == CELL_RULE_ACROSS || is_one_of(cell, "-_="); }
bool cell_is_down(char cell) { return cell == CELL_RULE_DOWN || is_one_of(cell, "|Iil!"); }
bool cell_is_empty(char cell) { return is_one_of(cell, " ~:"); }

static bool is_among(uint32_t point, const char *characters) {
    for (Span rest = span_of(characters); rest.length > 0;)
        if (utf8_take(&rest) == point) return true;
    return false;
}

static char cell_of(uint32_t point) {
    if (point < 0x7F) return (char)(point >= ' ' ? point : CELL_OTHER);
    if (is_among(point, "·•●○◦∙⋅°")) return '.';
    if (is_among(point, "─━═")) return CELL_RULE_ACROSS;
    if (is_among(point, "│┃║")) return CELL_RULE_DOWN;
    if (is_among(point, "‐‑‒–—―−")) return '-';
    if (is_among(point, "¦‖∣")) return '|';
    if (is_among(point, "┄┅┆┇┈┉┊┋╌╍╎╏")) return ' '; /* dashed: where a line could go */
    return point >= 0x2500 && point <= 0x257F ? CELL_JOINT : CELL_OTHER;
}

/* What forums put around preformatted text takes no room on the page. */
static bool take_markup(Span *rest) {
    static const char *const TAGS[] = {"[code]", "[/code]", "[pre]",   "[/pre]", "<pre>",
                                       "</pre>", "<code>",  "</code>", "```"};
    if (!is_one_of(peek(*rest), "[<`")) return false;
    for (size_t i = 0; i < LENGTH_OF(TAGS); i++)
        if (span_take(rest, TAGS[i])) return true;
    return false;
}

static void fill_cells(Row *row) {
    int column = 0;
    bool in_margin = true;
    for (Span rest = row->text; rest.length > 0 && column < ROW_WIDTH;) {
        if (take_markup(&rest)) continue;
        uint32_t point = utf8_take(&rest);
        in_margin &= point == ' ' || point == '\t' || point == '>';
        char cell = (char)(in_margin || point == '\t' ? ' ' : cell_of(point));
        do row->cells[column++] = cell;
        while (point == '\t' && column % TAB_STOP != 0);
    }
    while (column > 0 && row->cells[column - 1] == ' ') column--;
    row->width = column;
}

static bool is_alphanumeric(char cell) { return is_letter(cell) || is_digit(cell); }

static int after_spaces(const Row *row, int column) {
    while (column < row->width && row->cells[column] == ' ') column++;
    return column;
}

/* Whether two or more dots start at `column`, with nothing but lines between them. */
static bool find_dots(Row *row, int column) {
    row->first = row->last = column;
    char dot = row_cell(row, column);
    if (!cell_is_dot(dot) && dot != CELL_RULE_DOWN) return false;
    int marked = cell_is_dot(dot);
    for (column++; column < row->width; column++) {
        char cell = row->cells[column];
        if (cell_is_across(cell) || cell_is_empty(cell)) continue;
        bool starts_word = is_letter(cell) && is_letter(row_cell(row, column + 1));
        if (starts_word || (!cell_is_dot(cell) && cell != CELL_RULE_DOWN)) break;
        if (column == row->last + 1) return false; /* "***" and "..." are ornament */
        marked += cell_is_dot(cell);
        row->last = column;
    }
    return marked > 0 && row->last > row->first;
}

/* A row with a line down is part of the board whatever else it holds, and faults in it are found
 * later. Without one it may hold only a label, on either side or both, and marks that are not
 * letters or digits, since a box with an owner has lines down. */
static bool holds_boxes(const Row *row) {
    int words = 0, length = 0;
    bool only_short = true, has_bar = false, has_stroke = false;
    for (int column = 0; column < row->width; column++) {
        char cell = row->cells[column];
        has_bar |= cell == '|' || cell == CELL_RULE_DOWN;
        has_stroke |= cell_is_down(cell);
        length = cell_is_empty(cell) || cell_is_down(cell) ? 0 : length + 1;
        words += length == 1;
        only_short &= length <= LONGEST_LABEL;
    }
    return has_bar || (only_short && (has_stroke || words <= 2));
}

static RowKind kind_of(Row *row) {
    int start = after_spaces(row, 0), label_end = start;
    if (start == row->width) return ROW_BLANK;
    if (row->cells[start] == '#') return ROW_COMMENT;
    if (find_dots(row, start)) return ROW_DOTS;
    while (is_alphanumeric(row_cell(row, label_end)) && row_cell(row, label_end) != 'o')
        label_end++;
    if (label_end > start && label_end - start <= LONGEST_LABEL) {
        label_end += is_one_of(row_cell(row, label_end), ":)");
        if (find_dots(row, after_spaces(row, label_end))) return ROW_DOTS;
    }
    return holds_boxes(row) ? ROW_BOXES : ROW_TEXT;
}

bool row_take(Span *rest, Row *row) {
    if (!span_take_until(rest, '\n', &row->text)) return false;
    fill_cells(row);
    row->kind = kind_of(row);
    return true;
}
