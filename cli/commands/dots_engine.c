#include "arguments.h"
#include "dots/bots/protocol.h"

#include <unistd.h>

static const Flag FLAGS[] = {{"--protocol", "P", "pasti (the default), codingame or sau", false},
                             {0}};

static pasti_status run(Invocation *call) {
    if (call->operand_count > 0 || call->json)
        return BAD_INPUT(call->context, "dots engine talks by its protocol on stdin and stdout, "
                                        "and takes no operand and no --json");
    const char *names[PROTOCOL_COUNT];
    for (size_t index = 0; index < PROTOCOL_COUNT; index++) names[index] = PROTOCOLS[index]->name;
    size_t chosen = 0;
    TRY(flag_choice(call, "--protocol", names, PROTOCOL_COUNT, &chosen));
    Server server = {call, .input.descriptor = STDIN_FILENO};
    TRY(opponent_from_flags(call, &server.opponent));
    pasti_status status = PROTOCOLS[chosen]->serve(&server);
    if (status == PASTI_BAD_INPUT)
        context_prefix_error(call->context, "line %zu: ", server.lines_heard);
    pasti_dots_player_free(server.opponent.player);
    return status;
}

const Command dots_engine_command = {
    .name = "dots engine",
    .usage = "[--protocol P] [flags]",
    .summary = "the player as a bot, on stdin and stdout",
    .details = "--time is for each reply. By default it is 1s, and under codingame it is within\n"
               "that site's limits. The commands of the pasti protocol are:\n"
               "\n"
               "  position INPUT     any position or record that fits on one line\n"
               "  go [movetime MS]   answered by 'info ...' and 'bestmove LINE'\n"
               "  show               the position in full, and its legal lines\n"
               "  level L, stop, isready, pasti, quit\n",
    .examples = "pasti dots engine\n"
                "pasti dots engine --protocol codingame --level 4\n"
                "pasti dots engine --protocol sau --time 5s\n",
    .flags = {FLAGS, LEVEL_FLAGS},
    .run = run};
