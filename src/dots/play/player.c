#include "dots/play/player.h"

#include "dots/play/levels.h"
#include "dots/theory/rules.h"

#include <math.h>
#include <stdlib.h>

static const double DEFAULT_SECONDS = 1;

struct pasti_dots_player {
    Solver *solver;
    Random random;
};

pasti_status pasti_dots_player_new(pasti_context *context, uint64_t seed, Player **result) {
    *result = NULL;
    Solver *solver;
    TRY(pasti_dots_solver_new(context, &solver));
    *result = malloc(sizeof **result);
    if (!*result) {
        pasti_dots_solver_free(solver);
        return OUT_OF_MEMORY(context);
    }
    **result = (Player){solver, {seed}};
    return PASTI_OK;
}

void pasti_dots_player_free(Player *player) {
    if (player) pasti_dots_solver_free(player->solver);
    free(player);
}

Solver *player_solver(Player *player) { return player->solver; }

/* The boxes that change hands at once. */
static double glance(const Position *position, int line) {
    Position after = *position;
    int taken = position_play(&after, line), offered = offer_take_all(&after);
    return taken ? taken + offered : -offered;
}

static pasti_status unless_unfinished(pasti_status status) {
    return status == PASTI_OUT_OF_TIME || status == PASTI_TOO_LARGE ? PASTI_OK : status;
}

pasti_status player_choose(Player *player, Job *job, const Position *position, Level level,
                           Choice *choice) {
    *choice = (Choice){.best = NO_LINE, .exact = position_open_boxes(position) == 0};
    if (choice->exact) return PASTI_OK;
    if (isinf(job->deadline)) job_allow_time(job, DEFAULT_SECONDS);
    pasti_status status = PASTI_OK;
    Bounds margin = {0};
    if (level == PASTI_DOTS_FULL_STRENGTH) {
        status = solver_margin(player->solver, job, position, &margin, &choice->best);
        choice->exact = status == PASTI_OK;
        level = PASTI_DOTS_COUNTS_CHAINS;
    }
    if (choice->best == NO_LINE) choice->best = level_move(position, level, &player->random);
    choice->estimate = choice->exact ? margin.low : glance(position, choice->best);
    choice->seconds = job_seconds(job);
    return unless_unfinished(status);
}

pasti_status player_assess(Player *player, Job *job, const Position *position, Choice *choice,
                           Estimate lines[MAX_LINES]) {
    pasti_status status = player_choose(player, job, position, PASTI_DOTS_FULL_STRENGTH, choice);
    for (int line = 0; line < board_lines(position->board); line++) {
        if (position->drawn[line]) continue;
        Bounds margin;
        bool exact = solver_move_margin(player->solver, job, position, line, &margin) == PASTI_OK;
        lines[line] = (Estimate){exact ? margin.low : glance(position, line), exact};
    }
    choice->lines = lines;
    return status;
}
