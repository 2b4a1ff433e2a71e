/* The protocols that bots speak. Each has two ends: `dots engine` serves it, and `dots match` hosts
 * other programs with it. docs/dots-bots.md describes them. */
#ifndef CLI_DOTS_BOTS_PROTOCOL_H
#define CLI_DOTS_BOTS_PROTOCOL_H

#include "dots/bots/bot.h"
#include "dots/formats/game.h"
#include "dots/opponent.h"

typedef struct {
    Invocation *call;
    Opponent opponent;
    Listener input;
    size_t lines_heard;
    pasti_status ending; /* why server_hear() gave no line: PASTI_OK at the end of the input */
} Server;

/* Flushes what has been printed, and waits for a line. */
bool server_hear(Server *server, Span *line);

/* In seconds. A game has either a time for each reply or a clock, and the other is 0. */
typedef struct {
    double reply, clock, increment;
} Allowance;

typedef struct {
    const char *name;
    pasti_status (*serve)(Server *server);

    const char *boards; /* in words: those for which `fits` is true */
    bool (*fits)(Board board);
    /* Before the bot's first turn. */
    bool (*greet)(Bot *bot, const Game *game);
    /* For the side to move after the game's last line. The host checks that the reply is legal. */
    bool (*ask)(Bot *bot, const Game *game, Allowance allowance, Turn *reply);
    bool whole_turns;     /* whether a reply must run until the turn passes */
    const char *farewell; /* sent when the game ends */
} Protocol;

enum { PROTOCOL_COUNT = 3 };
extern const Protocol PASTI_PROTOCOL, CODINGAME_PROTOCOL, SAU_PROTOCOL;
extern const Protocol *const PROTOCOLS[PROTOCOL_COUNT];

#endif
