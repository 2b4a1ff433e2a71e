#include "arguments.h"

#include "base/job.h"
#include "base/random.h"
#include "text/suggest.h"
#include "text/units.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const Flag COMMON_FLAGS[] = {
    {.name = "--json", .help = "print one JSON object instead of text"},
    {.name = "--threads", .value = "N", .help = "threads to use (default: every core)"},
    {.name = "--memory", .value = "SIZE", .help = "memory limit, such as 512M or 2G"},
    {.name = "--time", .value = "T", .help = "time limit, such as 100ms, 5s, 10m or 1h"},
    {.name = "--seed", .value = "N", .help = "make anything random repeatable"},
    {.name = "--help", .help = "show this help"},
    {0}};

/* "-", "-3" and "-.5" are values. */
static bool looks_like_flag(const char *word) {
    return word[0] == '-' && (is_letter(word[1]) || (word[1] == '-' && is_letter(word[2])));
}

static pasti_status find_flag(Invocation *call, Span name, const Flag **found) {
    Suggestion suggestion = {.typed = name};
    for (size_t list = 0; list <= MAX_FLAG_LISTS; list++) {
        const Flag *flag = list < MAX_FLAG_LISTS ? call->command->flags[list] : COMMON_FLAGS;
        for (; flag && flag->name; flag++) {
            *found = flag;
            if (span_is(name, flag->name)) return PASTI_OK;
            suggestion_offer(&suggestion, flag->name);
        }
    }
    if (suggestion.best)
        return BAD_INPUT(call->context, "unknown flag %.*s; did you mean %s?", SPAN_SHOWN(name),
                         suggestion.best);
    return BAD_INPUT(call->context, "unknown flag %.*s; 'pasti %s --help' lists them",
                     SPAN_SHOWN(name), call->command->name);
}

/* Reads the flag at words[*at], as "--name", "--name=VALUE" or "--name VALUE". */
static pasti_status take_flag(Invocation *call, char *const *words, size_t count, size_t *at) {
    const char *word = words[*at], *value = strchr(word, '=');
    const Flag *flag;
    TRY(find_flag(call, (Span){word, strcspn(word, "=")}, &flag));
    if (value && !flag->value) return BAD_INPUT(call->context, "%s takes no value", flag->name);
    if (flag->value && !flag->repeats && flag_given(call, flag->name))
        return BAD_INPUT(call->context, "%s is given twice", flag->name);
    if (value)
        value++;
    else if (!flag->value)
        value = "";
    else if (*at + 1 < count && !looks_like_flag(words[*at + 1]))
        value = words[++*at];
    else
        return BAD_INPUT(call->context, "%s needs a value: %s %s", flag->name, flag->name,
                         flag->value);
    call->arguments[call->argument_count++] = (Argument){flag, value};
    return PASTI_OK;
}

static pasti_status blame(Invocation *call, const char *flag, pasti_status status) {
    if (status != PASTI_OK) context_prefix_error(call->context, "%s: ", flag);
    return status;
}

static pasti_status apply_common_flags(Invocation *call) {
    pasti_context *context = call->context;
    const char *memory = flag_text(call, "--memory"), *time = flag_text(call, "--time");
    uint64_t threads = 0, bytes = 0, seed;
    double seconds = 0;
    TRY(flag_unsigned(call, "--threads", 1, MAX_THREADS, &threads));
    TRY(flag_seed(call, &seed));
    if (memory) TRY(blame(call, "--memory", read_memory_size(context, span_of(memory), &bytes)));
    if (time) TRY(blame(call, "--time", read_duration(context, span_of(time), &seconds)));
    pasti_set_threads(context, (unsigned)threads);
    pasti_set_memory(context, bytes);
    pasti_set_time(context, seconds);
    return PASTI_OK;
}

pasti_status arguments_parse(Invocation *call, char *const *words, size_t count) {
    call->arguments = calloc(count + 1, sizeof *call->arguments);
    call->operands = calloc(count + 1, sizeof *call->operands);
    if (!call->arguments || !call->operands) return OUT_OF_MEMORY(call->context);
    bool flags_ended = false;
    for (size_t at = 0; at < count; at++) {
        if (!flags_ended && strcmp(words[at], "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && looks_like_flag(words[at])) {
            TRY(take_flag(call, words, count, &at));
        } else {
            call->arguments[call->argument_count++] = (Argument){NULL, words[at]};
            call->operands[call->operand_count++] = words[at];
        }
    }
    return apply_common_flags(call);
}

void arguments_free(Invocation *call) {
    free(call->arguments);
    free(call->operands);
}

const char *flag_text(const Invocation *call, const char *name) {
    for (size_t i = 0; i < call->argument_count; i++) {
        const Argument *argument = &call->arguments[i];
        if (argument->flag && strcmp(argument->flag->name, name) == 0) return argument->text;
    }
    return NULL;
}

bool flag_given(const Invocation *call, const char *name) { return flag_text(call, name) != NULL; }

pasti_status flag_unsigned(Invocation *call, const char *name, uint64_t least, uint64_t most,
                           uint64_t *value) {
    const char *text = flag_text(call, name);
    if (!text) return PASTI_OK;
    Span rest = span_trim(span_of(text));
    uint64_t number;
    if (!span_take_unsigned(&rest, &number) || rest.length > 0 || number < least || number > most)
        return BAD_INPUT(call->context,
                         "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%.*s'",
                         name, least, most, SPAN_SHOWN(span_of(text)));
    *value = number;
    return PASTI_OK;
}

pasti_status flag_choice(Invocation *call, const char *name, const char *const *choices,
                         size_t choice_count, size_t *choice) {
    const char *text = flag_text(call, name);
    if (!text) return PASTI_OK;
    Suggestion suggestion = {.typed = span_of(text)};
    for (size_t i = 0; i < choice_count; i++) {
        if (span_is(suggestion.typed, choices[i])) {
            *choice = i;
            return PASTI_OK;
        }
        suggestion_offer(&suggestion, choices[i]);
    }
    Buffer message = {0};
    for (size_t i = 0; i < choice_count; i++)
        buffer_printf(&message, "%s%s",
                      i == 0                 ? ""
                      : i + 1 < choice_count ? ", "
                                             : " or ",
                      choices[i]);
    buffer_printf(&message, ", not '%.*s'", SPAN_SHOWN(suggestion.typed));
    if (suggestion.best) buffer_printf(&message, "; did you mean %s?", suggestion.best);
    context_set_error(call->context, "%s takes %s", name, buffer_span(&message).text);
    buffer_free(&message);
    return PASTI_BAD_INPUT;
}

pasti_status flag_seconds(Invocation *call, const char *name, double *seconds) {
    const char *text = flag_text(call, name);
    return text ? read_duration(call->context, span_of(text), seconds) : PASTI_OK;
}

pasti_status flag_seed(Invocation *call, uint64_t *seed) {
    /* Nine digits, so that it is easy to type again. */
    *seed = random_mix((uint64_t)(machine_seconds() * 1e9) ^ (uint64_t)getpid()) % 1000000000;
    return flag_unsigned(call, "--seed", 0, UINT64_MAX, seed);
}

pasti_status flags_exclude(Invocation *call, const char *one, const char *other) {
    if (!flag_given(call, one) || !flag_given(call, other)) return PASTI_OK;
    return BAD_INPUT(call->context, "%s and %s cannot be used together", one, other);
}
