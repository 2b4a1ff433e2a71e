#include "request.h"

#include "text/number.h"

#include <string.h>

#define EXPORT(name) __attribute__((export_name(name)))

/* The page writes each argument where `reserve` says, and then calls `answer`. */
EXPORT("reserve") char *reserve(int index, size_t bytes);
EXPORT("answer") const char *answer(void);

static Buffer arguments[1 + MOST_ARGUMENTS], output;

const char *request_text(const Request *request, int index) {
    return span_trim(request_span(request, index)).length > 0 ? request->argument[index].text
                                                              : NULL;
}

pasti_status request_number(const Request *request, int index, const char *what, uint64_t *value) {
    if (!request_text(request, index)) return PASTI_OK;
    Natural number = {0};
    pasti_status status =
        read_natural(request->context, request_span(request, index), what, &number);
    *value = natural_clamped(&number);
    natural_free(&number);
    return status;
}

pasti_status request_choice(const Request *request, int index, const char *const *choices,
                            size_t count, size_t *choice) {
    Span text = request_span(request, index);
    for (*choice = 0; *choice < count; ++*choice)
        if (choices[*choice] && span_is(text, choices[*choice])) return PASTI_OK;
    return BAD_INPUT(request->context, "'%.*s' is not one of the choices", SPAN_SHOWN(text));
}

pasti_status request_game(const Request *request, Game *game, Position *position) {
    TRY(game_read(request->context, request_span(request, 0), PASTI_DOTS_FORMAT_MOVES, 0, game));
    *position = game_position(game, game->length);
    return PASTI_OK;
}

char *reserve(int index, size_t bytes) {
    if (index < 0 || index > MOST_ARGUMENTS || !buffer_reserve(&arguments[index], bytes))
        return NULL;
    arguments[index].text[arguments[index].length = bytes] = '\0';
    return arguments[index].text;
}

static pasti_status serve(const Request *request, Span name) {
    const Service *const lists[] = {RULES_SERVICES, SEARCH_SERVICES, CALCULATOR_SERVICES};
    for (size_t list = 0; list < LENGTH_OF(lists); list++)
        for (const Service *service = lists[list]; service->name; service++)
            if (span_is(name, service->name)) return service->answer(request);
    return FAIL(request->context, PASTI_FAILED, "there is no service '%.*s'", SPAN_SHOWN(name));
}

const char *answer(void) {
    pasti_context context = {0};
    Json json = {.out = &output};
    buffer_free(&output);
    pasti_status status = serve(&(Request){&context, arguments + 1, &json}, buffer_span(arguments));
    if (output.length == 0) {
        json_begin_object(&json, NULL);
        json_string(&json, "error", pasti_error(&context));
        json_bool(&json, "limit", status != PASTI_BAD_INPUT);
        json_end_object(&json);
    }
    for (size_t index = 0; index < LENGTH_OF(arguments); index++) buffer_free(&arguments[index]);
    return output.failed ? "{\"error\": \"the page ran out of memory\", \"limit\": true}"
                         : output.text;
}
