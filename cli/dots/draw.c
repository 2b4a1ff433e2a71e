#include "dots/draw.h"

#include <stdio.h>

Style side_style(Side side) { return side == PASTI_DOTS_A ? STYLE_BLUE : STYLE_RED; }

void notes_label_value(BoardNotes *notes, int line, int value) {
    snprintf(notes->labels[line], sizeof notes->labels[line], value ? "%+d" : "%d", value);
}

static const char *ink(const Invocation *call, Style wanted) {
    return wanted == STYLE_PLAIN ? NULL : style(call, wanted);
}

void draw_board(Invocation *call, const Position *position, const BoardNotes *notes) {
    Decoration decoration = {
        .axis_ink = ink(call, STYLE_DIM),
        .owner_inks = {ink(call, side_style(PASTI_DOTS_A)), ink(call, side_style(PASTI_DOTS_B))},
        .plain = style(call, STYLE_PLAIN)};
    for (int line = 0; notes && line < board_lines(position->board); line++) {
        Style wanted = notes->line_styles[line];
        if (wanted == STYLE_PLAIN && notes->highlighted[line]) wanted = STYLE_YELLOW;
        decoration.labels[line] = (Inked){notes->labels[line], ink(call, wanted)};
        decoration.highlighted[line] = notes->highlighted[line];
    }
    for (int box = 0; notes && box < board_boxes(position->board); box++)
        decoration.marks[box] = (Inked){notes->marks[box], ink(call, notes->mark_styles[box])};
    diagram_put_board(&call->out, position, &decoration);
}

void draw_position(Invocation *call, const Position *position, const BoardNotes *notes) {
    diagram_put_heading(&call->out, position);
    buffer_putc(&call->out, '\n');
    draw_board(call, position, notes);
}
