/* Links to trmph.com's board, as pasted in forums: http://www.trmph.com/dnb/board#5,f3h9k8 */
#include "dots/board/notation.h"
#include "dots/formats/codecs.h"

#include <string.h>

static bool skip_address(Span *rest) {
    if (!skip_past(rest, "dnb/board")) return false;
    span_take(rest, "/");
    return span_take(rest, "#") || span_take(rest, "%23");
}

/* Moves `line` to the size in a link, or in a link's last part alone: "#5,f3h9". */
static bool find_size(Span *line) {
    Span rest = unquoted(*line);
    bool marked = span_take(&rest, "#");
    Span after = rest;
    uint64_t size;
    bool bare = span_take_unsigned(&after, &size) && span_take(&after, ",") &&
                (is_letter(peek(after)) || (marked && after.length == 0));
    if (!bare && (marked || !skip_address(&rest))) return false;
    *line = rest;
    return true;
}

bool trmph_on_line(Span line) { return find_size(&line); }

bool trmph_recognised(Span text) {
    for (Span line; span_take_until(&text, '\n', &line);)
        if (trmph_on_line(line)) return true;
    return false;
}

static Span take_alphanumerics(Span *rest) {
    Span start = *rest;
    while (is_letter(peek(*rest)) || is_digit(peek(*rest))) *rest = span_after(*rest, 1);
    return span_before(start, *rest);
}

/* How many numbers the text has if it is nothing but names or pieces of names, and otherwise 0. No
 * name has over two letters. */
static int count_names(Span text) {
    int letters = 0, numbers = 0;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.text[i];
        letters = is_letter(c) ? letters + 1 : 0;
        numbers += is_digit(c) && (i == 0 || !is_digit(text.text[i - 1]));
        if (letters > 2 || (letters == 0 && !is_digit(c) && !is_space(c) && c != ',')) return 0;
    }
    return numbers;
}

/* Whether a line holds only names from here on, but for a full stop. */
static bool names_fill_line(Span rest) {
    Span line = rest;
    span_take_until(&rest, '\n', &line);
    line = unquoted(line);
    if (line.length > 0 && line.text[line.length - 1] == '.') line.length--;
    return count_names(line) > 0;
}

static pasti_status take_board(pasti_context *context, Span *rest, Board *board) {
    Span after = *rest;
    uint64_t side;
    if (!span_take_unsigned(&after, &side))
        return BAD_INPUT(context, "a trmph link needs the size after its '#', as in #5,f3h9");
    if (peek(after) == 'x') return board_take_size(context, rest, board);
    *rest = after;
    return board_make(context, side, side, board);
}

/* Mail and forums break long links anywhere, even inside a name, so the pieces are joined. Where
 * prose follows, a lone name or a size belongs to the prose: "...h9 k8 is better". */
static void gather_names(Span *rest, Buffer *names) {
    bool whole_line = false;
    for (buffer_add(names, take_alphanumerics(rest));;) {
        Span ahead = *rest;
        skip_any(&ahead, ",;-");
        bool joined = !is_space(peek(ahead));
        skip_any(&ahead, " \t,\"'`");
        if (span_take(&ahead, "\n")) {
            skip_any(&ahead, " \t>\"'`");
            whole_line = joined = false;
        }
        Span from = ahead, piece = take_alphanumerics(&ahead);
        if (piece.length == 0) return;
        int count = count_names(piece);
        if (!whole_line && !(joined && count > 0) && !(count > 1 && !contains(piece, "x"))) {
            if (!names_fill_line(from)) return;
            whole_line = true;
        }
        buffer_add(names, piece);
        *rest = ahead;
    }
}

/* Markup often gives the same link twice, as the target and, perhaps cut short, as the text. */
static bool another_link_follows(Span rest, Span names) {
    Span line = rest;
    span_take_until(&rest, '\n', &line);
    if (!skip_address(&line) || (!skip_past(&line, ",") && !skip_past(&line, "%2C"))) return false;
    Span others = take_alphanumerics(&line);
    return others.length > names.length || memcmp(others.text, names.text, others.length) != 0;
}

pasti_status trmph_read(Reader *reader, Span text) {
    pasti_context *context = reader->context;
    Span rest = text, link = text;
    span_take_until(&rest, '\n', &link);
    if (!find_size(&link))
        return BAD_INPUT(context, "this is not a trmph link, such as trmph.com/dnb/board#5,f3h9");
    rest = span_after(text, span_before(text, link).length);
    Board board;
    TRY(take_board(context, &rest, &board));
    if (!span_take(&rest, ",")) span_take(&rest, "%2C");
    reader_start_empty(reader, board);
    reader->game->format = PASTI_DOTS_FORMAT_TRMPH;
    Buffer names = {0};
    gather_names(&rest, &names);
    pasti_status status = names_read(reader, buffer_span(&names));
    if (names.failed) status = OUT_OF_MEMORY(context);
    if (status == PASTI_OK && another_link_follows(rest, buffer_span(&names)))
        status = BAD_INPUT(context, "two different links share a line; give each its own");
    reader->at = link.text;
    buffer_free(&names);
    return status;
}

pasti_status trmph_write(pasti_context *context, const Game *game, Buffer *out) {
    Board board = game->start.board;
    TRY(require_square(context, board, "trmph"));
    buffer_printf(out, "http://www.trmph.com/dnb/board#%d,", board.rows);
    for (int i = 0; i < game->length; i++) buffer_puts(out, line_name(board, game->lines[i]).text);
    buffer_putc(out, '\n');
    return PASTI_OK;
}
