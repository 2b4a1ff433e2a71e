/* One call from the page: a name, some texts, and an answer in JSON. src/library.js is the other
 * end. */
#ifndef WEB_REQUEST_H
#define WEB_REQUEST_H

#include "dots/formats/formats.h"
#include "text/json.h"

enum { MOST_ARGUMENTS = 8 };

typedef struct {
    pasti_context *context;
    const Buffer *argument; /* terminated, and empty past the last */
    Json *json;
} Request;

/* One that fails must have written nothing, or have been cut short with an answer all the same. */
typedef struct {
    const char *name;
    pasti_status (*answer)(const Request *request);
} Service;

/* Each ends with {0}. */
extern const Service RULES_SERVICES[], SEARCH_SERVICES[], CALCULATOR_SERVICES[];

static inline Span request_span(const Request *request, int index) {
    return buffer_span(&request->argument[index]);
}

/* NULL where it is blank. */
const char *request_text(const Request *request, int index);

/* Leaves `value` alone where it is blank. `what` names it in messages. */
pasti_status request_number(const Request *request, int index, const char *what, uint64_t *value);

pasti_status request_choice(const Request *request, int index, const char *const *choices,
                            size_t count, size_t *choice);

/* The first argument, as a record and as its last position. */
pasti_status request_game(const Request *request, Game *game, Position *position);

#endif
