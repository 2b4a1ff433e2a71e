#include "text/list_tokens.h"

#include <string.h>

static bool is_quote(char c) { return c == '"' || c == '\''; }

static bool is_filler(char c) {
    switch (c) {
    case ',':
    case ';':
    case '[':
    case ']':
    case '(':
    case ')':
    case '{':
    case '}': return true;
    default: return is_space(c);
    }
}

/* Returns how much lies before the next word, and counts the cells that end there. */
static size_t skip_filler(Tokens *tokens) {
    Span rest = tokens->rest;
    size_t at = 0, commas = 0, tabs = 0;
    for (; at < rest.length && is_filler(rest.text[at]); at++) {
        commas += rest.text[at] == ',' || rest.text[at] == ';';
        tabs += rest.text[at] == '\t';
    }
    tokens->token.cell += commas > 0 ? commas : tabs;
    tokens->token.is_glued = tokens->count > 0 && at == 1 && rest.text[0] == ',';
    tokens->token.after_gap = tokens->count > 0 && commas > 1;
    return at;
}

bool tokens_next(Tokens *tokens) {
    Span rest = span_after(tokens->rest, skip_filler(tokens));
    if (rest.length == 0 || rest.text[0] == '#') return false;
    const char *close =
        is_quote(rest.text[0]) ? memchr(rest.text + 1, rest.text[0], rest.length - 1) : NULL;
    size_t end = 0;
    if (close) {
        end = (size_t)(close - rest.text) + 1;
        tokens->token.text = span_trim((Span){rest.text + 1, end - 2});
        tokens->token.is_glued = false;
    } else {
        while (end < rest.length && !is_filler(rest.text[end])) end++;
        tokens->token.text = span_first(rest, end);
    }
    tokens->rest = span_after(rest, end);
    tokens->count++;
    return true;
}

bool looks_numeric(Span word) {
    if (!span_take(&word, "-") && !span_take(&word, "+")) span_take(&word, "\u2212");
    span_take(&word, ".");
    return word.length > 0 && is_digit(word.text[0]);
}
