#include "dots/bots/protocol.h"

#include <math.h>

const Protocol *const PROTOCOLS[PROTOCOL_COUNT] = {&PASTI_PROTOCOL, &CODINGAME_PROTOCOL,
                                                   &SAU_PROTOCOL};

bool server_hear(Server *server, Span *line) {
    pasti_context *context = server->call->context;
    buffer_flush(&server->call->out);
    Heard heard = listener_next(&server->input, HUGE_VAL, line);
    server->lines_heard += heard != HEARD_END;
    if (heard == HEARD_TOO_MUCH) server->ending = BAD_INPUT(context, "this line is too long");
    if (heard == HEARD_INTERRUPT) server->ending = FAIL(context, PASTI_CANCELLED, "interrupted");
    return heard == HEARD_LINE;
}
