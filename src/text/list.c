#include "text/list.h"

#include "text/list_commas.h"
#include "text/list_tokens.h"
#include "text/unicode.h"

#include <string.h>

/* Any number of this many digits fits a word. */
enum { SHORT_DIGITS = 19 };

typedef struct {
    pasti_context *context;
    ListVisitor visit;
    void *user;
    Number number;
    size_t line, rows; /* the current line, and the lines of numbers before it */
    Span header;       /* the last line of words before the numbers */
    size_t header_line, named_cells;
    bool has_index; /* the first column numbers the rows */
} Reader;

static bool is_plain(Span word, uint64_t *value) {
    uint64_t sum = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (!is_digit(word.text[i])) return false;
        sum = sum * 10 + (uint64_t)(word.text[i] - '0');
    }
    *value = sum;
    return word.length > 0 && word.length <= SHORT_DIGITS;
}

/* 1-6 and 2024-01-05 are not meant as differences, as 2^61-1 is. */
static bool looks_like_range(Span word) {
    size_t at = 0;
    while (at < word.length && is_digit(word.text[at])) at++;
    return at > 0 && at < word.length && word.text[at] == '-';
}

static pasti_status take_number(Reader *reader, Span word) {
    uint64_t value;
    ListEntry entry = {&reader->number, word, reader->line};
    if (is_plain(word, &value)) {
        entry.number = &(Number){.magnitude = natural_view(&value, 1)};
        return reader->visit(reader->user, &entry);
    }
    if (looks_like_range(word) || !looks_numeric(word))
        return BAD_INPUT(reader->context, "'%.*s' is not a number", SPAN_SHOWN(word));
    if (memchr(word.text, ',', word.length)) { /* so it was quoted, and stands alone */
        reader->number.negative = span_take(&word, "-");
        reader->number.decimals = 0;
        TRY(read_natural(reader->context, word, "the entry", &reader->number.magnitude));
    } else {
        TRY(read_number(reader->context, word, &reader->number));
    }
    return reader->visit(reader->user, &entry);
}

/* Drops a label, as in "values: 1 2", "x = [1, 2]", "c(1, 2)" or "{"weights": [1, 2]}". */
static Span without_label(Span line) {
    Tokens tokens = {.rest = line};
    if (!tokens_next(&tokens) || looks_numeric(tokens.token.text)) return line;
    for (size_t at = (size_t)(tokens.token.text.text - line.text); at < line.length; at++) {
        char c = line.text[at];
        if (c == '#' || c == ',') break;
        if (c != ':' && c != '=' && c != '(' && c != '[' && c != '{') continue;
        Span rest = without_label(span_after(line, at + 1));
        tokens = (Tokens){.rest = rest};
        return tokens_next(&tokens) && !looks_numeric(tokens.token.text) ? line : rest;
    }
    return line;
}

/* Mostly words, as against a line of numbers with a slip in it. */
static bool is_header(Span line) {
    size_t words = 0, numbers = 0;
    for (Tokens tokens = {.rest = line}; tokens_next(&tokens);) {
        if (tokens.token.text.length == 0) continue;
        bool numeric = looks_numeric(tokens.token.text);
        if (numeric && words == 0) return false;
        *(numeric ? &numbers : &words) += 1;
    }
    return words > 0 && words >= numbers;
}

static void note_header(Reader *reader, Span line) {
    static const char *const INDEX_NAMES[] = {"", "index", "id", "i", "row", "element"};
    Tokens tokens = {.rest = line};
    tokens_next(&tokens);
    bool names_index = tokens.token.cell == 1;
    for (size_t i = 0; i < LENGTH_OF(INDEX_NAMES); i++)
        names_index |= span_is(tokens.token.text, INDEX_NAMES[i]);
    do {
        if (tokens.token.text.length > 0) reader->named_cells = tokens.token.cell + 1;
    } while (tokens_next(&tokens));
    reader->header = span_trim(line);
    reader->header_line = reader->line;
    reader->has_index = names_index && reader->named_cells == 2;
}

static size_t count_words(Span line) {
    Tokens tokens = {.rest = line};
    while (tokens_next(&tokens)) continue;
    return tokens.count;
}

static pasti_status check_columns(Reader *reader, Span line) {
    if (reader->named_cells < 2 || reader->has_index || count_words(line) < 2) return PASTI_OK;
    return BAD_INPUT(reader->context,
                     "the header '%.*s' names several columns; keep only the one that is the list",
                     SPAN_SHOWN(reader->header));
}

static pasti_status skip_index(Reader *reader, Tokens *tokens) {
    uint64_t index;
    if (!tokens_next(tokens) || (is_plain(tokens->token.text, &index) && index == reader->rows))
        return PASTI_OK;
    return BAD_INPUT(reader->context,
                     "the first column should number the rows from 0, but has '%.*s'; "
                     "keep only the column that is the list",
                     SPAN_SHOWN(tokens->token.text));
}

static pasti_status read_row(Reader *reader, Span line) {
    Tokens tokens = {.rest = line};
    if (reader->rows == 0) TRY(check_columns(reader, line));
    if (reader->has_index) TRY(skip_index(reader, &tokens));
    size_t taken = 0;
    for (bool after_blank = false; tokens_next(&tokens);) {
        Span word = tokens.token.text;
        if (word.length > 0 && (tokens.token.after_gap || after_blank))
            return BAD_INPUT(reader->context,
                             "there is an empty cell before '%.*s'; write 0 there, or remove it",
                             SPAN_SHOWN(word));
        after_blank = word.length == 0 && taken > 0;
        if (word.length > 0) TRY(take_number(reader, word));
        taken += word.length > 0;
    }
    if (reader->has_index && tokens.count > 0 && taken != 1)
        return BAD_INPUT(reader->context, "each row should have an index and one number");
    reader->rows += taken > 0;
    return PASTI_OK;
}

static pasti_status read_lines(Reader *reader, Span text) {
    size_t comma_line;
    Span line, comma = find_doubtful_comma(text, &comma_line);
    for (reader->line = 1; span_take_until(&text, '\n', &line); reader->line++) {
        if (reader->rows == 0 && is_header(without_label(line))) {
            note_header(reader, line);
        } else if (reader->line == comma_line) {
            return BAD_INPUT(reader->context,
                             "'%.*s' could be one number or several; write numbers without "
                             "commas in them, with a point for decimals, and put a space after a "
                             "comma between them",
                             SPAN_SHOWN(comma));
        } else {
            TRY(read_row(reader, reader->rows == 0 ? without_label(line) : line));
        }
    }
    if (reader->rows > 0 || !reader->header.text) return PASTI_OK;
    reader->line = reader->header_line;
    return BAD_INPUT(reader->context, "'%.*s' is not a number, and no numbers follow it",
                     SPAN_SHOWN(reader->header));
}

pasti_status read_list(pasti_context *context, Span bytes, ListVisitor visit, void *user) {
    Buffer storage = {0};
    Span text;
    pasti_status status = text_decode(context, bytes, &storage, &text);
    if (status == PASTI_OK && text.length > 0) {
        Reader reader = {.context = context, .visit = visit, .user = user};
        status = read_lines(&reader, text);
        if (status == PASTI_BAD_INPUT && memchr(text.text, '\n', text.length))
            context_prefix_error(context, "line %zu: ", reader.line);
        natural_free(&reader.number.magnitude);
    }
    buffer_free(&storage);
    return status;
}
