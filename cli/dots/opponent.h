/* The player in a game that is under way, where time not needed is time saved. */
#ifndef CLI_DOTS_OPPONENT_H
#define CLI_DOTS_OPPONENT_H

#include "command.h"
#include "dots/play/player.h"

/* The lines of one reply. */
typedef struct {
    int count;
    int line[MAX_LINES];
} Turn;

typedef struct {
    pasti_context *context;
    Player *player;
    Level level;
} Opponent;

/* --level. */
extern const Flag LEVEL_FLAGS[];

/* From --level and --seed. The caller frees `player`. */
pasti_status opponent_from_flags(Invocation *call, Opponent *opponent);

/* --time, or else `otherwise`. */
double seconds_allowed(const pasti_context *context, double otherwise);

/* The share of a clock that one move may take. */
double seconds_from_clock(const Position *position, double clock, double increment);

/* With PASTI_CANCELLED there is still a choice. */
pasti_status opponent_think(const Opponent *opponent, const Position *position, double seconds,
                            Choice *choice);

/* The same, except that a box which is free to take is taken at once. */
pasti_status opponent_line(const Opponent *opponent, const Position *position, double seconds,
                           int *line);

/* Plays on `position` until the turn passes or the game is over. */
pasti_status opponent_turn(const Opponent *opponent, Position *position, double seconds,
                           Turn *turn);

#endif
