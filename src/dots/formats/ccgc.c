/* The JSON of the Chinese Computer Games Championship: 5x5, red first, one entry for each line.
 *
 *     {"R": "Ann", "B": "Bo", "game": [{"piece": "r(b1,v)"}, ...]}
 *
 * A piece names a dot, from a1 at the bottom left to f6, and goes right (h) or up (v) from it. The
 * stated winner and scores are not read: they follow from the lines. */
#include "dots/formats/codecs.h"
#include "text/json.h"
#include "text/unicode.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS
#include <jsmn.h>

/* A whole game takes 200 tokens; the rest is room for annotations. */
enum { SIZE = 5, MAX_TOKENS = 4096 };

static const char *const COLOURS[] = {"red", "blue"};

typedef struct {
    Span text;
    const jsmntok_t *tokens;
    int count;
} Document;

bool ccgc_recognised(Span text) {
    if (contains(text, "\"piece\"")) return true;
    skip_any(&text, " \t\n[");
    return peek(text) == '{';
}

/* Games are the outermost objects, whether in an array or one after another. */
bool ccgc_split(Span *rest, Span *game) {
    while (rest->length > 0 && peek(*rest) != '{') *rest = span_after(*rest, 1);
    size_t at = 0, depth = 0;
    for (bool quoted = false; at < rest->length && (at == 0 || depth > 0); at++) {
        char c = rest->text[at];
        if (quoted && c == '\\' && at + 1 < rest->length) at++;
        if (c == '"') quoted = !quoted;
        if (c == '{' && !quoted) depth++;
        if (c == '}' && !quoted) depth--;
    }
    *game = span_first(*rest, at);
    *rest = span_after(*rest, at);
    return at > 0;
}

static Span text_of(const Document *document, int token) {
    const jsmntok_t *found = &document->tokens[token];
    return (Span){document->text.text + found->start, (size_t)(found->end - found->start)};
}

/* The token of an object's member if it has that type, or else 0. */
static int member(const Document *document, int object, const char *key, jsmntype_t type) {
    const jsmntok_t *tokens = document->tokens;
    for (int i = object + 1; i + 1 < document->count && tokens[i].start < tokens[object].end; i++)
        if (tokens[i].parent == object && span_is(text_of(document, i), key) &&
            tokens[i + 1].parent == i && tokens[i + 1].type == type)
            return i + 1;
    return 0;
}

/* jsmn has checked that four hexadecimal digits follow each "\u". */
static uint32_t take_code_unit(Span *rest) {
    uint32_t unit = 0;
    for (int i = 0; i < 4; i++, *rest = span_after(*rest, 1)) {
        char c = to_lower(peek(*rest));
        unit = unit << 4 | (uint32_t)(is_digit(c) ? c - '0' : c - 'a' + 10);
    }
    return unit;
}

/* What follows a backslash. Control characters are of no use in a tag, and become spaces. */
static uint32_t take_escape(Span *rest) {
    uint32_t point = utf8_take(rest);
    if (point != 'u') return is_letter((char)point) ? ' ' : point;
    point = take_code_unit(rest);
    if ((point & 0xF800) != 0xD800) return point;
    if (point >= 0xDC00 || peek(*rest) != '\\' || rest->text[1] != 'u')
        return REPLACEMENT_CHARACTER;
    *rest = span_after(*rest, 2);
    uint32_t low = take_code_unit(rest);
    if ((low & 0xFC00) != 0xDC00) return REPLACEMENT_CHARACTER;
    return 0x10000 + ((point & 0x3FF) << 10 | (low & 0x3FF));
}

static Tag tag_member(const Document *document, int object, const char *key) {
    int token = member(document, object, key, JSMN_STRING);
    Buffer text = {0};
    for (Span rest = token ? text_of(document, token) : span_of("");
         rest.length > 0 && text.length < 2 * sizeof(Tag) && !text.failed;)
        utf8_put(&text, span_take(&rest, "\\") ? take_escape(&rest) : utf8_take(&rest));
    Tag tag = tag_of(buffer_span(&text));
    buffer_free(&text);
    return tag;
}

static pasti_status read_piece(Reader *reader, Span piece) {
    char bare[sizeof "r(b1,v)"] = "";
    size_t length = 0;
    for (size_t i = 0; i < piece.length && length < sizeof bare; i++)
        if (!is_space(piece.text[i])) bare[length++] = to_lower(piece.text[i]);
    if (length != sizeof bare - 1 || (bare[0] != 'r' && bare[0] != 'b') || bare[1] != '(' ||
        !is_letter(bare[2]) || !is_digit(bare[3]) || bare[4] != ',' ||
        (bare[5] != 'h' && bare[5] != 'v') || bare[6] != ')')
        return reader_refuse_move(reader, piece, "r(b1,v)");
    bool across = bare[5] == 'h';
    Spot spot = {2 * (SIZE - (bare[3] - '1')) - !across, 2 * (bare[2] - 'a') + across};
    return reader_play_as(reader, bare[0] == 'r' ? PASTI_DOTS_A : PASTI_DOTS_B, COLOURS, spot,
                          piece);
}

static pasti_status read_document(Reader *reader, const Document *document) {
    int list = member(document, 0, "game", JSMN_ARRAY);
    if (!list) return BAD_INPUT(reader->context, "this JSON has no \"game\" list of moves");
    reader_start_empty(reader, (Board){SIZE, SIZE});
    for (int entry = list + 1; entry < document->count; entry++) {
        if (document->tokens[entry].parent != list) continue;
        reader->at = text_of(document, entry).text;
        int piece = member(document, entry, "piece", JSMN_STRING);
        if (!piece)
            return reader_refuse_move(reader, text_of(document, entry), "{\"piece\": \"r(b1,v)\"}");
        TRY(read_piece(reader, span_of(tag_member(document, entry, "piece").text)));
    }
    Game *game = reader->game;
    game->players[PASTI_DOTS_A] = tag_member(document, 0, "R");
    game->players[PASTI_DOTS_B] = tag_member(document, 0, "B");
    game->event = tag_member(document, 0, "Event");
    game->date = tag_member(document, 0, "Date");
    return PASTI_OK;
}

pasti_status ccgc_read(Reader *reader, Span text) {
    pasti_context *context = reader->context;
    jsmntok_t *tokens = malloc(MAX_TOKENS * sizeof *tokens);
    if (!tokens) return OUT_OF_MEMORY(context);
    jsmn_parser parser;
    jsmn_init(&parser);
    int count = text.length < INT_MAX
                    ? jsmn_parse(&parser, text.text, text.length, tokens, MAX_TOKENS)
                    : JSMN_ERROR_NOMEM;
    pasti_status status;
    if (count > 0) {
        status = read_document(reader, &(Document){text, tokens, count});
    } else {
        Span rest = span_after(text, parser.pos), line = rest;
        span_take_until(&rest, '\n', &line);
        reader->at = line.text;
        status = count == JSMN_ERROR_NOMEM
                     ? BAD_INPUT(context, "this JSON is too long to be one game")
                 : count == JSMN_ERROR_PART
                     ? BAD_INPUT(context, "the JSON is cut short")
                     : BAD_INPUT(context, "the JSON is malformed at '%.*s'", SPAN_SHOWN(line));
    }
    free(tokens);
    return status;
}

static void put_pieces(Json *json, const Game *game) {
    Position now = game->start;
    json_begin_array(json, "game");
    for (int i = 0; i < game->length; i++) {
        Spot spot = line_spot(now.board, game->lines[i]);
        char piece[32];
        snprintf(piece, sizeof piece, "%c(%c%d,%c)", COLOURS[now.to_move][0], 'a' + spot.x / 2,
                 SIZE + 1 - (spot.y + 1) / 2, spot.y % 2 ? 'v' : 'h');
        json_begin_object(json, NULL);
        json_string(json, "piece", piece);
        json_end_object(json);
        position_play(&now, game->lines[i]);
    }
    json_end_array(json);
}

pasti_status ccgc_write(pasti_context *context, const Game *game, Buffer *out) {
    Position last = game_position(game, game->length);
    if (last.board.rows != SIZE || last.board.cols != SIZE)
        return BAD_INPUT(context, "ccgc holds only 5x5 games, not %dx%d; write it as moves",
                         last.board.rows, last.board.cols);
    int red = last.score[PASTI_DOTS_A], blue = last.score[PASTI_DOTS_B], half = SIZE * SIZE / 2;
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "R", game->players[PASTI_DOTS_A].text);
    json_string(&json, "B", game->players[PASTI_DOTS_B].text);
    json_string(&json, "winner", red > half ? "R" : blue > half ? "B" : "");
    json_int(&json, "RScore", red);
    json_int(&json, "BScore", blue);
    json_string(&json, "Date", game->date.text);
    json_string(&json, "Event", game->event.text);
    put_pieces(&json, game);
    json_end_object(&json);
    buffer_putc(out, '\n');
    return PASTI_OK;
}
