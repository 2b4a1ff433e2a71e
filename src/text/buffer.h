/* Text under construction. A zeroed Buffer is empty and ready. Running out of memory is sticky and
 * makes later writes do nothing, so callers check `failed` once, at the end. */
#ifndef TEXT_BUFFER_H
#define TEXT_BUFFER_H

#include "base/context.h"
#include "text/span.h"

typedef struct {
    char *text; /* terminated; NULL until the first write */
    size_t length, capacity;
    bool failed;
    /* With a drain, text is handed on in pieces instead of piling up. It returns false
     * on failure. */
    bool (*drain)(void *user, Span text);
    void *drain_user;
} Buffer;

void buffer_add(Buffer *buffer, Span text);
void buffer_puts(Buffer *buffer, const char *text);
void buffer_putc(Buffer *buffer, char c);
void buffer_repeat(Buffer *buffer, const char *text, size_t times);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_put_unsigned(Buffer *buffer, uint64_t value);

/* A user's text for a terminal: control characters and broken UTF-8 become U+FFFD. */
void buffer_put_printable(Buffer *buffer, Span text);

/* Makes room for `extra` bytes and a terminator at text + length. */
bool buffer_reserve(Buffer *buffer, size_t extra);

/* Hands what is held to the drain, if there is one. */
void buffer_flush(Buffer *buffer);

Span buffer_span(const Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
