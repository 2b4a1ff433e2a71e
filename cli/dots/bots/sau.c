/* The protocol of the Chinese championship's platform. A message carries a whole turn, and a line
 * is three capitals: A, row, column where it is horizontal, and B, column, row where vertical. */
#include "dots/bots/protocol.h"

enum { CODE_LENGTH = 3 };

static const Board BOARD = {5, 5};
static const double DEFAULT_SECONDS = 1;

static void put_move(Buffer *out, const int *lines, int count) {
    buffer_printf(out, "move %d ", count);
    for (int index = 0; index < count; index++) {
        Spot spot = line_spot(BOARD, lines[index]);
        int row = 'A' + spot.y / 2, col = 'A' + spot.x / 2;
        if (spot.y % 2 == 0)
            buffer_printf(out, "A%c%c", row, col);
        else
            buffer_printf(out, "B%c%c", col, row);
    }
    buffer_putc(out, '\n');
}

static int coded_line(const char code[CODE_LENGTH]) {
    int across = 2 * (to_lower(code[1]) - 'a'), along = 2 * (to_lower(code[2]) - 'a') + 1;
    if (to_lower(code[0]) == 'a') return line_at(BOARD, (Spot){across, along});
    return to_lower(code[0]) == 'b' ? line_at(BOARD, (Spot){along, across}) : NO_LINE;
}

/* From what follows "move". */
static bool read_move(Span rest, Turn *turn) {
    uint64_t count;
    rest = span_trim(rest);
    if (!span_take_unsigned(&rest, &count) || count < 1 || count > MAX_LINES) return false;
    for (turn->count = 0; turn->count < (int)count; rest = span_after(rest, CODE_LENGTH)) {
        rest = span_trim(rest);
        if (rest.length < CODE_LENGTH) return false;
        if ((turn->line[turn->count++] = coded_line(rest.text)) == NO_LINE) return false;
    }
    return rest.length == 0;
}

/* The engine is always A. */
static pasti_status reply(Server *server, Position *position) {
    Turn turn;
    position->to_move = PASTI_DOTS_A;
    double seconds = seconds_allowed(server->call->context, DEFAULT_SECONDS);
    TRY(opponent_turn(&server->opponent, position, seconds, &turn));
    if (turn.count > 0) put_move(&server->call->out, turn.line, turn.count);
    return PASTI_OK;
}

static pasti_status accept_move(pasti_context *context, Span rest, Position *position) {
    Turn turn;
    if (!read_move(rest, &turn))
        return BAD_INPUT(context, "'move%.*s' is not a count and lines, such as move 2 AABBCA",
                         SPAN_SHOWN(rest));
    for (int index = 0; index < turn.count; index++) {
        if (position->drawn[turn.line[index]])
            return BAD_INPUT(context, "line %d of the move is already drawn", index + 1);
        position->to_move = PASTI_DOTS_B;
        position_play(position, turn.line[index]);
    }
    return PASTI_OK;
}

/* "error", "end" and any word unknown need no answer. */
static pasti_status serve(Server *server) {
    Position position = {.board = BOARD};
    for (Span line, word; server_hear(server, &line) && span_take_word(&line, &word);) {
        if (span_is(word, "quit")) break;
        if (span_is(word, "name?")) buffer_puts(&server->call->out, "name pasti\n");
        if (span_is(word, "new")) {
            position = (Position){.board = BOARD};
            if (span_is(span_trim(line), "black")) TRY(reply(server, &position));
        } else if (span_is(word, "move")) {
            TRY(accept_move(server->call->context, line, &position));
            TRY(reply(server, &position));
        }
    }
    return server->ending;
}

static bool fits(Board board) { return board_equal(board, BOARD); }

static bool greet(Bot *bot, const Game *game) {
    (void)game;
    Span name;
    return bot_say(bot, "name?\n") && bot_await(bot, "name", &name);
}

/* There is no way to set up a position, so an opening arrives as part of the other's first turn. */
static bool ask(Bot *bot, const Game *game, Allowance allowance, Turn *reply) {
    (void)allowance;
    Buffer text = {0};
    if (bot->lines_told == 0) buffer_puts(&text, game->length == 0 ? "new black\n" : "new white\n");
    if (game->length > 0)
        put_move(&text, game->lines + bot->lines_told, game->length - bot->lines_told);
    Span said;
    if (!bot_send(bot, &text) || !bot_await(bot, "move", &said)) return false;
    if (!read_move(said, reply))
        return BOT_FORFEITS(bot, "replied 'move%.*s', which is no move", SPAN_SHOWN(said));
    bot->lines_told = game->length + reply->count;
    return true;
}

const Protocol SAU_PROTOCOL = {
    "sau", serve, "5x5", fits, greet, ask, .whole_turns = true, .farewell = "end\nquit\n"};
