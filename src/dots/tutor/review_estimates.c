#include "dots/tutor/review_estimates.h"

#include "dots/play/player.h"

#include <math.h>

static const double ALL_SECONDS = 0.9, MOST_SECONDS_EACH = 0.05;
enum { PLAYER_BYTES = 16 << 20 }; /* the solver may hold all that the limit allows */

static pasti_status assess(Player *player, Job *job, const Game *game, int index, double seconds,
                           Choice *choice) {
    Position position = game_position(game, index);
    job_allow_time(job, seconds);
    job_note(job, "estimating move %d", index + 1);
    return player_choose(player, job, &position, PASTI_DOTS_FULL_STRENGTH, choice);
}

/* A move's margin follows from that of the position after it, which has just been assessed. */
static pasti_status estimate_back(Player *player, Job *job, const Game *game, ReviewedMove *moves,
                                  int horizon) {
    double each = fmin(ALL_SECONDS / (horizon + 1), MOST_SECONDS_EACH);
    if (job->context->seconds > 0) each = fmin(each, job->context->seconds);
    Choice next;
    if (horizon < game->length)
        next.estimate = moves[horizon].margin + moves[horizon].loss;
    else
        TRY(assess(player, job, game, horizon, each, &next));
    for (int index = horizon - 1; index >= 0; index--) {
        ReviewedMove *move = &moves[index];
        Position after = game_position(game, index);
        int taken = position_play(&after, move->line);
        double played = taken ? taken + next.estimate : -next.estimate;
        TRY(assess(player, job, game, index, each, &next));
        if (next.best == move->line || next.estimate < played)
            next = (Choice){move->line, .estimate = played};
        move->best = next.best;
        move->estimate = played;
        move->estimated_loss = next.estimate - played;
    }
    return PASTI_OK;
}

pasti_status review_estimates(Job *job, const Game *game, ReviewedMove *moves, int horizon) {
    Player *player;
    TRY(pasti_dots_player_new(job->context, 0, &player));
    job->memory = PLAYER_BYTES;
    pasti_status status = estimate_back(player, job, game, moves, horizon);
    pasti_dots_player_free(player);
    return status;
}
