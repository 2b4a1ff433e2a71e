/* Someone else's program, playing one game through pipes. */
#ifndef CLI_DOTS_BOTS_BOT_H
#define CLI_DOTS_BOTS_BOT_H

#include "listener.h"
#include "text/buffer.h"

#include <sys/types.h>

typedef struct {
    pid_t process; /* it leads a group, so that whatever it starts ends with it */
    int input;
    Listener output;
    double deadline;     /* for the exchange in hand */
    int lines_told;      /* of the game, for protocols that send only what is new */
    pasti_context fault; /* its message says why the bot forfeits */
} Bot;

/* Runs a shell command. Fails only where the system cannot start the shell. */
pasti_status bot_start(pasti_context *context, const char *command, Bot *bot);

/* Closes its input, gives it a moment to leave, and then kills it. */
void bot_stop(Bot *bot);

/* Whatever returns a bool of a bot returns false once it has forfeited. */
#define BOT_FORFEITS(bot, ...) (context_set_error(&(bot)->fault, __VA_ARGS__), false)

/* Sends the text and frees it. */
bool bot_send(Bot *bot, Buffer *text);
bool bot_say(Bot *bot, const char *text);

bool bot_hear(Bot *bot, Span *line);

/* Skips lines until one starts with `word`, and gives the rest of that one. */
bool bot_await(Bot *bot, const char *word, Span *rest);

#endif
