#include "listener.h"

#include "terminal.h"

#include <math.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

/* A signal that comes just before poll() does not end it, so no wait is longer than this. */
static const double LONGEST_WAIT = 0.25;

bool descriptor_ready(int descriptor, short events, double deadline) {
    while (!terminal_interrupted()) {
        double left = fmax(0, deadline - machine_seconds());
        int milliseconds = (int)ceil(1000 * fmin(left, LONGEST_WAIT));
        if (poll(&(struct pollfd){descriptor, events, 0}, 1, milliseconds) > 0) return true;
        if (left == 0) break;
    }
    return false;
}

static bool take_held_line(Listener *listener, Span *line) {
    while (listener->start < listener->end) {
        const char *text = listener->held + listener->start;
        const char *feed = memchr(text, '\n', listener->end - listener->start);
        if (!feed && !listener->closed) return false;
        size_t length = feed ? (size_t)(feed + 1 - text) : listener->end - listener->start;
        listener->start += length;
        *line = span_trim((Span){text, length});
        if (line->length > 0) return true;
    }
    return false;
}

Heard listener_next(Listener *listener, double deadline, Span *line) {
    for (bool late = false; !take_held_line(listener, line); late = machine_seconds() >= deadline) {
        if (listener->closed) return HEARD_END;
        listener->end -= listener->start;
        memmove(listener->held, listener->held + listener->start, listener->end);
        listener->start = 0;
        if (listener->end == sizeof listener->held) return HEARD_TOO_MUCH;
        if (late || !descriptor_ready(listener->descriptor, POLLIN, deadline))
            return terminal_interrupted() ? HEARD_INTERRUPT : HEARD_NOTHING;
        ssize_t bytes = read(listener->descriptor, listener->held + listener->end,
                             sizeof listener->held - listener->end);
        listener->closed = bytes <= 0;
        if (bytes > 0) listener->end += (size_t)bytes;
    }
    return HEARD_LINE;
}

bool listener_peek(Listener *listener, Span *line) {
    if (listener_next(listener, 0, line) != HEARD_LINE) return false;
    listener->start = (size_t)(line->text - listener->held);
    return true;
}
