/* The .dbl files of two programs. Both have "WIDTH,HEIGHT" and then a move a line, such as
 * "(1, 0) - (2, 0)", with x first and y growing downwards:
 *
 *     KSquares   the size counts boxes   a move joins two dots, counted from 0
 *     Dabble     the size counts dots    a move parts two boxes, counted from 1
 *
 * So a Dabble file is also a legal KSquares file, of another game on a larger board. */
#include "dots/formats/codecs.h"

/* Beyond any board, and small enough to do sums with. */
enum { FAR = 1000 };

typedef struct {
    uint64_t x, y;
} Pair;

static void skip_blanks(Span *rest) { skip_any(rest, " \t"); }

static bool take_symbol(Span *rest, const char *symbol) {
    skip_blanks(rest);
    bool taken = span_take(rest, symbol);
    skip_blanks(rest);
    return taken;
}

static bool take_pair(Span *rest, Pair *pair) {
    return span_take_unsigned(rest, &pair->x) && take_symbol(rest, ",") &&
           span_take_unsigned(rest, &pair->y);
}

static bool take_point(Span *rest, Pair *point) {
    return take_symbol(rest, "(") && take_pair(rest, point) && take_symbol(rest, ")");
}

static bool take_move(Span *rest, Pair ends[2]) {
    return take_point(rest, &ends[0]) &&
           (take_symbol(rest, "-") || take_symbol(rest, "–") || take_symbol(rest, "−")) &&
           take_point(rest, &ends[1]);
}

static bool is_size_line(Span line) {
    Pair size;
    line = unquoted(line);
    if (!take_pair(&line, &size)) return false;
    skip_blanks(&line);
    return line.length == 0 || peek(line) == '(' || peek(line) == '#';
}

static bool is_move_line(Span line) {
    Pair ends[2];
    line = unquoted(line);
    return take_move(&line, ends);
}

static void skip_filler(Span *rest) {
    for (skip_any(rest, " \t\n>\""); peek(*rest) == '#'; skip_any(rest, " \t\n>\""))
        skip_line(rest);
}

bool dbl_recognised(Span text) {
    skip_filler(&text);
    Span line;
    for (bool first = true; span_take_until(&text, '\n', &line); first = false)
        if (is_move_line(line) || (first && is_size_line(line))) return true;
    return false;
}

/* Whatever precedes the first size or move is a title. */
bool dbl_split(Span *rest, Span *game) {
    Span line;
    do {
        *game = *rest;
        if (!span_take_until(rest, '\n', &line)) return false;
    } while (!is_size_line(line) && !is_move_line(line));
    for (Span ahead = *rest; span_take_until(&ahead, '\n', &line) && !is_size_line(line);)
        *rest = ahead;
    *game = span_before(*game, *rest);
    return true;
}

/* Either way the line lies midway between the two ends, on the doubled grid. */
static pasti_status play_move(Reader *reader, const Pair ends[2], Span written, bool dabble) {
    uint64_t across = ends[0].x > ends[1].x ? ends[0].x - ends[1].x : ends[1].x - ends[0].x;
    uint64_t down = ends[0].y > ends[1].y ? ends[0].y - ends[1].y : ends[1].y - ends[0].y;
    if (across > 1 || down > 1 || across == down)
        return reader_blame_move(
            reader, BAD_INPUT(reader->context, "%.*s are not neighbours", SPAN_SHOWN(written)));
    Spot spot = {FAR, FAR};
    if (ends[0].x < FAR && ends[0].y < FAR)
        spot = (Spot){(int)(ends[0].y + ends[1].y) - dabble, (int)(ends[0].x + ends[1].x) - dabble};
    return reader_play_spot(reader, spot, written);
}

static pasti_status read_as(Reader *reader, Span text, Format dialect) {
    bool dabble = dialect == PASTI_DOTS_FORMAT_DABBLE;
    Pair size, ends[2];
    skip_filler(&text);
    reader->at = text.text;
    if (!take_pair(&text, &size))
        return BAD_INPUT(reader->context, "the width and height must come first, as in 3,3");
    Board board;
    TRY(board_make(reader->context, size.y - (dabble && size.y > 0),
                   size.x - (dabble && size.x > 0), &board));
    reader_start_empty(reader, board);
    reader->game->format = dialect;
    for (skip_filler(&text); text.length > 0; skip_filler(&text)) {
        Span move = text;
        reader->at = move.text;
        if (!take_move(&text, ends)) return reader_refuse_move(reader, move, "(1, 0) - (2, 0)");
        TRY(play_move(reader, ends, span_trim(span_before(move, text)), dabble));
    }
    return PASTI_OK;
}

/* The comment by which a file that both dialects fit says that it is KSquares'. */
static const char KSQUARES_MARK[] = "# ksquares";

pasti_status dbl_read(Reader *reader, Span text) {
    if (reader->asked != PASTI_DOTS_FORMAT_ANY) return read_as(reader, text, reader->asked);
    bool fits_dabble = !contains(text, KSQUARES_MARK) &&
                       read_as(reader, text, PASTI_DOTS_FORMAT_DABBLE) == PASTI_OK;
    pasti_status status = read_as(reader, text, PASTI_DOTS_FORMAT_KSQUARES);
    if (status == PASTI_TOO_LARGE) return read_as(reader, text, PASTI_DOTS_FORMAT_DABBLE);
    if (status != PASTI_OK || !fits_dabble) return status;
    Board board = reader->now.board;
    reader->at = text.text;
    return BAD_INPUT(reader->context,
                     "this fits both a %dx%d game from Dabble and a %dx%d game from KSquares; say "
                     "which with --from dabble or --from ksquares",
                     board.rows - 1, board.cols - 1, board.rows, board.cols);
}

pasti_status dabble_write(pasti_context *context, const Game *game, Buffer *out) {
    (void)context;
    Board board = game->start.board;
    buffer_printf(out, "%d,%d\n", board.cols + 1, board.rows + 1);
    for (int i = 0; i < game->length; i++) {
        Spot spot = line_spot(board, game->lines[i]);
        buffer_printf(out, "(%d, %d) - (%d, %d)\n", (spot.x + 1) / 2, (spot.y + 1) / 2,
                      spot.x / 2 + 1, spot.y / 2 + 1);
    }
    return PASTI_OK;
}

pasti_status ksquares_write(pasti_context *context, const Game *game, Buffer *out) {
    (void)context;
    Board board = game->start.board;
    bool fits_dabble = board.rows > 1 && board.cols > 1; /* until a line on the border */
    buffer_printf(out, "%d,%d\n", board.cols, board.rows);
    for (int i = 0; i < game->length; i++) {
        int line = game->lines[i];
        Spot spot = line_spot(board, line);
        buffer_printf(out, "(%d, %d) - (%d, %d)\n", spot.x / 2, spot.y / 2, (spot.x + 1) / 2,
                      (spot.y + 1) / 2);
        fits_dabble &= line_box(board, line, 0) != OUTSIDE && line_box(board, line, 1) != OUTSIDE;
    }
    if (fits_dabble) buffer_printf(out, "%s\n", KSQUARES_MARK);
    return PASTI_OK;
}
