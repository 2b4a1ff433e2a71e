/* Little Golem's records: one node a turn, b first, each line written h or v, row, column. */
#include "dots/formats/codecs.h"
#include "dots/formats/golem_token.h"

enum { USUAL_SIZE = 5 };

static const char *const COLOURS[] = {"b", "r"};

static Tag tag_unescaped(Span value) {
    char text[2 * sizeof(Tag)];
    size_t length = 0;
    for (size_t i = 0; i < value.length && length < sizeof text; i++) {
        i += value.text[i] == '\\' && i + 1 < value.length;
        text[length++] = value.text[i];
    }
    return tag_of((Span){text, length});
}

static bool key_is(const Token *token, const char *header, const char *property) {
    return span_is(token->key, token->kind == TOKEN_HEADER ? header : property);
}

/* Headers name the first player first, whatever they call the colours. */
static void read_tag(Game *game, const Token *token, int *named) {
    Tag value = tag_unescaped(token->value);
    bool player = span_is(token->key, "black") || span_is(token->key, "white") ||
                  span_is(token->key, "blue") || span_is(token->key, "red");
    if (key_is(token, "event", "ev")) game->event = value;
    if (key_is(token, "date", "dt")) game->date = value;
    if (span_is(token->key, "pb")) game->players[PASTI_DOTS_A] = value;
    if (span_is(token->key, "pw")) game->players[PASTI_DOTS_B] = value;
    if (player && *named < 2) game->players[(*named)++] = value;
}

static pasti_status read_size(Reader *reader, const Token *token, uint64_t *size) {
    Span rest = span_trim(token->value);
    reader->at = token->text.text;
    bool sound = span_take_unsigned(&rest, size);
    uint64_t other = *size;
    if (sound && span_take(&rest, "x")) sound = span_take_unsigned(&rest, &other);
    if (sound && other == *size && rest.length == 0) return PASTI_OK;
    return BAD_INPUT(reader->context, "the size is the boxes on a side, such as 5, not '%.*s'",
                     SPAN_SHOWN(token->value));
}

/* The first pass: the tags, and the board. Without a size, that is the least square that fits the
 * lines, and at least the usual one unless they fill it. */
static pasti_status read_preamble(Reader *reader, Span text) {
    uint64_t size = 0;
    bool sized = false;
    int least = 1, lines = 0, named = 0;
    for (Token token; token_take(&text, &token) && token.kind != TOKEN_CLOSE;) {
        for (Spot spot; token.kind == TOKEN_TURN && turn_take_spot(&token.value, &spot);) {
            int needed = ((spot.y > spot.x ? spot.y : spot.x) + 1) / 2;
            if (needed > least) least = needed;
            lines += lines <= MAX_LINES;
        }
        if (token.kind != TOKEN_HEADER && token.kind != TOKEN_PROPERTY) continue;
        read_tag(reader->game, &token, &named);
        if (!key_is(&token, "size", "sz")) continue;
        TRY(read_size(reader, &token, &size));
        sized = true;
    }
    bool filled = lines == board_lines((Board){least, least});
    if (!sized) size = (uint64_t)(filled || least > USUAL_SIZE ? least : USUAL_SIZE);
    reader->game->assumed.size = !sized && !filled;
    Board board;
    TRY(board_make(reader->context, size, size, &board));
    reader_start_empty(reader, board);
    return PASTI_OK;
}

static pasti_status read_turn(Reader *reader, const Token *turn) {
    Span rest = span_trim(turn->value);
    bool coloured = span_is(turn->key, "b") || span_is(turn->key, "r") || span_is(turn->key, "w");
    do {
        skip_any(&rest, " \t\n,");
        Span move = rest;
        Spot spot;
        if (!coloured || !turn_take_spot(&rest, &spot))
            return reader_refuse_move(reader, turn->text, "b[hdb]");
        move = span_before(move, rest);
        TRY(reader_play_as(reader, turn->side, COLOURS, spot, move));
    } while (rest.length > 0);
    return PASTI_OK;
}

static bool is_result(Span word) {
    return span_is(word, "1-0") || span_is(word, "0-1") || span_is(word, "1/2-1/2") ||
           span_is(word, "*");
}

/* Of SGF's variations the first is the game, and it ends at the first closing bracket. */
pasti_status golem_read(Reader *reader, Span text) {
    TRY(read_preamble(reader, text));
    bool resigned = false;
    for (Token token; token_take(&text, &token) && token.kind != TOKEN_CLOSE;) {
        reader->at = token.text.text;
        if (token.kind == TOKEN_JUNK && !is_result(token.text))
            return reader_refuse_move(reader, token.text, "b[hdb]");
        if (token.kind != TOKEN_TURN) continue;
        if (resigned)
            return reader_blame_move(
                reader,
                BAD_INPUT(reader->context, "%.*s follows a resignation", SPAN_SHOWN(token.text)));
        resigned = turn_resigns(&token);
        if (!resigned) TRY(read_turn(reader, &token));
    }
    return PASTI_OK;
}

static void put_header(Buffer *out, const char *key, const Tag *value) {
    buffer_printf(out, "[%s \"", key);
    for (const char *c = value->text; *c; c++)
        buffer_printf(out, *c == '"' || *c == '\\' ? "\\%c" : "%c", *c);
    buffer_puts(out, "\"]\n");
}

pasti_status golem_write(pasti_context *context, const Game *game, Buffer *out) {
    Position now = game->start;
    TRY(require_square(context, now.board, "littlegolem"));
    buffer_printf(out, "[Size \"%d\"]\n", now.board.rows);
    if (*game->event.text) put_header(out, "Event", &game->event);
    if (*game->date.text) put_header(out, "Date", &game->date);
    if (*game->players[PASTI_DOTS_A].text || *game->players[PASTI_DOTS_B].text) {
        put_header(out, "Black", &game->players[PASTI_DOTS_A]);
        put_header(out, "White", &game->players[PASTI_DOTS_B]);
    }
    buffer_putc(out, '\n');
    bool new_turn = true;
    for (int i = 0; i < game->length; i++) {
        if (new_turn) buffer_printf(out, ";%s[", COLOURS[now.to_move]);
        Spot spot = line_spot(now.board, game->lines[i]);
        buffer_printf(out, "%c%c%c", spot.y % 2 ? 'v' : 'h', 'a' + spot.y / 2, 'a' + spot.x / 2);
        new_turn = position_play(&now, game->lines[i]) == 0;
        if (new_turn || i + 1 == game->length) buffer_putc(out, ']');
    }
    buffer_putc(out, '\n');
    return PASTI_OK;
}
