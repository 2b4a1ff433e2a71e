#include "report/dots_move.h"

#include "dots/board/notation.h"

void report_move_members(Json *json, Board board, int line) {
    json_int(json, "line", line);
    json_string(json, "name", line_name(board, line).text);
}

void report_move(Json *json, const char *key, Board board, int line) {
    if (line == NO_LINE) {
        json_null(json, key);
        return;
    }
    json_begin_object(json, key);
    report_move_members(json, board, line);
    json_end_object(json);
}

void report_moves(Json *json, const char *key, Board board, const int *lines, int count) {
    json_begin_array(json, key);
    for (int i = 0; i < count; i++) report_move(json, NULL, board, lines[i]);
    json_end_array(json);
}

void report_score(Json *json, const char *key, const int score[2]) {
    json_begin_object(json, key);
    json_int(json, "A", score[PASTI_DOTS_A]);
    json_int(json, "B", score[PASTI_DOTS_B]);
    json_end_object(json);
}

void report_side(Json *json, const char *key, Side side) {
    json_string(json, key, side == PASTI_DOTS_A ? "A" : "B");
}

void report_result(Json *json, const char *key, pasti_dots_result result) {
    static const char *const WORDS[] = {
        [PASTI_DOTS_WIN] = "win", [PASTI_DOTS_TIE] = "tie", [PASTI_DOTS_LOSS] = "loss"};
    json_string(json, key, WORDS[result]);
}

void report_position_members(Json *json, const Position *position) {
    json_string(json, "position", position_text(position).text);
    report_side(json, "to_move", position->to_move);
}
