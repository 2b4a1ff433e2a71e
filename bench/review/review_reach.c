/* How far back a review of a 5x5 game gets with the default limits, and what working backwards with
 * one solver saves over solving each position afresh. */
#include "base/random.h"
#include "dots/formats/game.h"
#include "dots/solve/solver.h"
#include "dots/theory/moves.h"
#include "dots/theory/rules.h"
#include "pasti/dots/review.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 8, FIRST_MOVE = 20, NO_LIMIT = 3600 };

static void require(pasti_context *context, pasti_status status) {
    if (status == PASTI_OK) return;
    fprintf(stderr, "%s\n", pasti_error(context));
    exit(EXIT_FAILURE);
}

/* Random safe lines while there are too many to read, then the rules of thumb. */
static Game seeded_game(Random *random) {
    Game game = {.start.board = {5, 5}};
    for (Position now = game.start; position_undrawn_lines(&now) > 0;) {
        int safe[MAX_LINES], count = safe_lines(&now, safe);
        int line = count > MOST_SAFE_LINES_READ ? safe[random_between(random, 0, count - 1)]
                                                : rules_move(&now);
        position_play(&now, game.lines[game.length++] = line);
    }
    return game;
}

static pasti_dots_review review_within(pasti_context *context, const Game *game, double seconds) {
    Solver *solver;
    pasti_dots_review *review;
    pasti_set_time(context, seconds);
    require(context, pasti_dots_solver_new(context, &solver));
    require(context, pasti_dots_review_game(context, solver, game, &review));
    pasti_dots_review summary = *review;
    pasti_dots_review_free(review);
    pasti_dots_solver_free(solver);
    return summary;
}

static double seconds_afresh(pasti_context *context, const Game *game) {
    Job job;
    job_begin(&job, context);
    for (int i = 0; i <= game->length; i++) {
        Position position = game_position(game, i);
        Solver *solver;
        Bounds margin;
        require(context, pasti_dots_solver_new(context, &solver));
        require(context, solver_margin(solver, &job, &position, &margin, NULL));
        pasti_dots_solver_free(solver);
    }
    return job_seconds(&job);
}

static void measure(pasti_context *context, const Game *game) {
    pasti_dots_review whole = review_within(context, game, 0);
    Game end = {.start = game_position(game, FIRST_MOVE - 1), game->length - (FIRST_MOVE - 1)};
    memcpy(end.lines, game->lines + FIRST_MOVE - 1, (size_t)end.length * sizeof *end.lines);
    double backwards = review_within(context, &end, NO_LIMIT).seconds;
    double afresh = seconds_afresh(context, &end);
    printf("%10d  %7.1f  %14.2f  %6.2f  %5.1f\n", whole.horizon + 1, whole.seconds, backwards,
           afresh, afresh / backwards);
    fflush(stdout);
}

int main(void) {
    pasti_context *context = pasti_context_new();
    if (!context) return EXIT_FAILURE;
    printf("exact from  seconds  back to move %d  afresh  ratio\n", FIRST_MOVE);
    Random random = {1};
    for (int i = 0; i < GAMES; i++) {
        Game game = seeded_game(&random);
        measure(context, &game);
    }
    pasti_context_free(context);
    return EXIT_SUCCESS;
}
