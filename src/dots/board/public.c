/* The public face of a position, which checks what the inner functions assume. */
#include "dots/board/notation.h"

#include <stdlib.h>
#include <string.h>

static bool has_line(const Position *position, int line) {
    return line >= 0 && line < board_lines(position->board);
}

pasti_status pasti_dots_position_new(pasti_context *context, const char *text,
                                     pasti_dots_position **position) {
    Position read;
    *position = NULL;
    TRY(position_read(context, span_of(text), &read, NULL));
    *position = malloc(sizeof read);
    if (!*position) return OUT_OF_MEMORY(context);
    **position = read;
    return PASTI_OK;
}

void pasti_dots_position_free(pasti_dots_position *position) { free(position); }

pasti_status pasti_dots_play(pasti_context *context, pasti_dots_position *position, int line) {
    if (!has_line(position, line))
        return BAD_INPUT(context, "there is no line %d: they run from 0 to %d", line,
                         board_lines(position->board) - 1);
    if (position->drawn[line])
        return BAD_INPUT(context, "%s is already drawn", line_name(position->board, line).text);
    position_play(position, line);
    return PASTI_OK;
}

int pasti_dots_rows(const pasti_dots_position *position) { return position->board.rows; }

int pasti_dots_cols(const pasti_dots_position *position) { return position->board.cols; }

int pasti_dots_line_count(const pasti_dots_position *position) {
    return board_lines(position->board);
}

bool pasti_dots_is_drawn(const pasti_dots_position *position, int line) {
    return has_line(position, line) && position->drawn[line];
}

int pasti_dots_score(const pasti_dots_position *position, pasti_dots_side side) {
    return position->score[side != PASTI_DOTS_A];
}

pasti_dots_side pasti_dots_to_move(const pasti_dots_position *position) {
    return position->to_move;
}

const char *pasti_dots_line_name(const pasti_dots_position *position, int line,
                                 char name[PASTI_DOTS_NAME_SIZE]) {
    LineName found = has_line(position, line) ? line_name(position->board, line) : (LineName){""};
    return memcpy(name, found.text, sizeof found.text);
}

pasti_status pasti_dots_line_named(pasti_context *context, const pasti_dots_position *position,
                                   const char *name, int *line) {
    Span rest = span_trim(span_of(name));
    TRY(line_take_name(context, position->board, &rest, line));
    if (rest.length > 0)
        return BAD_INPUT(context, "'%.*s' follows the line's name", SPAN_SHOWN(rest));
    return PASTI_OK;
}
