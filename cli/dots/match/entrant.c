#include "dots/match/entrant.h"

pasti_status entrant_read(pasti_context *context, const char *name, Board board, uint64_t seed,
                          Entrant *entrant) {
    entrant->name = name;
    if (span_is(span_of(name), "rules")) return PASTI_OK;
    if (name[0] >= '1' && name[0] <= '0' + PASTI_DOTS_FULL_STRENGTH && !name[1]) {
        entrant->opponent = (Opponent){context, .level = (Level)(name[0] - '0')};
        return pasti_dots_player_new(context, seed, &entrant->opponent.player);
    }
    for (size_t index = 0; index < PROTOCOL_COUNT; index++) {
        const Protocol *protocol = PROTOCOLS[index];
        Span rest = span_of(name);
        if (!span_take(&rest, protocol->name) || !span_take(&rest, ":") || !rest.length) continue;
        if (!protocol->fits(board))
            return BAD_INPUT(context, "the %s protocol is only for %s", protocol->name,
                             protocol->boards);
        entrant->protocol = protocol;
        entrant->command = rest.text;
        return PASTI_OK;
    }
    return BAD_INPUT(context,
                     "'%s' is not a player: give a level from 1 to 5, 'rules', or a command after "
                     "pasti:, codingame: or sau:",
                     name);
}
