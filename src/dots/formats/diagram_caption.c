#include "dots/formats/diagram_caption.h"

#include "dots/board/notation.h"

/* Removes an A or a B that is a word of its own. */
static bool take_side(Span *rest, Side *side) {
    char letter = to_lower(peek(*rest));
    if (letter != 'a' && letter != 'b') return false;
    *rest = span_after(*rest, 1);
    *side = letter == 'a' ? PASTI_DOTS_A : PASTI_DOTS_B;
    return !is_letter(peek(*rest)) && !is_digit(peek(*rest));
}

static bool take_any(Span *rest, const char *const *phrases) {
    while (*phrases && !span_take(rest, *phrases)) phrases++;
    return *phrases != NULL;
}

static bool starts_with_statement(Span text, Side *side) {
    static const char *const AFTER[] = {" to move",    " to play", " is to move",
                                        " is to play", "'s turn",  "’s turn",
                                        "'s move",     "’s move",  NULL};
    static const char *const BEFORE[] = {"to move:", "to play:", "turn:", NULL};
    if (!take_any(&text, BEFORE)) return take_side(&text, side) && take_any(&text, AFTER);
    skip_spaces(&text);
    return take_side(&text, side);
}

static bool is_wilson_header(Span line, Side *side) {
    uint64_t number;
    if (!starts_with(line, "0")) return false;
    for (int field = 0; field < 3; field++, skip_spaces(&line))
        if (!span_take_unsigned(&line, &number)) return false;
    return take_side(&line, side);
}

bool caption_side(Span line, Side *side) {
    Side found;
    bool stated = is_wilson_header(unquoted(line), &found);
    for (size_t at = 0; at < line.length && !stated; at++)
        stated = (at == 0 || !is_letter(line.text[at - 1])) &&
                 starts_with_statement(span_after(line, at), &found);
    if (stated) *side = found;
    return stated;
}

pasti_status caption_score(pasti_context *context, Span line, Position *position) {
    Span score;
    if (!skip_past(&line, " dots), score ") || !span_take_until(&line, ',', &score))
        return PASTI_OK;
    Position stated = *position;
    TRY(position_read_score(context, score, &stated));
    if (stated.score[PASTI_DOTS_A] >= position->score[PASTI_DOTS_A] &&
        stated.score[PASTI_DOTS_B] >= position->score[PASTI_DOTS_B])
        *position = stated;
    return PASTI_OK;
}
