#include "dots/solution.h"

#include "dots/draw.h"
#include "dots/solve/bounds.h"
#include "report/dots_solve.h"

#include <inttypes.h>
#include <string.h>

enum { WIDTH = 80 };

static void put_board(Invocation *call, const Position *position,
                      const pasti_dots_solution *solution) {
    BoardNotes notes = {0};
    for (int line = 0; solution->moves && line < board_lines(position->board); line++) {
        if (position->drawn[line]) continue;
        Bounds move = solution->moves[line];
        if (bounds_exact(move))
            notes_label_value(&notes, line, move.low);
        else
            notes.labels[line][0] = '?';
        notes.highlighted[line] = move.low == solution->margin.high;
        notes.line_styles[line] = notes.highlighted[line] ? STYLE_GREEN : STYLE_DIM;
    }
    draw_position(call, position, &notes);
    if (solution->moves && solution->best != NO_LINE)
        buffer_printf(&call->out,
                      "\nEach undrawn line shows its margin for %c; * marks the best.\n",
                      side_letter(position->to_move));
    buffer_putc(&call->out, '\n');
}

static void put_result(Invocation *call, const Position *position,
                       const pasti_dots_solution *solution) {
    Buffer *out = &call->out;
    Side winner =
        solution->result == PASTI_DOTS_WIN ? position->to_move : opponent_of(position->to_move);
    int score[2];
    final_score(position, solution->margin.low, score);
    buffer_puts(out, style(call, STYLE_BOLD));
    if (solution->result == PASTI_DOTS_UNPROVEN)
        buffer_puts(out, "The result is not proven");
    else if (solution->result == PASTI_DOTS_TIE)
        buffer_printf(out, "It is a tie, %d-%d", score[0], score[1]);
    else if (bounds_exact(solution->margin))
        buffer_printf(out, "%c wins %d-%d", side_letter(winner), score[winner],
                      score[opponent_of(winner)]);
    else
        buffer_printf(out, "%c wins", side_letter(winner));
    bool foreseen = solution->result != PASTI_DOTS_UNPROVEN && solution->best != NO_LINE;
    buffer_printf(out, "%s.%s\n", foreseen ? " with best play" : "", style(call, STYLE_PLAIN));
}

static void put_margin(Buffer *out, const Position *position, Bounds margin) {
    buffer_printf(out,
                  "Margin for %c on the boxes still open (%d): ", side_letter(position->to_move),
                  position_open_boxes(position));
    if (bounds_exact(margin))
        buffer_printf(out, margin.low ? "%+d\n" : "%d\n", margin.low);
    else
        buffer_printf(out, "at least %d, at most %d\n", margin.low, margin.high);
}

static const char *move_caption(const pasti_dots_solution *solution) {
    if (bounds_exact(solution->margin)) return "Best move";
    return solution->result == PASTI_DOTS_WIN ? "A winning move" : "Best move so far (not proven)";
}

/* Turn by turn: "A b3, B c2 e2 g2, A ...". */
static void put_variation(Buffer *out, Position position, const pasti_dots_solution *solution) {
    static const char CAPTION[] = "Best play:";
    buffer_puts(out, CAPTION);
    size_t column = strlen(CAPTION);
    bool new_turn = true;
    for (int index = 0; index < solution->variation_length; index++) {
        LineName name = line_name(position.board, solution->variation[index]);
        size_t width = strlen(name.text) + (new_turn ? 3 : 1);
        if (column + width >= WIDTH) {
            buffer_puts(out, "\n ");
            column = 1;
        }
        if (new_turn) buffer_printf(out, " %c", side_letter(position.to_move));
        new_turn = position_play(&position, solution->variation[index]) == 0;
        buffer_printf(out, " %s%s", name.text, new_turn ? "," : "");
        column += width + new_turn;
    }
    buffer_puts(out, position_open_boxes(&position) > 0 ? " ...\n" : "\n");
}

void put_solution(Invocation *call, const Position *position, const pasti_dots_solution *solution) {
    put_board(call, position, solution);
    put_result(call, position, solution);
    if (solution->best == NO_LINE) {
        buffer_puts(&call->out, "The game is over.\n");
        return;
    }
    put_margin(&call->out, position, solution->margin);
    buffer_printf(&call->out, "%s: %s\n", move_caption(solution),
                  line_name(position->board, solution->best).text);
    if (solution->variation_length > 1) put_variation(&call->out, *position, solution);
    buffer_printf(&call->out, "%sPositions searched: %" PRIu64 ", in %.3f s%s\n",
                  style(call, STYLE_DIM), solution->nodes, solution->seconds,
                  style(call, STYLE_PLAIN));
}
