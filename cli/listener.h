/* Reads lines from a descriptor as they arrive, with a deadline, which stdio cannot do. */
#ifndef CLI_LISTENER_H
#define CLI_LISTENER_H

#include "text/span.h"

enum { LONGEST_HEARD_LINE = 1 << 14 };

/* Start with only `descriptor` set. */
typedef struct {
    int descriptor;
    size_t start, end; /* of what is read and not yet handed out */
    bool closed;
    char held[LONGEST_HEARD_LINE];
} Listener;

typedef enum { HEARD_LINE, HEARD_NOTHING, HEARD_END, HEARD_TOO_MUCH, HEARD_INTERRUPT } Heard;

/* The next line that is not blank, trimmed. It is valid until the next call. `deadline` is by
 * machine_seconds(), and may be infinite or past. */
Heard listener_next(Listener *listener, double deadline, Span *line);

/* The same without waiting, and leaving the line to be heard again. */
bool listener_peek(Listener *listener, Span *line);

/* Waits until the descriptor is ready for the poll() `events`. False at the deadline or Ctrl-C. */
bool descriptor_ready(int descriptor, short events, double deadline);

#endif
