#include "dots/formats/golem_token.h"

static Span take_letters(Span *rest) {
    Span start = *rest;
    while (is_letter(peek(*rest))) *rest = span_after(*rest, 1);
    return span_before(start, *rest);
}

/* Up to `closer`, which a backslash escapes. Without one, takes everything and returns false. */
static bool take_value(Span *rest, char closer, Span *value) {
    Span start = *rest;
    while (rest->length > 0 && peek(*rest) != closer)
        *rest = span_after(*rest, peek(*rest) == '\\' && rest->length > 1 ? 2 : 1);
    *value = span_before(start, *rest);
    return span_take(rest, (char[]){closer, '\0'});
}

static TokenKind take_header(Span *rest, Token *token) {
    Span tail;
    skip_any(rest, " ");
    token->key = take_letters(rest);
    skip_any(rest, " \t");
    if (span_take(rest, "\"")) {
        if (!take_value(rest, '"', &token->value)) return TOKEN_JUNK;
        take_value(rest, ']', &tail);
        return TOKEN_HEADER;
    }
    bool closed = take_value(rest, ']', &token->value);
    /* With no key, it is one more value of the property before it. */
    return !closed ? TOKEN_JUNK : token->key.length > 0 ? TOKEN_HEADER : TOKEN_PROPERTY;
}

static TokenKind take_property(Span *rest, Token *token) {
    token->key = take_letters(rest);
    if (token->key.length == 0 || !span_take(rest, "[")) {
        while (rest->length > 0 && !is_space(peek(*rest)) && peek(*rest) != ';')
            *rest = span_after(*rest, 1);
        return TOKEN_JUNK;
    }
    if (!take_value(rest, ']', &token->value)) return TOKEN_JUNK;
    token->side = span_is(token->key, "b") ? PASTI_DOTS_A : PASTI_DOTS_B;
    return token->key.length == 1 && !span_is(token->key, "c") && !span_is(token->key, "n")
               ? TOKEN_TURN
               : TOKEN_PROPERTY; /* C and N are SGF's comment and name */
}

bool token_take(Span *rest, Token *token) {
    *token = (Token){.key = span_first(*rest, 0), .value = span_first(*rest, 0)};
    for (Span before = *rest;; before = *rest) {
        skip_any(rest, " \t\v\f\r;>\"");
        if (peek(*rest) == '#') skip_line(rest);
        if (span_take(rest, "\n") && token->breaks < 2) token->breaks++;
        if (rest->length == before.length) break;
    }
    if (rest->length == 0) return false;
    token->text = *rest;
    token->kind = span_take(rest, "(")   ? TOKEN_OPEN
                  : span_take(rest, ")") ? TOKEN_CLOSE
                  : span_take(rest, "[") ? take_header(rest, token)
                                         : take_property(rest, token);
    token->text = span_before(token->text, *rest);
    return true;
}

bool turn_take_spot(Span *rest, Spot *spot) {
    Span after = *rest;
    skip_any(&after, " \t\n,");
    bool across = span_take(&after, "h");
    if ((!across && !span_take(&after, "v")) || after.length < 2 || !is_letter(after.text[0]) ||
        !is_letter(after.text[1]))
        return false;
    *spot = (Spot){2 * (to_lower(after.text[0]) - 'a') + !across,
                   2 * (to_lower(after.text[1]) - 'a') + across};
    *rest = span_after(after, 2);
    return true;
}

bool turn_resigns(const Token *turn) { return starts_with(span_trim(turn->value), "resign"); }
