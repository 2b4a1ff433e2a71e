#include "dots/formats/svg.h"

#include "dots/formats/diagram_write.h"
#include "text/unicode.h"

#include <stdio.h>

enum { CELL = 56, CAPTION_SIZE = 14, CAPTION_STEP = 22, CAPTION_MARGIN = 14 };

/* Blue and orange stay apart for colour-blind readers; the letters serve in black and white. */
static const char *const OWNER_FILLS[] = {"#d3e5f7", "#fde3c8"};
static const char INK[] = "#222", FAINT[] = "#767676", HIGHLIGHT[] = "#c8102e";

static void put_escaped(Buffer *out, Span text) {
    while (text.length > 0) {
        uint32_t point = utf8_take(&text);
        bool allowed = point >= ' ' && point != 0xFFFE && point != 0xFFFF && point != NOT_UTF8;
        if (point == '<' || point == '>' || point == '&')
            buffer_puts(out, point == '<' ? "&lt;" : point == '>' ? "&gt;" : "&amp;");
        else
            utf8_put(out, allowed ? point : REPLACEMENT_CHARACTER);
    }
}

void svg_begin(Buffer *out, SvgSize size, Span title) {
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" role=\"img\">\n<title>",
                  size.width, size.height, size.width, size.height);
    put_escaped(out, title);
    buffer_printf(out, "</title>\n<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n", size.width,
                  size.height);
}

void svg_end(Buffer *out) { buffer_puts(out, "</svg>\n"); }

static void put_text(Buffer *out, Spot at, int size, SvgAnchor anchor, const char *fill,
                     Span text) {
    static const char *const ANCHORS[] = {"start", "middle", "end"};
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" text-anchor=\"%s\" fill=\"%s\">",
                  at.x, at.y, size, ANCHORS[anchor], fill);
    put_escaped(out, text);
    buffer_puts(out, "</text>\n");
}

void svg_put_text(Buffer *out, int x, int y, int size, SvgAnchor anchor, Span text) {
    put_text(out, (Spot){y, x}, size, anchor, INK, text);
}

static int margin(const SvgBoard *layout) { return layout->cell / 4; }
static int axis_room(const SvgBoard *layout) { return layout->coordinates ? layout->cell / 2 : 0; }

SvgSize svg_board_size(Board board, const SvgBoard *layout) {
    int around = 2 * margin(layout) + axis_room(layout);
    return (SvgSize){board.cols * layout->cell + around, board.rows * layout->cell + around};
}

/* Where a spot of the doubled grid lies on the page. */
static Spot place(const SvgBoard *layout, int y, int x) {
    return (Spot){layout->y + margin(layout) + y * layout->cell / 2,
                  layout->x + margin(layout) + axis_room(layout) + x * layout->cell / 2};
}

static void put_owners(Buffer *out, const Position *position, const SvgBoard *layout) {
    int size = layout->cell * 2 / 5;
    for (int box = 0; box < board_boxes(position->board); box++) {
        if (position_free_sides(position, box) > 0) continue;
        char owner = position->owner[box];
        Spot spot = box_spot(position->board, box);
        Spot corner = place(layout, spot.y - 1, spot.x - 1), centre = place(layout, spot.y, spot.x);
        buffer_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
                      corner.x, corner.y, layout->cell, layout->cell,
                      owner ? OWNER_FILLS[owner == 'B'] : "#e6e6e6");
        centre.y += size * 3 / 8;
        if (owner) put_text(out, centre, size, SVG_CENTRE, INK, (Span){&owner, 1});
    }
}

static void put_lines(Buffer *out, const Position *position, const SvgBoard *layout) {
    int width = layout->cell / 20 + 1;
    for (int line = 0; line < board_lines(position->board); line++) {
        bool highlighted = layout->highlighted && layout->highlighted[line];
        if (!position->drawn[line] && !highlighted) continue;
        Spot spot = line_spot(position->board, line);
        Spot from = place(layout, spot.y - spot.y % 2, spot.x - spot.x % 2);
        Spot to = place(layout, spot.y + spot.y % 2, spot.x + spot.x % 2);
        buffer_printf(out,
                      "<line x1=\"%d\" y1=\"%d\" x2=\"%d\" y2=\"%d\" stroke=\"%s\" "
                      "stroke-width=\"%d\"",
                      from.x, from.y, to.x, to.y, highlighted ? HIGHLIGHT : INK,
                      width + highlighted);
        if (!position->drawn[line]) buffer_printf(out, " stroke-dasharray=\"%d\"", 2 * width);
        buffer_puts(out, "/>\n");
    }
}

static void put_dots(Buffer *out, Board board, const SvgBoard *layout) {
    for (int dot = 0; dot < board_dots(board); dot++) {
        Spot at = place(layout, dot / (board.cols + 1) * 2, dot % (board.cols + 1) * 2);
        buffer_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\"/>\n", at.x, at.y,
                      layout->cell / 16 + 1, INK);
    }
}

static void put_coordinates(Buffer *out, Board board, const SvgBoard *layout) {
    int size = layout->cell / 5 + 2;
    for (int y = 0; y <= 2 * board.rows; y++) {
        char number[16];
        snprintf(number, sizeof number, "%d", 2 * board.rows + 1 - y);
        Spot at = place(layout, y, 0);
        put_text(out, (Spot){at.y + size * 3 / 8, at.x - margin(layout)}, size, SVG_RIGHT, FAINT,
                 span_of(number));
    }
    for (int x = 0; x <= 2 * board.cols; x++)
        put_text(out, place(layout, 2 * board.rows + 1, x), size, SVG_CENTRE, FAINT,
                 span_of(column_name(x).text));
}

void svg_put_board(Buffer *out, const Position *position, const SvgBoard *layout) {
    put_owners(out, position, layout);
    put_lines(out, position, layout);
    put_dots(out, position->board, layout);
    if (layout->coordinates) put_coordinates(out, position->board, layout);
}

/* No font is at hand to measure by, so this errs on the wide side: 0.6 em for each byte. */
static int caption_width(Span line) { return (int)line.length * CAPTION_SIZE * 3 / 5; }

static SvgSize page_size(SvgSize board, Span caption) {
    SvgSize page = {board.width, board.height + CAPTION_MARGIN};
    for (Span line; span_take_until(&caption, '\n', &line); page.height += CAPTION_STEP)
        if (page.width < caption_width(line) + 2 * CAPTION_MARGIN)
            page.width = caption_width(line) + 2 * CAPTION_MARGIN;
    return page;
}

pasti_status svg_write(pasti_context *context, const Game *game, Buffer *out) {
    Position last = game_position(game, game->length);
    Buffer caption = {0};
    diagram_put_heading(&caption, &last);
    for (Side side = PASTI_DOTS_A; side <= PASTI_DOTS_B; side++)
        if (*game->players[side].text)
            buffer_printf(&caption, "Player %c: %s\n", side_letter(side), game->players[side].text);
    if (caption.failed) {
        buffer_free(&caption);
        return OUT_OF_MEMORY(context);
    }

    bool highlighted[MAX_LINES] = {false};
    if (game->length > 0) highlighted[game->lines[game->length - 1]] = true;
    SvgBoard layout = {.cell = CELL, .coordinates = true, .highlighted = highlighted};
    Span rest = buffer_span(&caption), line;
    SvgSize board = svg_board_size(last.board, &layout), page = page_size(board, rest);
    layout.x = (page.width - board.width) / 2;
    svg_begin(out, page, span_of("A Dots-and-Boxes position"));
    svg_put_board(out, &last, &layout);
    for (int y = board.height + CAPTION_MARGIN; span_take_until(&rest, '\n', &line);
         y += CAPTION_STEP)
        svg_put_text(out, page.width / 2, y, CAPTION_SIZE, SVG_CENTRE, line);
    svg_end(out);
    buffer_free(&caption);
    return PASTI_OK;
}
