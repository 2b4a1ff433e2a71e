#include "base/context.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *pasti_version(void) { return PASTI_VERSION; }

pasti_context *pasti_context_new(void) {
    pasti_context *context = calloc(1, sizeof *context);
    if (context) context->simd = machine_simd();
    return context;
}

void pasti_context_free(pasti_context *context) { free(context); }

void pasti_set_threads(pasti_context *context, unsigned threads) { context->threads = threads; }

void pasti_set_memory(pasti_context *context, uint64_t bytes) { context->memory = bytes; }

void pasti_set_time(pasti_context *context, double seconds) {
    context->seconds = seconds > 0 ? seconds : 0;
}

void pasti_set_progress(pasti_context *context, pasti_progress_callback callback, void *user) {
    context->on_progress = callback;
    context->progress_user = user;
}

const char *pasti_error(const pasti_context *context) { return context->message; }

/* Ends a message that did not fit with "...", on the boundary of a UTF-8 character. */
static void mark_cut(char *message) {
    size_t end = MESSAGE_SIZE - sizeof "...";
    while (end > 0 && ((unsigned char)message[end] & 0xC0) == 0x80) end--;
    memcpy(message + end, "...", sizeof "...");
}

void context_set_error(pasti_context *context, const char *format, ...) {
    char message[MESSAGE_SIZE]; /* apart, because the old message may be one of the arguments */
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (length >= MESSAGE_SIZE) mark_cut(message);
    for (char *at = message; *at; at++)
        if ((unsigned char)*at < ' ' || *at == 0x7F) *at = '?';
    memcpy(context->message, message, strlen(message) + 1);
}

void context_prefix_error(pasti_context *context, const char *format, ...) {
    char prefix[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prefix, sizeof prefix, format, arguments);
    va_end(arguments);
    context_set_error(context, "%s%s", prefix, context->message);
}
