#include "report/knockout.h"

#include "arguments.h"
#include "knockout/players.h"
#include "knockout/print.h"
#include "terminal.h"

static const Flag FLAGS[] = {
    {.name = "--places", .help = "each player's chance of each finishing place"},
    {.name = "--best-place",
     .value = "PLAYER",
     .help = "that player's chance from every place in line"},
    {.name = "--fairest", .help = "the order in which the chances are closest"},
    {.name = "--fractions", .help = "the chances of winning as exact fractions"},
    {.name = "--method", .value = "M", .help = "exact or simulate (default: exact where it fits)"},
    {.name = "--games", .value = "N", .help = "games in a simulation (default: for two decimals)"},
    {.name = "--csv", .help = "print a table for a spreadsheet"},
    {0}};

/* More would take years, and would not fit a double's whole numbers. */
static const uint64_t MAX_GAMES = 1000000000000000;

static pasti_status read_settings(Invocation *call, pasti_knockout *game) {
    static const char *const METHODS[] = {[PASTI_KNOCKOUT_AUTOMATIC] = "auto",
                                          [PASTI_KNOCKOUT_EXACT] = "exact",
                                          [PASTI_KNOCKOUT_SIMULATION] = "simulate"};
    size_t method = PASTI_KNOCKOUT_AUTOMATIC;
    uint64_t games = 0, seed;
    TRY(flags_exclude(call, "--csv", "--json"));
    TRY(flag_choice(call, "--method", METHODS, LENGTH_OF(METHODS), &method));
    TRY(flag_unsigned(call, "--games", 1, MAX_GAMES, &games));
    TRY(flag_seed(call, &seed));
    pasti_knockout_set_method(game, (pasti_knockout_method)method);
    pasti_knockout_set_games(game, games);
    pasti_knockout_set_seed(game, seed);
    TRY(read_players(call, game));
    const char *mover = flag_text(call, "--best-place");
    return mover ? pasti_knockout_set_mover(call->context, game, mover) : PASTI_OK;
}

static unsigned questions_asked(const Invocation *call) {
    return (flag_given(call, "--places") ? PASTI_KNOCKOUT_PLACES : 0U) |
           (flag_given(call, "--fractions") ? PASTI_KNOCKOUT_FRACTIONS : 0U) |
           (flag_given(call, "--best-place") ? PASTI_KNOCKOUT_BEST_PLACE : 0U) |
           (flag_given(call, "--fairest") ? PASTI_KNOCKOUT_FAIREST : 0U);
}

/* What a table of players has no cell for goes to stderr. */
static void print_csv(Invocation *call, const pasti_knockout_result *result) {
    report_knockout_csv(&call->out, result);
    if (result->why_simulated)
        terminal_say("these are estimates by simulation, because %s", result->why_simulated);
    if (result->never_ends > 0)
        terminal_say("the game never ends %.6g%% of the time", 100 * result->never_ends);
    if (result->fairest)
        terminal_say("the fairest order is %s",
                     result->fairest->proven ? "proven best" : "the best found, and not proven");
}

static void print_result(Invocation *call, const pasti_knockout_result *result) {
    if (call->json) {
        report_knockout(&(Json){.out = &call->out}, result);
        buffer_putc(&call->out, '\n');
    } else if (flag_given(call, "--csv")) {
        print_csv(call, result);
    } else {
        print_knockout(call, result);
    }
    buffer_flush(&call->out);
    if (flag_given(call, "--games") && !result->intervals &&
        !(result->best_place && result->best_place->intervals))
        terminal_say("the answer is exact, so no games were played; --method simulate plays them");
}

static pasti_status run(Invocation *call) {
    pasti_knockout *game;
    pasti_knockout_result *result = NULL;
    TRY(pasti_knockout_new(call->context, &game));
    pasti_status status = read_settings(call, game);
    if (status == PASTI_OK)
        status = pasti_knockout_solve(call->context, game, questions_asked(call), &result);
    if (result) print_result(call, result);
    pasti_knockout_result_free(result);
    pasti_knockout_free(game);
    if (status != PASTI_OUT_OF_TIME) return status;
    terminal_say("the time ran out, so this is only what was reached; allow more with --time");
    return PASTI_OK;
}

const Command knockout_command = {
    .name = "knockout",
    .usage = "CHANCE... | --players N CHANCE | --file FILE",
    .summary = "who wins the basketball game Knockout, and where to stand",
    .details = "Give each player's chance of scoring, in line order: 0.45, 45% or 9/20. Write\n"
               "0.4:0.9 for a first shot and its follow-ups, and Ann=0.4 to name a player.\n"
               "\n"
               "The answer is exact for equal players, and for as many unequal ones as fit the\n"
               "memory: 25 need 300M and 30 need 8G. Longer lines, of up to 10,000, are\n"
               "simulated, and the output says so.\n",
    .examples = "pasti knockout 0.1 0.2 0.3 0.4 --places\n"
                "pasti knockout Ann=0.4:0.9 Bo=0.3:0.95 Cy=45% --best-place Bo --fairest\n"
                "pasti knockout --players 80 0.4:0.9\n"
                "pasti knockout 0.5 0.5 --fractions\n",
    .flags = {PLAYER_FLAGS, FLAGS},
    .run = run};
