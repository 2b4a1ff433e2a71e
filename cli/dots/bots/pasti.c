/* Our own protocol, after chess's UCI. A command that is wrong gets "error ..." and changes
 * nothing, except that there is no position to go on from after a wrong one. */
#include "dots/board/notation.h"
#include "dots/bots/protocol.h"
#include "dots/formats/formats.h"
#include "terminal.h"

#include <math.h>

static const double DEFAULT_SECONDS = 1, SHORTEST_SECONDS = 1e-3;

typedef struct {
    Server *server;
    pasti_context *context;
    Buffer *out;
    Position position;
    bool has_position;
} Session;

static pasti_status set_position(Session *session, Span text) {
    Game game;
    session->has_position = false;
    TRY(game_read(session->context, text, PASTI_DOTS_FORMAT_ANY, 0, &game));
    session->position = game_position(&game, game.length);
    session->has_position = true;
    return PASTI_OK;
}

static bool take_whole_number(Span *rest, uint64_t *value) {
    Span word;
    return span_take_word(rest, &word) && span_take_unsigned(&word, value) && word.length == 0;
}

static pasti_status set_level(Session *session, Span text) {
    uint64_t level;
    if (!take_whole_number(&text, &level) || level < 1 || level > PASTI_DOTS_FULL_STRENGTH)
        return BAD_INPUT(session->context, "a level is from 1 to 5");
    session->server->opponent.level = (Level)level;
    return PASTI_OK;
}

static pasti_status read_seconds(Session *session, Span text, double *seconds) {
    Allowance given = {0};
    for (Span word; span_take_word(&text, &word);) {
        if (span_is(word, "infinite")) {
            given.reply = 1e9;
            continue;
        }
        double *field = span_is(word, "movetime")    ? &given.reply
                        : span_is(word, "clock")     ? &given.clock
                        : span_is(word, "increment") ? &given.increment
                                                     : NULL;
        uint64_t milliseconds;
        if (!field || !take_whole_number(&text, &milliseconds))
            return BAD_INPUT(session->context,
                             "go takes infinite, or movetime, clock or increment in milliseconds");
        *field = fmax((double)milliseconds / 1000, SHORTEST_SECONDS);
    }
    *seconds = given.reply > 0 ? given.reply
               : given.clock > 0
                   ? seconds_from_clock(&session->position, given.clock, given.increment)
                   : seconds_allowed(session->context, DEFAULT_SECONDS);
    return PASTI_OK;
}

static bool is_not_stopped(void *user, const pasti_progress *progress) {
    (void)progress;
    Span next;
    return !terminal_interrupted() && !(listener_peek(user, &next) && span_is(next, "stop"));
}

static pasti_status go(Session *session, Span text) {
    double seconds;
    if (!session->has_position) return BAD_INPUT(session->context, "there is no position");
    TRY(read_seconds(session, text, &seconds));
    Choice choice;
    pasti_status status =
        opponent_think(&session->server->opponent, &session->position, seconds, &choice);
    if (status != PASTI_OK && status != PASTI_CANCELLED) return status;
    buffer_printf(
        session->out, "info %s %g time %ld\nbestmove %s\n", choice.exact ? "margin" : "estimate",
        (double)lround(choice.estimate * 100) / 100, lround(choice.seconds * 1000),
        choice.best == NO_LINE ? "none" : line_name(session->position.board, choice.best).text);
    return PASTI_OK;
}

static pasti_status show(Session *session) {
    const Position *position = &session->position;
    if (!session->has_position) return BAD_INPUT(session->context, "there is no position");
    buffer_printf(session->out, "position %s\nlegal", position_text(position).text);
    for (int line = 0; line < board_lines(position->board); line++)
        if (!position->drawn[line])
            buffer_printf(session->out, " %s", line_name(position->board, line).text);
    buffer_putc(session->out, '\n');
    return PASTI_OK;
}

static pasti_status obey(Session *session, Span command, Span rest) {
    if (span_is(command, "position")) return set_position(session, rest);
    if (span_is(command, "level")) return set_level(session, rest);
    if (span_is(command, "go")) return go(session, rest);
    if (span_is(command, "show")) return show(session);
    if (span_is(command, "pasti"))
        buffer_printf(session->out, "id name pasti %s\nid protocol 1\npastiok\n", pasti_version());
    else if (span_is(command, "isready"))
        buffer_puts(session->out, "readyok\n");
    else if (!span_is(command, "stop"))
        return BAD_INPUT(session->context, "unknown command '%.*s'", SPAN_SHOWN(command));
    return PASTI_OK;
}

static pasti_status serve(Server *server) {
    Session session = {server, server->call->context, .out = &server->call->out};
    pasti_set_progress(session.context, is_not_stopped, &server->input);
    for (Span line, command; server_hear(server, &line) && span_take_word(&line, &command);) {
        if (span_is(command, "quit")) break;
        if (obey(&session, command, line) != PASTI_OK)
            buffer_printf(session.out, "error %s\n", pasti_error(session.context));
    }
    return server->ending;
}

static bool fits(Board board) {
    (void)board;
    return true;
}

static bool greet(Bot *bot, const Game *game) {
    (void)game;
    Span rest;
    return bot_say(bot, "pasti\n") && bot_await(bot, "pastiok", &rest);
}

static bool ask(Bot *bot, const Game *game, Allowance allowance, Turn *reply) {
    Board board = game->start.board;
    Buffer text = {0};
    buffer_printf(&text, "position %s", position_text(&game->start).text);
    for (int index = 0; index < game->length; index++)
        buffer_printf(&text, " %s", line_name(board, game->lines[index]).text);
    if (allowance.reply > 0)
        buffer_printf(&text, "\ngo movetime %.0f\n", 1000 * allowance.reply);
    else
        buffer_printf(&text, "\ngo clock %.0f increment %.0f\n", 1000 * allowance.clock,
                      1000 * allowance.increment);
    Span said;
    if (!bot_send(bot, &text) || !bot_await(bot, "bestmove", &said)) return false;
    Span rest = said = span_trim(said);
    reply->count = 1;
    return line_take_name(&bot->fault, board, &rest, &reply->line[0]) == PASTI_OK ||
           BOT_FORFEITS(bot, "replied '%.*s', which is no move", SPAN_SHOWN(said));
}

const Protocol PASTI_PROTOCOL = {"pasti", serve, "any board",         fits,
                                 greet,   ask,   .farewell = "quit\n"};
