/* Reads a drawn board. The dots fix a lattice of columns, and every other character must fit it:
 * a diagram that has slipped is refused, since reading it would give some other position. */
#include "dots/formats/codecs.h"
#include "dots/formats/diagram_caption.h"
#include "dots/formats/diagram_row.h"

#include <string.h>

typedef struct {
    Reader *reader;
    Span body;       /* from the first row of dots to the last */
    int left, pitch; /* the column of the first dots, and from one dot to the next */
    Position position;
    char marks[MAX_BOXES]; /* a letter or digit found in each box, or 0 */
    const char *mark_at[MAX_BOXES];
} Diagram;

static pasti_status refuse_slipped(Diagram *diagram, const char *what) {
    return BAD_INPUT(
        diagram->reader->context,
        "%s, so the diagram is ambiguous; if its spaces were collapsed, paste it again "
        "as preformatted text",
        what);
}

static int common_divisor(int a, int b) { return b == 0 ? a : common_divisor(b, a % b); }

/* Finds the body and the lattice. Only the first row may stand to the left of the others, as it
 * does when the text was trimmed. */
static pasti_status measure(Diagram *diagram, Span text) {
    int dot_rows = 0, width = 0;
    Row row;
    for (Span rest = text, before = text; row_take(&rest, &row); before = rest) {
        if (row.kind != ROW_DOTS) continue;
        diagram->reader->at = row.text.text;
        if (dot_rows == 0) diagram->body = before;
        if (dot_rows > 0 && row.last - row.first != width)
            return refuse_slipped(diagram, "this row of dots is not as wide as the one above");
        if (dot_rows > 0 &&
            (dot_rows == 1 ? row.first < diagram->left : row.first != diagram->left))
            return refuse_slipped(diagram, "this row of dots does not start below the one above");
        diagram->left = row.first;
        width = row.last - row.first;
        for (int column = row.first; column <= row.last; column++)
            if (cell_is_dot(row.cells[column]) || row.cells[column] == CELL_RULE_DOWN)
                diagram->pitch = common_divisor(column - row.first, diagram->pitch);
        diagram->body.length = (size_t)(rest.text - diagram->body.text);
        dot_rows++;
    }
    if (diagram->pitch < 2) return refuse_slipped(diagram, "the dots are not evenly spaced");
    return board_make(diagram->reader->context, (uint64_t)dot_rows - 1,
                      (uint64_t)(width / diagram->pitch), &diagram->position.board);
}

static void draw(Diagram *diagram, int y, int x) {
    diagram->position.drawn[line_at(diagram->position.board, (Spot){y, x})] = true;
}

static pasti_status read_dots(Diagram *diagram, const Row *row, int y) {
    for (int column = row->first; column <= row->last; column++) {
        char cell = row->cells[column];
        int offset = column - row->first;
        if (offset % diagram->pitch != 0) {
            if (cell_is_across(cell)) draw(diagram, y, offset / diagram->pitch * 2 + 1);
        } else if (!cell_is_dot(cell) && cell != CELL_RULE_ACROSS && cell != CELL_RULE_DOWN) {
            return refuse_slipped(diagram, "the dots are not evenly spaced");
        }
    }
    int next = row->last + diagram->pitch;
    if (cell_is_across(row_cell(row, row->last + 1)) ||
        (row_cell(row, next) == row->cells[row->last] && !is_letter(row_cell(row, next + 1))))
        return BAD_INPUT(diagram->reader->context,
                         "this row of dots has something in it that is neither a dot nor a line");
    return PASTI_OK;
}

static bool is_bar(char cell) { return cell == '|' || cell == CELL_RULE_DOWN; }

static pasti_status read_boxes(Diagram *diagram, const Row *row, int y) {
    Board board = diagram->position.board;
    for (int column = 0; column < row->width; column++) {
        char cell = row->cells[column];
        int offset = column - diagram->left;
        bool inside = offset >= 0 && offset <= board.cols * diagram->pitch;
        bool below_dot = inside && offset % diagram->pitch == 0;
        if (cell == '#' && offset > 0 && !inside) break;
        if (cell_is_empty(cell) || (!inside && !is_bar(cell))) continue;
        if (below_dot && cell_is_down(cell)) {
            draw(diagram, y, offset / diagram->pitch * 2);
        } else if (cell_is_down(cell)) {
            return refuse_slipped(diagram, "a line down is not below a dot");
        } else if (below_dot) {
            return refuse_slipped(diagram, "something other than a line stands below a dot");
        } else if (cell_is_across(cell) || cell == CELL_RULE_ACROSS) {
            return BAD_INPUT(diagram->reader->context,
                             "a line across is inside a box; put it in a row of dots");
        } else if (is_letter(cell) || is_digit(cell)) {
            int box = box_at(board, (Spot){y, offset / diagram->pitch * 2 + 1});
            diagram->marks[box] = cell;
            diagram->mark_at[box] = row->text.text;
        }
    }
    return PASTI_OK;
}

/* Boxes may be several lines of text tall, but then all are: otherwise a row of dots was lost. */
static pasti_status read_body(Diagram *diagram) {
    int y = 0, height = 0, usual_height = 0;
    Row row;
    for (Span rest = diagram->body; row_take(&rest, &row);) {
        diagram->reader->at = row.text.text;
        if (row.kind == ROW_DOTS) {
            if (height > 0 && usual_height > 0 && height != usual_height)
                return BAD_INPUT(diagram->reader->context,
                                 "the rows of boxes differ in height; is a row of dots missing?");
            if (height > 0) usual_height = height;
            height = 0;
            TRY(read_dots(diagram, &row, y));
            y += 2;
        } else if (row.kind != ROW_BLANK && row.kind != ROW_COMMENT) {
            for (int column = diagram->left; column < row.width; column++) {
                if (!cell_is_down(row.cells[column])) continue;
                height++;
                break;
            }
            TRY(read_boxes(diagram, &row, y - 1));
        }
    }
    return PASTI_OK;
}

static pasti_status read_owners(Diagram *diagram) {
    static const char OWNERS[] = "abch";
    Reader *reader = diagram->reader;
    Position *position = &diagram->position;
    bool pair_seen[2] = {false, false};
    for (int box = 0; box < board_boxes(position->board); box++) {
        char mark = diagram->marks[box];
        if (!mark) continue;
        reader->at = diagram->mark_at[box];
        const char *owner = strchr(OWNERS, to_lower(mark));
        bool finished = position_free_sides(position, box) == 0;
        if (!owner && !finished) continue;
        if (!finished)
            return BAD_INPUT(reader->context, "the box marked %c is not finished: it lacks a side",
                             mark);
        if (owner) pair_seen[(owner - OWNERS) / 2] = true;
        if (!owner || (pair_seen[0] && pair_seen[1]))
            return BAD_INPUT(reader->context, "a finished box is marked %c; mark owners A and B",
                             mark);
        Side side = (owner - OWNERS) % 2 ? PASTI_DOTS_B : PASTI_DOTS_A;
        position->owner[box] = side_letter(side);
        position->score[side]++;
    }
    reader->game->assumed.owners = pair_seen[1];
    return PASTI_OK;
}

/* The most dots of a kind that the row has, anywhere in it, at the lattice's pitch with nothing but
 * lines or gaps between them. */
static int longest_row_of_dots(const Row *row, int pitch) {
    int longest = 0, run = 0, last = 0;
    for (int column = 0; column < row->width; column++) {
        char cell = row->cells[column];
        if (cell_is_across(cell) || cell_is_empty(cell)) continue;
        bool goes_on = column - last == pitch && cell == row->cells[last];
        run = !cell_is_dot(cell) ? 0 : goes_on ? run + 1 : 1;
        last = column;
        if (run > longest) longest = run;
    }
    return longest;
}

/* Whether a line outside the body is a piece of the board that a fault has cut off. */
static bool is_stray(const Diagram *diagram, const Row *row) {
    int dots = 0, bars = 0, cols = diagram->position.board.cols;
    for (int x = 0; x <= cols; x++) {
        char cell = row_cell(row, diagram->left + x * diagram->pitch);
        dots += cell_is_dot(cell) && !is_letter(cell);
        bars += is_bar(cell);
    }
    for (int column = 1; column < row->width; column++)
        if (cell_is_dot(row->cells[column]) && row->cells[column] == row->cells[column - 1])
            dots = 0; /* ornament */
    return row->kind != ROW_COMMENT && (bars > 0 || (dots > 1 && 2 * dots > cols) ||
                                        longest_row_of_dots(row, diagram->pitch) > cols);
}

/* The title or the caption. The first statement of the side stands. */
static pasti_status read_surroundings(Diagram *diagram, Span text) {
    Reader *reader = diagram->reader;
    for (Row row; row_take(&text, &row);) {
        reader->at = row.text.text;
        if (is_stray(diagram, &row))
            return BAD_INPUT(reader->context,
                             "this looks like part of the diagram, but a whole row "
                             "of dots must lie above and below each row of boxes");
        if (reader->game->assumed.side && caption_side(row.text, &diagram->position.to_move))
            reader->game->assumed.side = false;
        TRY(caption_score(reader->context, row.text, &diagram->position));
    }
    return PASTI_OK;
}

pasti_status diagram_read(Reader *reader, Span text) {
    Diagram diagram = {.reader = reader};
    TRY(measure(&diagram, text));
    TRY(read_body(&diagram));
    TRY(read_owners(&diagram));
    diagram.position.to_move = position_default_side(&diagram.position);
    reader->game->assumed.side = true;
    Span title = span_before(text, diagram.body);
    TRY(read_surroundings(&diagram, title));
    TRY(read_surroundings(&diagram, span_after(text, title.length + diagram.body.length)));
    reader_start(reader, &diagram.position);
    reader->game->format = PASTI_DOTS_FORMAT_DIAGRAM;
    return PASTI_OK;
}
