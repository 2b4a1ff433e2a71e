/* CodinGame's protocol. Each turn lists every open box with its free sides, as "A1 LTRB" for the
 * bottom left one, and the reply is one box and one side. */
#include "dots/bots/protocol.h"

#include <string.h>

enum { SIDES = 4, LARGEST_SIZE = 16 };

static const char SIDE_LETTERS[] = "tblr"; /* as box_side() numbers them */
static const char *const LISTED_ORDER = "LTRB";

/* Its limits are 1 s for the first reply and then 100 ms, by the referee's clock. */
static const double FIRST_SECONDS = 0.7, LATER_SECONDS = 0.085;

static bool take_box(Span *rest, Board board, int *box) {
    Span word;
    uint64_t row;
    if (!span_take_word(rest, &word)) return false;
    int col = to_lower(word.text[0]) - 'a';
    word = span_after(word, 1);
    if (!span_take_unsigned(&word, &row) || word.length > 0) return false;
    if (col < 0 || col >= board.cols || row < 1 || row > (uint64_t)board.rows) return false;
    *box = (board.rows - (int)row) * board.cols + col;
    return true;
}

static void put_box(Buffer *out, Board board, int box) {
    buffer_printf(out, "%c%d ", 'A' + box % board.cols, board.rows - box / board.cols);
}

static int side_named(Board board, int box, char letter) {
    const char *found = memchr(SIDE_LETTERS, to_lower(letter), SIDES);
    return found ? box_side(board, box, (int)(found - SIDE_LETTERS)) : NO_LINE;
}

static void put_line(Buffer *out, Board board, int line) {
    int box = line_box(board, line, line_box(board, line, 0) == OUTSIDE);
    put_box(out, board, box);
    for (const char *letter = LISTED_ORDER; *letter; letter++)
        if (side_named(board, box, *letter) == line) buffer_printf(out, "%c\n", *letter);
}

static pasti_status hear_more(Server *server, Span *line) {
    if (server_hear(server, line)) return PASTI_OK;
    TRY(server->ending);
    return BAD_INPUT(server->call->context, "the input ends in the middle of a turn");
}

static bool take_number(Span *rest, int most, int *number) {
    uint64_t value;
    *rest = span_trim(*rest);
    if (!span_take_unsigned(rest, &value) || value > (uint64_t)most) return false;
    *number = (int)value;
    return true;
}

static bool erase_free_sides(Position *position, Span text) {
    int box;
    Span sides;
    if (!take_box(&text, position->board, &box) || !span_take_word(&text, &sides)) return false;
    for (size_t at = 0; at < sides.length; at++) {
        int line = side_named(position->board, box, sides.text[at]);
        if (line == NO_LINE) return false;
        position->drawn[line] = false;
    }
    return true;
}

/* `line` is the turn's first. The engine is always A. */
static pasti_status read_turn(Server *server, Span line, Position *position) {
    pasti_context *context = server->call->context;
    int boxes = board_boxes(position->board), count;
    if (!take_number(&line, boxes, &position->score[0]) ||
        !take_number(&line, boxes, &position->score[1]))
        return BAD_INPUT(context, "expected the two scores");
    TRY(hear_more(server, &line));
    if (!take_number(&line, boxes, &count))
        return BAD_INPUT(context, "expected the number of open boxes, at most %d", boxes);
    for (int drawn = 0; drawn < board_lines(position->board); drawn++)
        position->drawn[drawn] = true;
    while (count-- > 0) {
        TRY(hear_more(server, &line));
        if (!erase_free_sides(position, line))
            return BAD_INPUT(context, "'%.*s' is not a box with its free sides, such as A1 LTRB",
                             SPAN_SHOWN(line));
    }
    if (position->score[0] + position->score[1] + position_open_boxes(position) <= boxes)
        return PASTI_OK;
    return BAD_INPUT(context, "the scores add up to more than the boxes finished");
}

static pasti_status serve(Server *server) {
    pasti_context *context = server->call->context;
    Span line;
    int size;
    if (!server_hear(server, &line)) return server->ending;
    if (!take_number(&line, LARGEST_SIZE, &size) || size == 0 || line.length > 0)
        return BAD_INPUT(context, "expected the board's size, from 1 to %d", LARGEST_SIZE);
    TRY(hear_more(server, &line));
    if (!span_is(line, "A") && !span_is(line, "B")) return BAD_INPUT(context, "expected A or B");
    for (bool first = true; server_hear(server, &line); first = false) {
        Position position = {.board = {size, size}};
        TRY(read_turn(server, line, &position));
        if (position_open_boxes(&position) == 0) return PASTI_OK;
        double seconds = seconds_allowed(context, first ? FIRST_SECONDS : LATER_SECONDS);
        int best;
        TRY(opponent_line(&server->opponent, &position, seconds, &best));
        put_line(&server->call->out, position.board, best);
    }
    return server->ending;
}

static bool fits(Board board) { return board.rows == board.cols; }

static bool greet(Bot *bot, const Game *game) {
    Buffer text = {0};
    buffer_printf(&text, "%d\n%c\n", game->start.board.rows,
                  side_letter(game_position(game, game->length).to_move));
    return bot_send(bot, &text);
}

static void put_turn(Buffer *out, const Position *position) {
    Board board = position->board;
    buffer_printf(out, "%d %d\n%d\n", position->score[position->to_move],
                  position->score[opponent_of(position->to_move)], position_open_boxes(position));
    for (int box = 0; box < board_boxes(board); box++) {
        if (position_free_sides(position, box) == 0) continue;
        put_box(out, board, box);
        for (const char *letter = LISTED_ORDER; *letter; letter++)
            if (!position->drawn[side_named(board, box, *letter)]) buffer_putc(out, *letter);
        buffer_putc(out, '\n');
    }
}

static bool ask(Bot *bot, const Game *game, Allowance allowance, Turn *reply) {
    (void)allowance;
    Position position = game_position(game, game->length);
    Buffer text = {0};
    put_turn(&text, &position);
    Span said, side;
    if (!bot_send(bot, &text) || !bot_hear(bot, &said)) return false;
    Span rest = said;
    int box;
    bool named =
        take_box(&rest, position.board, &box) && span_take_word(&rest, &side) && side.length == 1;
    *reply = (Turn){1, {named ? side_named(position.board, box, side.text[0]) : NO_LINE}};
    return reply->line[0] != NO_LINE ||
           BOT_FORFEITS(bot, "replied '%.*s', which is no move", SPAN_SHOWN(said));
}

const Protocol CODINGAME_PROTOCOL = {"codingame", serve, "square boards", fits,
                                     greet,       ask,   .farewell = ""};
