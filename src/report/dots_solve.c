#include "report/dots_solve.h"

#include "dots/solve/bounds.h"
#include "report/dots_move.h"

void final_score(const Position *position, int margin, int score[2]) {
    int boxes = position_open_boxes(position);
    Side mover = position->to_move, other = opponent_of(mover);
    score[mover] = position->score[mover] + (boxes + margin) / 2;
    score[other] = position->score[other] + (boxes - margin) / 2;
}

static void report_margin(Json *json, Bounds margin) {
    if (bounds_exact(margin))
        json_int(json, "margin", margin.low);
    else
        json_null(json, "margin");
    json_begin_array(json, "bounds");
    json_int(json, NULL, margin.low);
    json_int(json, NULL, margin.high);
    json_end_array(json);
}

static void report_every_line(Json *json, const Position *position, const Bounds *moves) {
    json_begin_array(json, "moves");
    for (int line = 0; line < board_lines(position->board); line++) {
        if (position->drawn[line]) continue;
        json_begin_object(json, NULL);
        report_move_members(json, position->board, line);
        report_margin(json, moves[line]);
        json_end_object(json);
    }
    json_end_array(json);
}

void report_dots_solution(Json *json, const Position *position,
                          const pasti_dots_solution *solution) {
    json_begin_object(json, NULL);
    report_position_members(json, position);
    json_bool(json, "exact", bounds_exact(solution->margin));
    report_margin(json, solution->margin);
    if (bounds_exact(solution->margin)) {
        int score[2];
        final_score(position, solution->margin.low, score);
        report_score(json, "final", score);
    } else {
        json_null(json, "final");
    }
    report_result(json, "result", solution->result);
    report_move(json, "best", position->board, solution->best);
    report_moves(json, "variation", position->board, solution->variation,
                 solution->variation_length);
    if (solution->moves) report_every_line(json, position, solution->moves);
    json_int(json, "nodes", (int64_t)solution->nodes);
    json_double(json, "seconds", solution->seconds);
    json_end_object(json);
}
