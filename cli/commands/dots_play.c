#include "arguments.h"
#include "dots/board/start.h"
#include "dots/input.h"
#include "dots/sitting.h"

#include <string.h>

static const Flag FLAGS[] = {{"--size", "RxC", "the board, in boxes (default: 5x5)", false},
                             {"--start", "S", "empty (the default), swedish or icelandic", false},
                             {"--as", "A|B", "your side (default: the one to move)", false},
                             {"--friend", NULL, "play a second person, not the engine", false},
                             {0}};

static pasti_status read_game(Invocation *call, Game *game) {
    DotsInput input = {.game.start.board = {5, 5}};
    if (call->operand_count > 0) {
        if (flag_given(call, "--size") || strcmp(call->operands[0], "-") == 0)
            return BAD_INPUT(call->context, "give --size, or a game as text or in a file");
        TRY(dots_input_read(call, &input));
    }
    *game = input.game;
    if (dots_input_overridden(&input) && call->operand_count > 0)
        *game = (Game){.start = input.position};
    TRY(flag_board(call, &game->start.board));
    size_t start = START_EMPTY;
    TRY(flag_choice(call, "--start", START_NAMES, START_COUNT, &start));
    if (start == START_EMPTY) return PASTI_OK;
    if (!game_starts_empty(game) || game->length > 0)
        return BAD_INPUT(call->context, "--start is for an empty board");
    game->start = start_position(game->start.board, (Start)start);
    return PASTI_OK;
}

static pasti_status run(Invocation *call) {
    if (call->json)
        return BAD_INPUT(call->context, "dots play is for people; programs use dots engine");
    TRY(flags_exclude(call, "--friend", "--as"));
    Sitting sitting = {.call = call};
    TRY(read_game(call, &sitting.game));
    size_t side = game_position(&sitting.game, sitting.game.length).to_move;
    TRY(flag_choice(call, "--as", (const char *const[]){"A", "B"}, 2, &side));
    sitting.human[side] = true;
    sitting.human[!side] = flag_given(call, "--friend");
    TRY(opponent_from_flags(call, &sitting.opponent));
    pasti_status status = sitting_run(&sitting);
    pasti_dots_player_free(sitting.opponent.player);
    buffer_free(&sitting.file);
    return status;
}

const Command dots_play_command = {
    .name = "dots play",
    .usage = "[INPUT] [flags]",
    .summary = "play a game in the terminal, against the engine or a friend",
    .details = "Type a line's name to draw it, or hint, undo, save FILE, load FILE or quit. INPUT\n"
               "is a position or a record to go on from. --time is for each of the engine's\n"
               "turns (default 1s). A Swedish start has the whole border drawn, and an Icelandic\n"
               "one its left and bottom.\n",
    .examples = "pasti dots play --size 3x3 --level 2\n"
                "pasti dots play --start swedish --as B\n"
                "pasti dots play game.txt --friend\n",
    .flags = {FLAGS, LEVEL_FLAGS, DOTS_INPUT_FLAGS},
    .run = run};
