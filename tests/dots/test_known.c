/* Positions whose values come from elsewhere. */
#include "dots/solving.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_COLUMNS = 5, QUICK_LINES = 33 };

typedef struct {
    char cell[MOST_COLUMNS][1024];
} Row;

typedef void (*RowCheck)(pasti_context *context, Solver *solver, const Row *row);

static int check_rows(pasti_context *context, const char *path, RowCheck check) {
    Buffer file = {0};
    REQUIRE(read_project_file(path, &file));
    Solver *solver = new_solver(context);
    Span rest = buffer_span(&file), line, cell;
    int rows = 0;
    for (span_take_until(&rest, '\n', &line); span_take_until(&rest, '\n', &line); rows++) {
        Row row = {0};
        for (int column = 0; column < MOST_COLUMNS && span_take_until(&line, '\t', &cell); column++)
            snprintf(row.cell[column], sizeof row.cell[0], "%.*s", (int)cell.length, cell.text);
        check(context, solver, &row);
    }
    pasti_dots_solver_free(solver);
    buffer_free(&file);
    return rows;
}

static int number_in(const char *cell) { return (int)strtol(cell, NULL, 10); }

static void check_problem(pasti_context *context, Solver *solver, const Row *row) {
    Position position = position_from(row->cell[0]);
    assert_margin(context, solver, &position, number_in(row->cell[1]));
    pasti_dots_solution *solution = NULL;
    ASSERT_OK(context,
              pasti_dots_solve(context, solver, &position, PASTI_DOTS_FIND_ALL_MOVES, &solution));
    Buffer found = {0};
    for (int line = 0; line < board_lines(position.board); line++)
        if (!position.drawn[line]) buffer_printf(&found, " %d:%d", line, solution->moves[line].low);
    assert_string_equal(found.text + 1, row->cell[3]);
    buffer_free(&found);
    pasti_dots_solution_free(solution);
}

static void check_lesson(pasti_context *context, Solver *solver, const Row *row) {
    Position position = position_from(row->cell[1]);
    pasti_dots_solution *solution = NULL;
    ASSERT_OK(context,
              pasti_dots_solve(context, solver, &position, PASTI_DOTS_FIND_ALL_MOVES, &solution));
    assert_int_equal(solution->margin.low, number_in(row->cell[2]));
    Buffer best = {0};
    for (int line = 0; line < board_lines(position.board); line++)
        if (!position.drawn[line] && solution->moves[line].low == solution->margin.low)
            buffer_printf(&best, " %s", line_name(position.board, line).text);
    assert_string_equal(best.text + 1, row->cell[3]);
    buffer_free(&best);
    pasti_dots_solution_free(solution);
}

/* The benchmark checks the slow ones. */
static void check_start(pasti_context *context, Solver *solver, const Row *row) {
    Position position = position_from(row->cell[0]);
    if (position_undrawn_lines(&position) <= QUICK_LINES)
        assert_margin(context, solver, &position, number_in(row->cell[2]));
}

static void solves_the_problems(void **state) {
    assert_int_equal(check_rows(*state, "tests/dots/data/problems.tsv", check_problem), 200);
}

static void solves_the_lessons(void **state) {
    assert_int_equal(check_rows(*state, "tests/dots/data/lessons.tsv", check_lesson), 10);
}

static void solves_the_quick_starts(void **state) {
    assert_int_equal(check_rows(*state, "tests/dots/data/starts.tsv", check_start), 21);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(solves_the_problems), TEST(solves_the_lessons),
                                       TEST(solves_the_quick_starts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
