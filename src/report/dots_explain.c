#include "report/dots_explain.h"

#include "report/dots_endgame.h"

static void report_margin(Json *json, const char *key, pasti_dots_bounds margin) {
    if (margin.low == margin.high)
        json_int(json, key, margin.low);
    else
        json_null(json, key);
}

static void report_chains(Json *json, Board board, const pasti_dots_explanation *explanation) {
    json_begin_array(json, "chains");
    for (int i = 0; i < explanation->chain_count; i++) {
        const pasti_dots_chain *chain = &explanation->chains[i];
        json_begin_object(json, NULL);
        report_shape_members(json, chain->kind, chain->length);
        json_bool(json, "opened", chain->opened);
        json_bool(json, "attached", chain->attached);
        json_begin_array(json, "boxes");
        for (int box = 0; box < chain->length; box++) json_int(json, NULL, chain->boxes[box]);
        json_end_array(json);
        report_moves(json, "lines", board, chain->lines, chain->line_count);
        json_end_object(json);
    }
    json_end_array(json);
}

static void report_advice(Json *json, Board board, const pasti_dots_explanation *explanation) {
    json_begin_object(json, "advice");
    report_move(json, "move", board, explanation->move);
    json_string(json, "rule", explanation->rule);
    json_string(json, "text", explanation->text);
    if (explanation->verdict == PASTI_DOTS_UNCHECKED)
        json_null(json, "optimal");
    else
        json_bool(json, "optimal", explanation->verdict == PASTI_DOTS_OPTIMAL);
    report_move(json, "better", board, explanation->better);
    report_margin(json, "margin", explanation->move_margin);
    json_end_object(json);
}

static void report_working(Json *json, Board board, const pasti_dots_explanation *explanation) {
    if (explanation->step_count == 0) {
        json_null(json, "working");
        return;
    }
    json_begin_object(json, "working");
    report_moves(json, "lead_in", board, explanation->lead_in, explanation->lead_in_length);
    report_side(json, "first_opener", explanation->first_opener);
    json_begin_array(json, "steps");
    for (int i = 0; i < explanation->step_count; i++) {
        json_begin_object(json, NULL);
        report_move(json, "move", board, explanation->step_lines[i]);
        report_step_members(json, explanation->steps, (size_t)explanation->step_count, (size_t)i);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

void report_dots_explanation(Json *json, const Position *position,
                             const pasti_dots_explanation *explanation) {
    static const char *const PHASES[] = {[PASTI_DOTS_SAFE_MOVES] = "safe-moves",
                                         [PASTI_DOTS_OPENING_CHAINS] = "opening-chains",
                                         [PASTI_DOTS_TAKING] = "taking",
                                         [PASTI_DOTS_OVER] = "over"};
    json_begin_object(json, NULL);
    report_position_members(json, position);
    json_string(json, "phase", PHASES[explanation->phase]);
    report_chains(json, position->board, explanation);
    report_moves(json, "loony_moves", position->board, explanation->loony,
                 explanation->loony_count);
    report_advice(json, position->board, explanation);
    report_margin(json, "margin", explanation->margin);
    report_working(json, position->board, explanation);
    json_end_object(json);
}
