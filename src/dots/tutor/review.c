/* Works back from the end of a game. The margin of each move follows from that of the position
 * after it, which is known by then, and the solver's table is full of the positions to come. */
#include "dots/formats/game.h"
#include "dots/tutor/review_estimates.h"

#include <math.h>
#include <stdlib.h>

/* For the whole review, where no time for each move is given. Each move back takes nearly twice as
 * long as the last, so no limit for a move would both bound the wait and make use of it. */
static const double DEFAULT_SECONDS = 8;

typedef struct {
    pasti_dots_review summary; /* first, so that each converts to the other */
    ReviewedMove moves[];
} Review;

static Review *review_new(const Game *game) {
    Review *review = malloc(sizeof *review + (size_t)game->length * sizeof *review->moves);
    if (!review) return NULL;
    review->summary =
        (pasti_dots_review){.length = game->length, .horizon = game->length, .turning_point = -1};
    Position now = game->start;
    for (int i = 0; i < game->length; i++) {
        review->moves[i] = (ReviewedMove){.line = game->lines[i],
                                          .player = now.to_move,
                                          .best = NO_LINE,
                                          .estimate = NAN,
                                          .estimated_loss = NAN};
        position_play(&now, game->lines[i]);
    }
    return review;
}

static pasti_status begin_step(Job *job, int move_number) {
    double each = job->context->seconds;
    job_allow_time(job, each > 0 ? each : DEFAULT_SECONDS - job_seconds(job));
    job_note(job, "move %d", move_number);
    return job_poll(job, -1);
}

/* `next_margin` is that of the position after the line. */
static int line_margin(const Position *position, int line, int next_margin) {
    Position next = *position;
    int taken = position_play(&next, line);
    return taken > 0 ? taken + next_margin : -next_margin;
}

static pasti_status work_back(Solver *solver, Job *job, const Game *game, Review *review) {
    if (game->length == 0) return PASTI_OK;
    Position position = game_position(game, game->length);
    Bounds last;
    TRY(begin_step(job, game->length));
    TRY(solver_margin(solver, job, &position, &last, NULL));
    pasti_dots_review *summary = &review->summary;
    for (int i = game->length - 1, margin = last.low; i >= 0; i--) {
        ReviewedMove *move = &review->moves[i];
        position = game_position(game, i);
        TRY(begin_step(job, i + 1));
        TRY(review_move(solver, job, &position, line_margin(&position, move->line, margin), move));
        move->estimate = move->margin;
        move->estimated_loss = move->loss;
        margin = move->margin + move->loss;
        summary->horizon = i;
        if (summary->turning_point < 0 && move->after != move->before) summary->turning_point = i;
    }
    return PASTI_OK;
}

pasti_status pasti_dots_review_game(pasti_context *context, pasti_dots_solver *solver,
                                    const pasti_dots_game *game, pasti_dots_review **review) {
    *review = NULL;
    Review *made = review_new(game);
    if (!made) return OUT_OF_MEMORY(context);
    Job job;
    job_begin(&job, context);
    pasti_status status = made->summary.limit = work_back(solver, &job, game, made);
    if (status == PASTI_OUT_OF_TIME || status == PASTI_TOO_LARGE)
        status = review_estimates(&job, game, made->moves, made->summary.horizon);
    made->summary.seconds = job_seconds(&job);
    if (status == PASTI_OK || status == PASTI_CANCELLED)
        *review = &made->summary;
    else
        free(made);
    return status;
}

void pasti_dots_review_free(pasti_dots_review *review) { free(review); }

const pasti_dots_reviewed_move *pasti_dots_review_move(const pasti_dots_review *review, int index) {
    return index >= 0 && index < review->length ? &((const Review *)review)->moves[index] : NULL;
}
