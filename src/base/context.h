/* The context's insides, and how a function says why it failed. */
#ifndef BASE_CONTEXT_H
#define BASE_CONTEXT_H

#include "base/machine.h"
#include "pasti/pasti.h"

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define LENGTH_OF(array) (sizeof(array) / sizeof((array)[0]))

/* An invariant that the analyser cannot see. UBSan checks it. */
#define ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())

enum { MESSAGE_SIZE = 768 };

struct pasti_context {
    unsigned threads; /* these three are 0 for the default */
    uint64_t memory;
    double seconds;
    Simd simd; /* tests lower it to force each kernel */
    pasti_progress_callback on_progress;
    void *progress_user;
    char message[MESSAGE_SIZE];
};

/* A message is one sentence, with no capital or full stop, that names the cause and where it can
 * the cure. Control characters, which can only come from the user's text, become '?'. */
void context_set_error(pasti_context *context, const char *format, ...) PRINTF_LIKE(2);

/* Puts "line 3: " or the like before the current message. */
void context_prefix_error(pasti_context *context, const char *format, ...) PRINTF_LIKE(2);

/* Macros, so that compilers and analysers see which status comes back. */
#define FAIL(context, status, ...) (context_set_error(context, __VA_ARGS__), (pasti_status)(status))
#define BAD_INPUT(context, ...) FAIL(context, PASTI_BAD_INPUT, __VA_ARGS__)
#define TOO_LARGE(context, ...) FAIL(context, PASTI_TOO_LARGE, __VA_ARGS__)
#define OUT_OF_MEMORY(context) \
    FAIL(context, PASTI_OUT_OF_MEMORY, "the system ran out of memory; try a lower --memory")

/* Returns a failure to the caller. Only for functions that hold nothing at that point. */
#define TRY(call)                                      \
    do {                                               \
        pasti_status try_status = (call);              \
        if (try_status != PASTI_OK) return try_status; \
    } while (0)

#endif
