/* The solver against plain ones on random positions, and under its limits. */
#include "dots/chain_oracle.h"
#include "dots/solve/prove.h"
#include "dots/solving.h"
#include "dots/theory/offer.h"
#include "support/small_stack.h"

#include <stdio.h>
#include <stdlib.h>

static const Board BOARDS[] = {{1, 1}, {1, 9}, {2, 2}, {2, 3}, {3, 2}, {2, 6},   {3, 3},
                               {3, 4}, {4, 4}, {5, 5}, {7, 4}, {9, 9}, {16, 16}, {32, 8}};

static Position small_position(Random *random) {
    Board board = BOARDS[random_below(random, LENGTH_OF(BOARDS))];
    int undrawn = random_between(random, 0, lesser(board_lines(board), 16));
    return random_below(random, 2) && board_boxes(board) < 100
               ? random_played_position(random, board, undrawn)
               : random_position(random, board, undrawn);
}

/* One solver serves every position, so that keys must tell them apart. */
static void agrees_with_exhaustion(void **state) {
    pasti_context *context = *state;
    Random random = {1};
    Solver *solver = new_solver(context);
    for (int trial = 0; trial < 1500; trial++) {
        context->simd = (Simd)random_below(&random, machine_simd() + 1);
        Position position = small_position(&random);
        assert_agrees_with_exhaustion(context, solver, &position);
    }
    pasti_dots_solver_free(solver);
}

static void agrees_with_the_chain_oracle_in_a_tiny_table(void **state) {
    pasti_context *context = *state;
    Random random = {2};
    pasti_set_memory(context, 8 << 10);
    Solver *solver = new_solver(context);
    for (int trial = 0; trial < 60; trial++) {
        Board board = {random_between(&random, 4, 6), random_between(&random, 4, 6)};
        Position position = random_played_position(&random, board, board_boxes(board) + 2);
        offer_take_all(&position);
        assert_margin(context, solver, &position, chain_oracle_margin(&position));
    }
    pasti_dots_solver_free(solver);
}

/* Only there does a thread run two fibers. */
static void agrees_with_the_chain_oracle_in_a_table_past_the_cache(void **state) {
    Random random = {5};
    Board board = {5, 5};
    Engine engine = {0};
    Job job;
    pasti_set_memory(*state, 64 << 20);
    job_begin(&job, *state);
    ASSERT_OK(*state, engine_prepare(&engine, &job, board));
    while (engine.table.size < engine.table.reserved) transposition_grow(&engine.table, 1);
    for (int trial = 0; trial < 60; trial++) {
        Position position = random_played_position(&random, board, board_boxes(board) + 2);
        offer_take_all(&position);
        int margin = chain_oracle_margin(&position);
        Prover prover = prover_begin(&engine, &job, &position);
        assert_int_equal(prove_position(&prover, &position, margin).low, margin);
        assert_int_equal(prove_position(&prover, &position, margin + 2).high, margin);
    }
    engine_free(&engine);
}

static pasti_dots_solution solved_afresh(pasti_context *context, const Position *position) {
    Solver *solver = new_solver(context);
    pasti_dots_solution *solution = NULL;
    ASSERT_OK(context,
              pasti_dots_solve(context, solver, position, PASTI_DOTS_FIND_MARGIN, &solution));
    pasti_dots_solution found = *solution;
    pasti_dots_solution_free(solution);
    pasti_dots_solver_free(solver);
    return found;
}

static void every_kernel_searches_the_same_nodes(void **state) {
    pasti_context *context = *state;
    Random random = {6};
    pasti_set_threads(context, 1);
    pasti_set_memory(context, 64 << 20);
    const struct {
        Board board;
        int undrawn;
    } KINDS[] = {{{3, 3}, 23}, {{2, 5}, 26}, {{5, 5}, 36}, {{7, 7}, 54}};
    for (size_t trial = 0; trial < 5 * LENGTH_OF(KINDS); trial++) {
        size_t kind = trial % LENGTH_OF(KINDS);
        Position position = random_played_position(&random, KINDS[kind].board, KINDS[kind].undrawn);
        context->simd = SIMD_SCALAR;
        pasti_dots_solution plain = solved_afresh(context, &position);
        context->simd = machine_simd();
        pasti_dots_solution fast = solved_afresh(context, &position);
        assert_int_equal(fast.margin.low, plain.margin.low);
        assert_int_equal(fast.nodes, plain.nodes);
    }
}

/* These change whenever the search does. Change them on purpose, after `make bench-dots`. */
static void the_nodes_on_one_thread_are_as_recorded(void **state) {
    const struct {
        const char *position;
        uint64_t memory, nodes;
    } CASES[] = {
        {"3x3", 64 << 20, 15027},
        {"5x5:100100100000110010000011000110001100110101110100010101000000", 64 << 20, 9528},
        {"3x3", 32 << 10, 53968}};
    pasti_set_threads(*state, 1);
    for (size_t index = 0; index < LENGTH_OF(CASES); index++) {
        Position position = position_from(CASES[index].position);
        pasti_set_memory(*state, CASES[index].memory);
        assert_int_equal(solved_afresh(*state, &position).nodes, CASES[index].nodes);
    }
}

typedef struct {
    pasti_context *context;
    Solver *solver;
    Position position;
    pasti_status status;
} Attempt;

static void *attempt_all_moves(void *argument) {
    Attempt *attempt = argument;
    pasti_dots_solution *solution = NULL;
    attempt->status = pasti_dots_solve(attempt->context, attempt->solver, &attempt->position,
                                       PASTI_DOTS_FIND_ALL_MOVES, &solution);
    pasti_dots_solution_free(solution);
    return NULL;
}

static void needs_little_stack_however_wide_the_position(void **state) {
    const char *const boards[] = {"3x3", "5x5", "6x6", "16x16"};
    for (size_t index = 0; index < LENGTH_OF(boards); index++) {
        Attempt attempt = {*state, new_solver(*state), position_from(boards[index]), PASTI_FAILED};
        pasti_set_time(*state, index == 0 ? 0 : 0.2);
        run_on_small_stack(attempt_all_moves, &attempt);
        assert_int_equal(attempt.status, index == 0 ? PASTI_OK : PASTI_OUT_OF_TIME);
        pasti_dots_solver_free(attempt.solver);
    }
}

static void finds_the_result_and_a_line_that_keeps_it(void **state) {
    Random random = {3};
    Solver *solver = new_solver(*state);
    for (int trial = 0; trial < 500; trial++) {
        Position position = small_position(&random);
        position.score[0] = position.score[1] = 0;
        int finished = board_boxes(position.board) - position_open_boxes(&position);
        position.score[random_below(&random, 2)] = random_between(&random, 0, lesser(finished, 4));
        int margins[MAX_LINES], lead = position_lead(&position);
        int end = lead + oracle_margin(&position, margins);
        pasti_dots_solution *solution = NULL;
        ASSERT_OK(*state,
                  pasti_dots_solve(*state, solver, &position, PASTI_DOTS_FIND_RESULT, &solution));
        assert_int_equal(solution->result, end > 0   ? PASTI_DOTS_WIN
                                           : end < 0 ? PASTI_DOTS_LOSS
                                                     : PASTI_DOTS_TIE);
        assert_true(lead + solution->margin.low <= end && end <= lead + solution->margin.high);
        if (solution->best != NO_LINE) assert_true(margins[solution->best] >= solution->margin.low);
        pasti_dots_solution_free(solution);
    }
    pasti_dots_solver_free(solver);
}

static void answers_for_one_line(void **state) {
    Random random = {4};
    Solver *solver = new_solver(*state);
    Job job;
    job_begin(&job, *state);
    for (int trial = 0; trial < 300; trial++) {
        Position position = small_position(&random);
        int margins[MAX_LINES], best, margin = oracle_margin(&position, margins);
        int line = (int)random_below(&random, (uint64_t)board_lines(position.board));
        Bounds found;
        if (!position.drawn[line]) {
            int target = margins[line] + random_between(&random, -2, 2);
            bool reaches;
            ASSERT_OK(*state, solver_move_reaches(solver, &job, &position, line, target, &reaches));
            assert_int_equal(reaches, margins[line] >= target);
            ASSERT_OK(*state, solver_move_margin(solver, &job, &position, line, &found));
            assert_true(bounds_exact(found) && found.low == margins[line]);
        }
        ASSERT_OK(*state, solver_margin(solver, &job, &position, &found, &best));
        assert_true(bounds_exact(found) && found.low == margin);
        assert_true(best == NO_LINE ? position_undrawn_lines(&position) == 0
                                    : margins[best] == margin);
    }
    pasti_dots_solver_free(solver);
}

static bool cancel(void *user, const pasti_progress *progress) {
    (void)user, (void)progress;
    return false;
}

static void assert_stops_with_bounds(pasti_context *context, const char *text, pasti_status why) {
    Position position = position_from(text);
    Solver *solver = new_solver(context);
    pasti_dots_solution *solution = NULL;
    assert_int_equal(
        pasti_dots_solve(context, solver, &position, PASTI_DOTS_FIND_ALL_MOVES, &solution), why);
    REQUIRE(solution);
    assert_true(solution->margin.low < solution->margin.high);
    assert_int_equal(solution->result, PASTI_DOTS_UNPROVEN);
    assert_false(position.drawn[solution->best]);
    assert_false(bounds_exact(solution->moves[0]));
    pasti_dots_solution_free(solution);
    pasti_dots_solver_free(solver);
}

static void stops_when_told_however_wide_the_position(void **state) {
    const char *const boards[] = {"5x5", "6x6", "16x16"};
    for (size_t index = 0; index < LENGTH_OF(boards); index++) {
        pasti_set_progress(*state, NULL, NULL);
        pasti_set_time(*state, 0.02);
        assert_stops_with_bounds(*state, boards[index], PASTI_OUT_OF_TIME);
        pasti_set_time(*state, 0);
        pasti_set_progress(*state, cancel, NULL);
        assert_stops_with_bounds(*state, boards[index], PASTI_CANCELLED);
    }
}

static bool until_speed_is_noted(void *user, const pasti_progress *progress) {
    snprintf(user, sizeof(Job){0}.note, "%s", progress->note);
    return !strstr(progress->note, "nodes/s");
}

static void a_long_search_notes_its_first_moves_speed_and_table(void **state) {
    char note[sizeof(Job){0}.note];
    Position position = position_from("4x5");
    Solver *solver = new_solver(*state);
    pasti_dots_solution *solution = NULL;
    pasti_set_memory(*state, 64 << 10);
    pasti_set_progress(*state, until_speed_is_noted, note);
    assert_int_equal(pasti_dots_solve(*state, solver, &position, PASTI_DOTS_FIND_MARGIN, &solution),
                     PASTI_CANCELLED);
    assert_non_null(strstr(note, "margin -20 to 20; 0/49 first moves, "));
    assert_non_null(strstr(note, "M nodes/s, table 100%"));
    pasti_dots_solution_free(solution);
    pasti_dots_solver_free(solver);
}

typedef struct {
    Job job;
    char asked[sizeof(Job){0}.note];
    long settled, most_settled;
} Watch;

static bool watch_first_moves(void *user, const pasti_progress *progress) {
    Watch *watch = user;
    watch->job.next_report = 0; /* so that it sees every note */
    const char *count = strchr(progress->note, ';');
    if (!count) return true;
    size_t length = (size_t)(count - progress->note);
    long settled = strtol(count + 1, NULL, 10);
    if (strncmp(watch->asked, progress->note, length) == 0) assert_true(settled >= watch->settled);
    memcpy(watch->asked, progress->note, length);
    watch->settled = settled;
    watch->most_settled = settled > watch->most_settled ? settled : watch->most_settled;
    return true;
}

static void a_first_move_stays_settled_when_the_table_forgets_it(void **state) {
    Position position = position_from("3x4");
    Solver *solver = new_solver(*state);
    Watch watch = {0};
    Bounds margin;
    pasti_set_threads(*state, 1);
    pasti_set_memory(*state, 64 << 10);
    pasti_set_progress(*state, watch_first_moves, &watch);
    job_begin(&watch.job, *state);
    ASSERT_OK(*state, solver_margin(solver, &watch.job, &position, &margin, NULL));
    assert_true(watch.most_settled > 0);
    pasti_dots_solver_free(solver);
}

/* An unfinished search must leave nothing false behind. */
static void goes_on_rightly_after_being_stopped(void **state) {
    Position position = position_from("3x4");
    Solver *solver = new_solver(*state);
    Bounds margin;
    for (pasti_status status = PASTI_OUT_OF_TIME; status == PASTI_OUT_OF_TIME;) {
        Job job;
        pasti_set_time(*state, 0.01);
        job_begin(&job, *state);
        status = solver_margin(solver, &job, &position, &margin, NULL);
        assert_true(margin.low <= 0 && 0 <= margin.high);
    }
    assert_true(bounds_exact(margin));
    pasti_dots_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(agrees_with_exhaustion),
                                       TEST(agrees_with_the_chain_oracle_in_a_tiny_table),
                                       TEST(agrees_with_the_chain_oracle_in_a_table_past_the_cache),
                                       TEST(every_kernel_searches_the_same_nodes),
                                       TEST(the_nodes_on_one_thread_are_as_recorded),
                                       TEST(needs_little_stack_however_wide_the_position),
                                       TEST(finds_the_result_and_a_line_that_keeps_it),
                                       TEST(answers_for_one_line),
                                       TEST(stops_when_told_however_wide_the_position),
                                       TEST(a_long_search_notes_its_first_moves_speed_and_table),
                                       TEST(a_first_move_stays_settled_when_the_table_forgets_it),
                                       TEST(goes_on_rightly_after_being_stopped)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
