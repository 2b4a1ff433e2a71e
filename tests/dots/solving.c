#include "dots/solving.h"

#include "dots/board/notation.h"

Solver *new_solver(pasti_context *context) {
    Solver *solver = NULL;
    ASSERT_OK(context, pasti_dots_solver_new(context, &solver));
    return solver;
}

static void assert_exactly(const Position *position, int line, Bounds found, int margin) {
    if (found.low != margin || found.high != margin)
        FAIL_TEST("%s, line %d: %d to %d, not %d", position_text(position).text, line, found.low,
                  found.high, margin);
}

static void assert_plays_out(const Position *start, const pasti_dots_solution *solution) {
    Position position = *start;
    for (int index = 0; index < solution->variation_length; index++) {
        assert_false(position.drawn[solution->variation[index]]);
        position_play(&position, solution->variation[index]);
    }
    assert_int_equal(position_undrawn_lines(&position), 0);
    position.to_move = start->to_move;
    assert_exactly(start, solution->best, solution->margin,
                   position_lead(&position) - position_lead(start));
}

void assert_margin(pasti_context *context, Solver *solver, const Position *position, int margin) {
    pasti_dots_solution *solution = NULL;
    ASSERT_OK(context,
              pasti_dots_solve(context, solver, position, PASTI_DOTS_FIND_MARGIN, &solution));
    assert_exactly(position, NO_LINE, solution->margin, margin);
    assert_plays_out(position, solution);
    pasti_dots_solution_free(solution);
}

void assert_agrees_with_exhaustion(pasti_context *context, Solver *solver,
                                   const Position *position) {
    int margins[MAX_LINES], margin = oracle_margin(position, margins);
    pasti_dots_solution *solution = NULL;
    ASSERT_OK(context,
              pasti_dots_solve(context, solver, position, PASTI_DOTS_FIND_ALL_MOVES, &solution));
    assert_exactly(position, NO_LINE, solution->margin, margin);
    for (int line = 0; line < board_lines(position->board); line++)
        if (!position->drawn[line])
            assert_exactly(position, line, solution->moves[line], margins[line]);
    assert_plays_out(position, solution);
    pasti_dots_solution_free(solution);
}
