#include "knockout/players.h"

#include "arguments.h"
#include "files.h"
#include "knockout/game.h"
#include "knockout/input/chance.h"
#include "terminal.h"

#include <string.h>

const Flag PLAYER_FLAGS[] = {
    {.name = "--players", .value = "N", .help = "N equal players, with the one chance given"},
    {.name = "--file", .value = "FILE", .help = "a roster: name, chance, follow-up; - is stdin"},
    {.name = "--percent", .help = "read a bare 45 as 45%"},
    {.name = "--name-column", .value = "C", .help = "a roster's heading, number from 1, or none"},
    {.name = "--chance-column", .value = "C", .help = "likewise, for the chance"},
    {.name = "--follow-up-column", .value = "C", .help = "likewise, for the follow-up"},
    {0}};

static const char *const COLUMN_FLAGS[] = {"--name-column", "--chance-column",
                                           "--follow-up-column"};

static pasti_status read_roster(Invocation *call, const char *path, pasti_knockout *game) {
    if (flag_given(call, "--players"))
        return BAD_INPUT(call->context, "--players goes with one chance, not with a roster");
    Buffer bytes = {0};
    pasti_status status = file_read(call, path, &bytes);
    if (status == PASTI_OK) {
        status = pasti_knockout_read_roster(
            call->context, game, bytes.text, bytes.length, flag_text(call, COLUMN_FLAGS[0]),
            flag_text(call, COLUMN_FLAGS[1]), flag_text(call, COLUMN_FLAGS[2]));
        if (status != PASTI_OK) context_prefix_error(call->context, "%s: ", file_label(path));
    }
    buffer_free(&bytes);
    Span notes = span_of(pasti_knockout_roster_notes(game)), note;
    while (span_take_until(&notes, '\n', &note))
        terminal_say("%s: %.*s", file_label(path), (int)note.length, note.text);
    return status;
}

/* "0.4", "0.4:0.9" or "Ann=0.4:0.9". A list may have been typed with commas after its items. */
static pasti_status add_operand(Invocation *call, const char *operand, pasti_knockout *game) {
    const char *equals = strrchr(operand, '=');
    Span name = {operand, equals ? (size_t)(equals - operand) : 0};
    Span chance = span_of(equals ? equals + 1 : operand);
    if (chance.length > 1 && chance.text[chance.length - 1] == ',') chance.length--;
    return game_add(call->context, game, name, (ChanceText){chance, game->percent},
                    (ChanceText){0});
}

static pasti_status add_equal_players(Invocation *call, pasti_knockout *game) {
    uint64_t count = 0;
    TRY(flag_unsigned(call, "--players", 1, UINT64_MAX, &count));
    if (call->operand_count != 1 || strchr(call->operands[0], '='))
        return BAD_INPUT(
            call->context,
            "--players takes the one chance that they share, as in --players 80 0.4:0.9");
    for (uint64_t i = 0; i < count; i++) TRY(add_operand(call, call->operands[0], game));
    return PASTI_OK;
}

/* A lone operand that is no chance is a file, if there is one or if it is spelt like one. */
static bool names_file(const char *operand) {
    if (look_of(span_of(operand)) != LOOKS_LIKE_TEXT) return false;
    const char *dot = strrchr(operand, '.');
    return strcmp(operand, "-") == 0 || file_exists(operand) || (dot && is_letter(dot[1]));
}

pasti_status read_players(Invocation *call, pasti_knockout *game) {
    pasti_knockout_set_percent(game, flag_given(call, "--percent"));
    const char *path = flag_text(call, "--file");
    if (path && call->operand_count > 0)
        return BAD_INPUT(call->context, "give either chances or --file, not both");
    if (call->operand_count == 1 && names_file(call->operands[0])) path = call->operands[0];
    if (path) return read_roster(call, path, game);

    for (size_t i = 0; i < LENGTH_OF(COLUMN_FLAGS); i++)
        if (flag_given(call, COLUMN_FLAGS[i]))
            return BAD_INPUT(call->context, "%s goes with --file", COLUMN_FLAGS[i]);
    if (flag_given(call, "--players")) return add_equal_players(call, game);
    if (call->operand_count == 0)
        return BAD_INPUT(
            call->context,
            "give each player's chance, as in 'pasti knockout 0.4 0.5 0.6', or --file");
    for (size_t i = 0; i < call->operand_count; i++) {
        pasti_status status = add_operand(call, call->operands[i], game);
        if (status != PASTI_OK) context_prefix_error(call->context, "player %zu: ", i + 1);
        TRY(status);
    }
    return PASTI_OK;
}
