/* Finds where Little Golem games begin. Headers and SGF's brackets say so plainly. Bare records
 * come one to a line, but one may also be wrapped over several, so there it takes a look at the
 * moves. */
#include "dots/formats/codecs.h"
#include "dots/formats/golem_token.h"

enum { GRID = 2 * 26 }; /* the doubled grid that letters can name */

typedef struct {
    bool started, framed; /* whether it has begun, and has headers or brackets */
    size_t depth;
    Span first_key;
    size_t turns;
    bool first_may_go_on; /* whether a turn by the first player could be next */
    uint64_t drawn[GRID];
} Progress;

/* Marks the turn's lines, and returns whether any was marked before. */
static bool mark_lines(uint64_t drawn[GRID], Span turn) {
    bool repeats = false;
    for (Spot spot; turn_take_spot(&turn, &spot);) {
        repeats |= drawn[spot.y] >> spot.x & 1;
        drawn[spot.y] |= (uint64_t)1 << spot.x;
    }
    return repeats;
}

/* Whether a line of text that begins with a turn of the first player begins another game. A lone
 * turn never does, so that a fault in a record of one turn a line is reported as such. */
static bool begins_bare_game(Progress progress, const Token *first, Span rest) {
    bool repeats = mark_lines(progress.drawn, first->value), several = false;
    for (Token token; token_take(&rest, &token) && token.breaks == 0;) {
        several |= token.kind == TOKEN_TURN;
        repeats |= token.kind == TOKEN_TURN && mark_lines(progress.drawn, token.value);
    }
    return several && (repeats || first->breaks > 1 || !progress.first_may_go_on);
}

static bool same_key(Span one, Span other) {
    for (size_t i = 0; i < one.length && one.length == other.length; i++)
        if (to_lower(one.text[i]) != to_lower(other.text[i])) return false;
    return one.length == other.length;
}

static bool begins_next_game(const Progress *progress, const Token *token, Span rest) {
    if (!progress->started || progress->depth > 0) return false;
    if (token->kind == TOKEN_HEADER)
        return progress->turns > 0 || same_key(token->key, progress->first_key);
    if (token->kind == TOKEN_OPEN) return progress->turns > 0 && peek(rest) == ';';
    return token->kind == TOKEN_TURN && !progress->framed && token->breaks > 0 &&
           token->side == PASTI_DOTS_A && begins_bare_game(*progress, token, rest);
}

static void note(Progress *progress, const Token *token) {
    if (token->kind == TOKEN_HEADER && !progress->first_key.text) progress->first_key = token->key;
    if (token->kind == TOKEN_OPEN) progress->depth++;
    if (token->kind == TOKEN_CLOSE && progress->depth > 0) progress->depth--;
    if (token->kind == TOKEN_TURN) {
        progress->turns++;
        progress->first_may_go_on = token->side == PASTI_DOTS_B && !turn_resigns(token);
        mark_lines(progress->drawn, token->value);
    } else if (token->kind != TOKEN_JUNK) {
        progress->framed = true;
    }
}

/* Whatever precedes the first game is a title. */
static bool can_start(const Token *token, Span rest) {
    skip_spaces(&rest);
    return token->kind == TOKEN_OPEN ? peek(rest) == ';'
                                     : token->kind != TOKEN_JUNK && token->kind != TOKEN_CLOSE;
}

bool golem_split(Span *rest, Span *game) {
    Progress progress = {0};
    Token token;
    for (Span ahead = *rest; token_take(&ahead, &token); *rest = ahead) {
        if (begins_next_game(&progress, &token, ahead)) break;
        if (!progress.started && !can_start(&token, ahead)) continue;
        if (!progress.started) *game = token.text;
        progress.started = true;
        note(&progress, &token);
        game->length = (size_t)(ahead.text - game->text);
        if (token.kind == TOKEN_CLOSE && progress.depth == 0) {
            *rest = ahead;
            break;
        }
    }
    return progress.started;
}

bool golem_recognised(Span text) {
    return contains(text, ";b[") || contains(text, ";r[") || contains(text, "b[h") ||
           contains(text, "b[v") || contains(text, "[size ") || contains(text, "sz[");
}
