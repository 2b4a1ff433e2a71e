#include "grundy/graph/layout.h"

#include "text/csv.h"

#include <string.h>

enum {
    LINES_TO_JUDGE = 4096, /* of those that hold the separator */
    MOST_TITLE_ROWS = 8,
    MOST_COLUMNS = 32 /* among which a header is looked for */
};

bool take_name(Span *line, Span *name) {
    const char *at = line->text, *end = at + line->length;
    while (at < end && is_space(*at)) at++;
    if (at == end || *at == '#') return false;
    const char *start = at,
               *close = *at == '"' ? memchr(at + 1, '"', (size_t)(end - at - 1)) : NULL;
    if (close && (close + 1 == end || is_space(close[1]))) {
        *name = (Span){start + 1, (size_t)(close - start - 1)};
        at = close + 1;
    } else {
        while (at < end && !is_space(*at)) at++;
        *name = (Span){start, (size_t)(at - start)};
    }
    *line = (Span){at, (size_t)(end - at)};
    return true;
}

/* Whether the title is `word`, perhaps with "node" or "id" after it, as in FromNodeId. */
static bool is_title(Span title, const char *word) {
    if (!span_take(&title, word)) return false;
    while (span_take(&title, " ") || span_take(&title, "_") || span_take(&title, "node") ||
           span_take(&title, "id"))
        continue;
    return title.length == 0;
}

static size_t find_title(const Span *cells, size_t count, const char *word) {
    size_t at = 0;
    while (at < count && !is_title(cells[at], word)) at++;
    return at;
}

static bool find_columns(const Span *cells, size_t count, Layout *layout) {
    static const char *const TITLES[][2] = {
        {"from", "to"}, {"source", "target"}, {"source", "destination"}, {"source", "dest"},
        {"src", "dst"}, {"src", "dest"},      {"parent", "child"}};
    for (size_t i = 0; i < LENGTH_OF(TITLES); i++) {
        size_t from = find_title(cells, count, TITLES[i][0]);
        size_t to = find_title(cells, count, TITLES[i][1]);
        if (from == count || to == count) continue;
        layout->from_column = from;
        layout->to_column = to;
        return true;
    }
    return false;
}

/* Only comments and titles, which have one cell, may stand above a header. */
static void find_csv_header(pasti_context *context, Span text, Layout *layout) {
    Csv csv;
    csv_begin(&csv, context, text, layout->separator);
    for (size_t titles = 0; titles <= MOST_TITLE_ROWS && csv_next(&csv);) {
        if (csv.cells[0].length > 0 && csv.cells[0].text[0] == '#') continue;
        if (find_columns(csv.cells, csv.cell_count, layout)) layout->header_line = csv.line;
        if (layout->header_line || (csv.cell_count > 1 && csv.cells[1].length > 0)) break;
        titles++;
    }
    csv_end(&csv); /* a fault is met again, and reported, when the moves are read */
}

static bool has_word(Span text, Span word) {
    for (Span line, name; span_take_until(&text, '\n', &line);)
        while (take_name(&line, &name))
            if (name.length == word.length && memcmp(name.text, word.text, word.length) == 0)
                return true;
    return false;
}

/* Edge lists seldom have headers, so "source target" is a move if either name comes again. */
static void find_list_header(Span text, Layout *layout) {
    Span line, words[MOST_COLUMNS];
    size_t count = 0, line_number = 0;
    for (; count == 0 && span_take_until(&text, '\n', &line); line_number++)
        while (count < MOST_COLUMNS && take_name(&line, &words[count])) count++;
    Layout found = *layout;
    if (!find_columns(words, count, &found) || (count == 3 && is_arrow(words[1]))) return;
    if (count == 2 &&
        (span_trim(text).length == 0 || has_word(text, words[0]) || has_word(text, words[1])))
        return;
    *layout = found;
    layout->header_line = line_number;
}

static bool holds(Span text, char c) {
    return text.length > 0 && memchr(text.text, c, text.length);
}

/* Guesses from the first line, other than a comment, that holds any separator. */
static char likeliest_separator(Span text) {
    if (!holds(text, ',') && !holds(text, ';') && !holds(text, '\t')) return WHITE_SPACE;
    for (Span from = text, line; span_take_until(&text, '\n', &line); from = text) {
        line = span_trim(line);
        if (span_take(&line, "#") || !csv_guess_separator(line)) continue;
        if (span_take(&line, "sep=") && line.length > 0) return line.text[0];
        char separator = csv_guess_separator(from);
        return (char)(separator ? separator : WHITE_SPACE);
    }
    return WHITE_SPACE;
}

/* Whether the line is two words, with no separator beside the gap between them. */
static bool is_two_words(Span line, char separator) {
    Span first, second, third;
    if (!take_name(&line, &first) || !take_name(&line, &second)) return false;
    if (is_arrow(second) && !take_name(&line, &second)) return false;
    if (take_name(&line, &third) || first.length == 0 || second.length == 0) return false;
    return first.text[first.length - 1] != separator && second.text[0] != separator;
}

/* The cells that hold something, and whether any holds a space. */
static size_t count_cells(Span line, char separator, bool *spaced) {
    size_t count = 0;
    bool quoted = false;
    for (Span piece; span_take_until(&line, separator, &piece);) {
        piece = span_trim(piece);
        if (!quoted && piece.length > 0 && piece.text[0] == '#') break;
        *spaced |= holds(piece, ' ');
        count += !quoted && piece.length > 0;
        for (size_t i = 0; i < piece.length; i++) quoted ^= piece.text[i] == '"';
    }
    return count;
}

/* Whether the lines read better as words than as cells. */
static bool prefers_words(Span text, char separator) {
    size_t only_as_words = 0, only_as_cells = 0, either_way = 0, lone_with_space = 0, judged = 0;
    bool any_spaced = false;
    for (Span line; judged < LINES_TO_JUDGE && span_take_until(&text, '\n', &line);) {
        bool spaced = false, two_words = is_two_words(line, separator);
        size_t cells = count_cells(line, separator, &spaced);
        judged += cells > 1;
        any_spaced |= spaced && cells > 1;
        only_as_words += two_words && cells > 2;
        only_as_cells += !two_words && cells == 2;
        either_way += two_words && cells == 2;
        lone_with_space += two_words && cells == 1;
    }
    if (separator == '\t') return !any_spaced;
    if (only_as_words > 0) return only_as_words >= only_as_cells;
    return only_as_cells == 0 && lone_with_space > either_way;
}

Layout layout_of(pasti_context *context, Span text) {
    Layout layout = {.separator = likeliest_separator(text), .to_column = 1};
    if (layout.separator != WHITE_SPACE) {
        find_csv_header(context, text, &layout);
        if (layout.header_line || !prefers_words(text, layout.separator)) return layout;
        layout.separator = WHITE_SPACE;
    }
    find_list_header(text, &layout);
    return layout;
}
