/* Our own record, "5x5 f3 h9 k8". A whole position string may stand for the size, so a position is
 * such a record with no moves. */
#include "dots/board/notation.h"
#include "dots/formats/codecs.h"

#include <string.h>

static bool starts_with_size(Span line) {
    Span rest = line = unquoted(line);
    skip_any(&rest, "0123456789");
    return rest.length < line.length && (span_take(&rest, "x") || span_take(&rest, "×")) &&
           is_digit(peek(rest));
}

static bool starts_game(Span line) { return starts_with_size(line) || trmph_on_line(line); }

bool list_recognised(Span text) {
    for (Span line; span_take_until(&text, '\n', &line);)
        if (starts_game(line)) return true;
    return false;
}

/* Whatever precedes the first game is a title. */
bool list_split(Span *rest, Span *game) {
    Span line;
    do {
        *game = *rest;
        if (!span_take_until(rest, '\n', &line)) return false;
    } while (!starts_game(line));
    for (Span ahead = *rest; span_take_until(&ahead, '\n', &line) && !starts_game(line);)
        *rest = ahead;
    *game = span_before(*game, *rest);
    return true;
}

static void skip_separators(Span *rest) {
    for (;;) {
        skip_any(rest, " \t\n,;.:>\"'`");
        if (peek(*rest) != '#') return;
        skip_line(rest);
    }
}

/* "12.", "12)" or a bare "12" before a name. Any other number may be meant as a line. */
static bool take_move_number(Span *rest) {
    Span after = *rest;
    uint64_t number;
    if (!span_take_unsigned(&after, &number)) return false;
    if (!span_take(&after, ".") && !span_take(&after, ")")) {
        skip_any(&after, " \t,;:");
        if (!is_letter(peek(after))) return false;
    }
    *rest = after;
    return true;
}

/* Whether nothing is left, or only a resignation. */
static bool is_end(Span rest) {
    if (span_take(&rest, "resigned") || span_take(&rest, "resigns") || span_take(&rest, "resign"))
        skip_separators(&rest);
    return rest.length == 0;
}

pasti_status names_read(Reader *reader, Span text) {
    for (skip_separators(&text); !is_end(text); skip_separators(&text)) {
        if (take_move_number(&text)) continue;
        Span name = text;
        reader->at = name.text;
        int line;
        TRY(reader_blame_move(reader,
                              line_take_name(reader->context, reader->now.board, &text, &line)));
        TRY(reader_play(reader, line, span_before(name, text)));
        skip_any(&text, "!?");
    }
    return PASTI_OK;
}

/* The size, and the other parts of a position string where they follow. */
static Span take_start(Span *rest) {
    Span start = *rest;
    skip_any(rest, "0123456789xX×");
    for (int part = 0; part < 3; part++) {
        Span ahead = *rest;
        skip_any(&ahead, " ");
        if (!span_take(&ahead, ":")) break;
        Span joined = ahead;
        skip_any(&ahead, " ");
        /* In "5x5: f3" and "5x5: 1. f3" the colon only leads to the moves. */
        bool bits = is_digit(peek(ahead)) &&
                    (ahead.text == joined.text || (ahead.length > 1 && is_digit(ahead.text[1])));
        if (part == 0 && !bits && (ahead.text > joined.text || peek(ahead) == '\n')) break;
        while (ahead.length > 0 && !strchr(" \t\n:,;#\"'`", ahead.text[0]))
            ahead = span_after(ahead, 1);
        *rest = ahead;
    }
    return span_before(start, *rest);
}

static pasti_status moves_read(Reader *reader, Span text) {
    text = unquoted(text);
    Position start;
    bool stated;
    TRY(position_read(reader->context, take_start(&text), &start, &stated));
    reader_start(reader, &start);
    Game *game = reader->game;
    game->assumed.side = !stated && !game_starts_empty(game);
    TRY(names_read(reader, text));
    game->format = game->length > 0 ? PASTI_DOTS_FORMAT_MOVES : PASTI_DOTS_FORMAT_POSITION;
    if (game->length > 0 && reader->asked == PASTI_DOTS_FORMAT_POSITION)
        return BAD_INPUT(reader->context, "moves follow the position; read it with --from moves");
    return PASTI_OK;
}

pasti_status list_read(Reader *reader, Span text) {
    bool link = !starts_with_size(text);
    if (reader->asked == PASTI_DOTS_FORMAT_TRMPH ||
        (link && reader->asked == PASTI_DOTS_FORMAT_ANY))
        return trmph_read(reader, text);
    return moves_read(reader, text);
}

pasti_status position_write(pasti_context *context, const Game *game, Buffer *out) {
    (void)context;
    Position last = game_position(game, game->length);
    buffer_printf(out, "%s\n", position_text(&last).text);
    return PASTI_OK;
}

pasti_status moves_write(pasti_context *context, const Game *game, Buffer *out) {
    (void)context;
    Board board = game->start.board;
    if (game_starts_empty(game))
        buffer_printf(out, "%dx%d", board.rows, board.cols);
    else
        buffer_puts(out, position_text(&game->start).text);
    for (int i = 0; i < game->length; i++)
        buffer_printf(out, " %s", line_name(board, game->lines[i]).text);
    buffer_putc(out, '\n');
    return PASTI_OK;
}
