/* Links to trmph.com's board, as pasted in forums: http://www.trmph.com/dnb/board#5,f3h9k8 */
#include "dots/board/notation.h"
#include "dots/formats/codecs.h"

static bool skip_address(Span *rest) {
    return skip_past(rest, "dnb/board") && (span_take(rest, "/"), true) &&
           (span_take(rest, "#") || span_take(rest, "%23"));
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

/* Whether it is more of the record rather than prose: no word in it has over two letters in a row,
 * and there is a digit. */
static bool is_only_names(Span text) {
    int letters = 0;
    bool digits = false;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.text[i];
        letters = is_letter(c) ? letters + 1 : 0;
        digits |= is_digit(c);
        if (letters > 2 || (letters == 0 && !is_digit(c) && !is_space(c) && c != ',')) return false;
    }
    return digits;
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

/* Mail and forums break long links anywhere, even inside a name, so the pieces are joined. */
static pasti_status gather_names(pasti_context *context, Span line, Span below, Buffer *names) {
    Span first = take_alphanumerics(&line);
    buffer_add(names, first);
    if (is_only_names(line)) {
        buffer_add(names, line);
    } else if (skip_address(&line) && !contains(line, buffer_span(names).text)) {
        /* Markup often gives the same link twice, as the target and as the text. */
        return BAD_INPUT(context, "two different links share a line; give each its own");
    } else if (line.length > 0) {
        return PASTI_OK;
    }
    while (span_take_until(&below, '\n', &line) && is_only_names(unquoted(line)))
        buffer_add(names, unquoted(line));
    return PASTI_OK;
}

pasti_status trmph_read(Reader *reader, Span text) {
    pasti_context *context = reader->context;
    Span line = text;
    span_take_until(&text, '\n', &line);
    if (!find_size(&line))
        return BAD_INPUT(context, "this is not a trmph link, such as trmph.com/dnb/board#5,f3h9");
    Board board;
    TRY(take_board(context, &line, &board));
    if (!span_take(&line, ",")) span_take(&line, "%2C");
    reader_start_empty(reader, board);
    reader->game->format = PASTI_DOTS_FORMAT_TRMPH;
    Buffer names = {0};
    pasti_status status = gather_names(context, line, text, &names);
    if (names.failed) status = OUT_OF_MEMORY(context);
    if (status == PASTI_OK) status = names_read(reader, buffer_span(&names));
    reader->at = line.text;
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
