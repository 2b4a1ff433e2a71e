/* pasti_call(): JSON to arguments, and a report to JSON. */
#include "base/floats.h"
#include "base/job.h"
#include "service/workspace.h"
#include "text/json_read.h"
#include "text/suggest.h"

#include <stdlib.h>

static const Parameter REPLY_PARAMETERS[] = {
    {"text", TAKES_NOTHING, .help = "write the result as text too"}, {0}};

static const char NO_MEMORY_REPLY[] =
    "{\"status\": \"out of memory\", \"result\": null, \"text\": null, \"notes\": [], \"error\": "
    "{\"message\": \"the system ran out of memory\", \"argument\": null, \"line\": null, "
    "\"game\": null, \"remedies\": []}}";

typedef struct {
    pasti_context *context;
    const Service *service;
    Arguments arguments;
    Buffer result, text, notes;
    Job job; /* for the memory limit */
} Call;

static pasti_status refuse_unknown(pasti_context *context, const char *what,
                                   const Suggestion *suggestion) {
    if (!suggestion->best)
        return BAD_INPUT(context, "unknown %s '%.*s'", what, SPAN_SHOWN(suggestion->typed));
    return BAD_INPUT(context, "unknown %s '%.*s'; did you mean '%s'?", what,
                     SPAN_SHOWN(suggestion->typed), suggestion->best);
}

static pasti_status find_service(Call *call, const char *name) {
    call->service = service_named(name);
    if (call->service) return PASTI_OK;
    Suggestion suggestion = {.typed = span_of(name)};
    for (const Service *const *service = SERVICES; *service; service++)
        suggestion_offer(&suggestion, (*service)->name);
    return refuse_unknown(call->context, "job", &suggestion);
}

static const Parameter *find_in(const Parameter *list, Suggestion *suggestion) {
    for (; list && list->name; list++) {
        if (span_is(suggestion->typed, list->name)) return list;
        suggestion_offer(suggestion, list->name);
    }
    return NULL;
}

static pasti_status find_parameter(const Call *call, Span name, const Parameter **found) {
    Suggestion suggestion = {.typed = name};
    *found = find_in(COMMON_PARAMETERS, &suggestion);
    if (!*found) *found = find_in(REPLY_PARAMETERS, &suggestion);
    for (size_t list = 0; list < MAX_PARAMETER_LISTS && !*found; list++)
        *found = find_in(call->service->parameters[list], &suggestion);
    return *found ? PASTI_OK : refuse_unknown(call->context, "argument", &suggestion);
}

static bool is_scalar(const JsonValue *value) {
    return value->type == JSON_NUMBER || value->type == JSON_STRING;
}

/* A list is handed on as the JSON that it is, which the readers of lists and tables take. */
static pasti_status add_value(Call *call, const Parameter *parameter, const JsonValue *value) {
    pasti_context *context = call->context;
    if (!is_scalar(value) && value->type != JSON_ARRAY)
        return BAD_INPUT(context, "this takes a number, a string or a list, not %.*s",
                         SPAN_SHOWN(value->text));
    Buffer text = {0};
    json_put_text(&text, value);
    pasti_status status =
        text.failed ? OUT_OF_MEMORY(context)
                    : arguments_add(context, &call->arguments, parameter, buffer_span(&text));
    buffer_free(&text);
    return status;
}

/* {"file": NAME, "text": TEXT} is read as a file is, where the text alone is read as if typed. */
static pasti_status add_file(Call *call, const Parameter *parameter, const JsonValue *object) {
    const JsonValue *name = json_member(object, "file"), *text = json_member(object, "text");
    if (!name || name->type != JSON_STRING || !text || text->type != JSON_STRING)
        return BAD_INPUT(call->context, "a file is an object with the strings 'file' and 'text'");
    TRY(add_value(call, parameter, text));
    Argument *added = &call->arguments.items[call->arguments.count - 1];
    json_put_text(&added->own_source, name);
    added->source = buffer_span(&added->own_source).text;
    return added->own_source.failed ? OUT_OF_MEMORY(call->context) : PASTI_OK;
}

static pasti_status add_members(Call *call, const JsonValue *object);

/* A switch that repeats begins another part, and an object holds that part's arguments. */
static pasti_status add_switch(Call *call, const Parameter *parameter, const JsonValue *value) {
    bool is_part = parameter->repeats && value->type == JSON_OBJECT;
    if (value->type == JSON_FALSE) return PASTI_OK;
    if (value->type != JSON_TRUE && !is_part)
        return BAD_INPUT(call->context, "this takes true or false, not %.*s",
                         SPAN_SHOWN(value->text));
    TRY(arguments_add(call->context, &call->arguments, parameter, span_of("")));
    return is_part ? add_members(call, value) : PASTI_OK;
}

static pasti_status add_item(Call *call, const Parameter *parameter, const JsonValue *item) {
    if (parameter->kind == TAKES_NOTHING) return add_switch(call, parameter, item);
    if (parameter->kind == TAKES_DOCUMENT && item->type == JSON_OBJECT)
        return add_file(call, parameter, item);
    return add_value(call, parameter, item);
}

static pasti_status add_member(Call *call, const Parameter *parameter, const JsonValue *value) {
    bool is_switch = parameter->kind == TAKES_NOTHING;
    bool several =
        value->type == JSON_ARRAY && parameter->repeats && (is_switch || parameter->is_operand);
    if (value->type == JSON_NULL) return PASTI_OK;
    for (const JsonValue *item = value + several; item < json_after(value); item = json_after(item))
        TRY(add_item(call, parameter, item));
    return PASTI_OK;
}

/* Further parts come last, wherever they stand among the keys. */
static pasti_status add_members(Call *call, const JsonValue *object) {
    for (int wants_parts = 0; wants_parts <= 1; wants_parts++)
        for (const JsonValue *key = object + 1; key < json_after(object);
             key = json_after(key + 1)) {
            const Parameter *parameter;
            TRY(find_parameter(call, key->text, &parameter));
            if ((parameter->kind == TAKES_NOTHING && parameter->repeats) != wants_parts) continue;
            TRY(blame_argument(call->context, parameter->name,
                               add_member(call, parameter, key + 1)));
        }
    return PASTI_OK;
}

static pasti_status read_arguments(Call *call, const char *text) {
    JsonValue *root;
    size_t fault;
    pasti_status status = json_read(call->context, span_of(text), &root, &fault);
    if (status == PASTI_BAD_INPUT)
        context_prefix_error(call->context, "the arguments, at byte %zu: ", fault);
    TRY(status);
    status = root->type == JSON_OBJECT
                 ? add_members(call, root)
                 : BAD_INPUT(call->context, "the arguments must be a JSON object");
    free(root);
    return status;
}

/* Each piece is held twice while the reply is put together, and the memory limit bounds that. */
static bool keep_piece(Call *call, Buffer *kept, Span piece) {
    size_t held = call->result.length + call->text.length + call->notes.length + piece.length;
    if (job_require_memory(&call->job, 2 * (double)held, "the reply") != PASTI_OK) return false;
    buffer_add(kept, piece);
    return !kept->failed;
}

static bool keep_result(void *call, Span piece) {
    return keep_piece(call, &((Call *)call)->result, piece);
}

static bool keep_text(void *call, Span piece) {
    return keep_piece(call, &((Call *)call)->text, piece);
}

static bool keep_notes(void *call, Span piece) {
    return keep_piece(call, &((Call *)call)->notes, piece);
}

static void write_note(void *list, const char *sentence, const pasti_details *details) {
    report_message(list, NULL, sentence, details);
}

static pasti_status serve(Call *call, pasti_workspace *workspace) {
    Buffer result = {.drain = keep_result, .drain_user = call};
    Buffer text = {.drain = keep_text, .drain_user = call};
    Buffer notes = {.drain = keep_notes, .drain_user = call};
    Json note_list = {.out = &notes};
    Report report = {.json = &(Json){.out = &result},
                     .text = argument_given(&call->arguments, "text") ? &text : NULL};
    job_begin(&call->job, call->context);
    pasti_set_notes(call->context, write_note, &note_list);
    pasti_status status =
        service_run(call->service, &(Request){call->context, &call->arguments, workspace, &report});
    pasti_set_notes(call->context, NULL, NULL);
    buffer_flush(&result);
    buffer_flush(&text);
    buffer_flush(&notes);
    if (result.failed || text.failed || notes.failed) {
        buffer_free(&call->result);
        buffer_free(&call->text);
        buffer_free(&call->notes);
        status = with_remedy(call->context,
                             TOO_LARGE(call->context, "the reply does not fit the memory limit"),
                             RAISE("memory", "if the machine has more"));
    }
    buffer_free(&result);
    buffer_free(&text);
    buffer_free(&notes);
    TRY(workspace_save_checkpoint(call->context, workspace));
    return status;
}

static void write_reply(Call *call, pasti_status status, Buffer *reply) {
    static const char *const STATUSES[] = {[PASTI_OK] = "ok",
                                           [PASTI_BAD_INPUT] = "bad input",
                                           [PASTI_TOO_LARGE] = "too large",
                                           [PASTI_OUT_OF_TIME] = "out of time",
                                           [PASTI_OUT_OF_MEMORY] = "out of memory",
                                           [PASTI_CANCELLED] = "cancelled",
                                           [PASTI_FAILED] = "failed"};
    buffer_printf(reply, "{\"status\": \"%s\", \"result\": ", STATUSES[status]);
    buffer_add(reply, call->result.length > 0 ? buffer_span(&call->result) : span_of("null"));
    Json json = {.out = reply, .needs_comma = true};
    json_string(&json, "text", call->text.text);
    json_begin_array(&json, "notes");
    buffer_add(reply, buffer_span(&call->notes));
    json_end_array(&json);
    if (status == PASTI_OK)
        json_null(&json, "error");
    else
        report_message(&json, "error", pasti_error(call->context), &call->context->details);
    json_end_object(&json);
}

pasti_status pasti_call(pasti_context *context, pasti_workspace *workspace, const char *job,
                        const char *arguments, const char **reply) {
    USE_DEFAULT_FLOATS(context);
    pasti_context own = *context;
    Call call = {.context = &own};
    pasti_status status = find_service(&call, job);
    if (status == PASTI_OK) status = read_arguments(&call, arguments);
    buffer_free(&workspace->reply); /* only now, since the arguments may have been part of it */
    if (status == PASTI_OK) status = arguments_apply(&own, &call.arguments);
    if (status == PASTI_OK) status = serve(&call, workspace);
    write_reply(&call, status, &workspace->reply);
    *reply = workspace->reply.text;
    if (workspace->reply.failed) {
        status = OUT_OF_MEMORY(&own);
        *reply = NO_MEMORY_REPLY;
    }
    if (status != PASTI_OK) context_copy_error(context, &own);
    arguments_free(&call.arguments);
    buffer_free(&call.result);
    buffer_free(&call.text);
    buffer_free(&call.notes);
    return status;
}
