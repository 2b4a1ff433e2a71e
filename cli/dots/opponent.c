#include "dots/opponent.h"

#include "arguments.h"
#include "dots/theory/offer.h"

#include <math.h>

const Flag LEVEL_FLAGS[] = {{"--level", "L", "1 to 5; the default is 5, full strength", false},
                            {0}};

pasti_status opponent_from_flags(Invocation *call, Opponent *opponent) {
    uint64_t level = PASTI_DOTS_FULL_STRENGTH, seed;
    TRY(flag_unsigned(call, "--level", PASTI_DOTS_TAKES_BOXES, PASTI_DOTS_FULL_STRENGTH, &level));
    TRY(flag_seed(call, &seed));
    *opponent = (Opponent){call->context, .level = (Level)level};
    return pasti_dots_player_new(call->context, seed, &opponent->player);
}

double seconds_allowed(const pasti_context *context, double otherwise) {
    return context->seconds > 0 ? context->seconds : otherwise;
}

/* About half of the undrawn lines need thought, and half of those are the opponent's. */
double seconds_from_clock(const Position *position, double clock, double increment) {
    double moves_left = 2 + position_undrawn_lines(position) / 4.0;
    return fmin(clock / moves_left + increment, clock / 2);
}

pasti_status opponent_think(const Opponent *opponent, const Position *position, double seconds,
                            Choice *choice) {
    Job job;
    job_begin(&job, opponent->context);
    job_allow_time(&job, seconds);
    return player_choose(opponent->player, &job, position, opponent->level, choice);
}

pasti_status opponent_line(const Opponent *opponent, const Position *position, double seconds,
                           int *line) {
    Choice choice = {.best = offer_find(position).free_line};
    if (choice.best == NO_LINE) TRY(opponent_think(opponent, position, seconds, &choice));
    *line = choice.best;
    return PASTI_OK;
}

/* Where boxes may be declined there can be two decisions to make, and otherwise there is one. */
pasti_status opponent_turn(const Opponent *opponent, Position *position, double seconds,
                           Turn *turn) {
    double deadline = machine_seconds() + seconds;
    turn->count = 0;
    for (bool again = true; again && position_undrawn_lines(position) > 0; turn->count++) {
        double left = deadline - machine_seconds();
        int *line = &turn->line[turn->count];
        TRY(opponent_line(opponent, position, offer_find(position).price ? left / 2 : left, line));
        again = position_play(position, *line) > 0;
    }
    return PASTI_OK;
}
