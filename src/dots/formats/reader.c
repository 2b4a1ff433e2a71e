#include "dots/formats/reader.h"

#include <string.h>

void reader_start(Reader *reader, const Position *start) {
    reader->game->start = reader->now = *start;
    reader->game->length = 0;
}

void reader_start_empty(Reader *reader, Board board) {
    reader_start(reader, &(Position){.board = board});
}

pasti_status reader_blame_move(Reader *reader, pasti_status status) {
    if (status != PASTI_OK)
        context_prefix_error(reader->context, "move %d: ", reader->game->length + 1);
    return status;
}

static pasti_status refuse_repeat(Reader *reader, int line, Span written) {
    const Game *game = reader->game;
    for (int i = 0; i < game->length; i++)
        if (game->lines[i] == line)
            return BAD_INPUT(reader->context,
                             "%.*s is drawn twice: it was already drawn at move %d",
                             SPAN_SHOWN(written), i + 1);
    return BAD_INPUT(reader->context, "%.*s is already drawn in the starting position",
                     SPAN_SHOWN(written));
}

pasti_status reader_play(Reader *reader, int line, Span written) {
    if (reader->now.drawn[line])
        return reader_blame_move(reader, refuse_repeat(reader, line, written));
    position_play(&reader->now, line);
    reader->game->lines[reader->game->length++] = line;
    return PASTI_OK;
}

pasti_status reader_play_spot(Reader *reader, Spot spot, Span written) {
    Board board = reader->now.board;
    int line = line_at(board, spot);
    if (line != NO_LINE) return reader_play(reader, line, written);
    return reader_blame_move(reader, BAD_INPUT(reader->context, "%.*s is off the %dx%d board",
                                               SPAN_SHOWN(written), board.rows, board.cols));
}

pasti_status reader_play_as(Reader *reader, Side side, const char *const colours[2], Spot spot,
                            Span written) {
    /* A line that no one could draw is the plainer fault, so it is reported first. */
    int line = line_at(reader->now.board, spot);
    if (side == reader->now.to_move || line == NO_LINE || reader->now.drawn[line])
        return reader_play_spot(reader, spot, written);
    return reader_blame_move(
        reader, BAD_INPUT(reader->context, "%.*s is played by %s out of turn: %s is to move",
                          SPAN_SHOWN(written), colours[side], colours[opponent_of(side)]));
}

pasti_status reader_refuse_move(Reader *reader, Span text, const char *example) {
    Span line = text;
    span_take_until(&text, '\n', &line);
    return reader_blame_move(reader, BAD_INPUT(reader->context, "'%.*s' is not a move, such as %s",
                                               SPAN_SHOWN(line), example));
}

void skip_any(Span *rest, const char *set) {
    while (peek(*rest) && strchr(set, rest->text[0])) *rest = span_after(*rest, 1);
}

void skip_spaces(Span *rest) {
    while (is_space(peek(*rest))) *rest = span_after(*rest, 1);
}

void skip_line(Span *rest) {
    while (rest->length > 0 && rest->text[0] != '\n') *rest = span_after(*rest, 1);
}

bool skip_past(Span *rest, const char *word) {
    for (Span at = *rest; at.length > 0; at = span_after(at, 1)) {
        if (to_lower(at.text[0]) != to_lower(word[0]) || !span_take(&at, word)) continue;
        *rest = at;
        return true;
    }
    return false;
}

Span unquoted(Span line) {
    skip_any(&line, " \t>\"'`");
    while (line.length > 0 && strchr(" \t\n\"'`", line.text[line.length - 1])) line.length--;
    return line;
}
