/* The services for Knockout, counting and Sprague-Grundy values, within what a page can afford. */
#include "knockout/game.h"
#include "report/count.h"
#include "report/grundy.h"
#include "report/knockout.h"
#include "request.h"

enum { MOST_BYTES = 128 << 20, MOST_SHOWN = 1 << 16 };

static const double MOST_SECONDS = 2;

static pasti_context *limited(const Request *request) {
    pasti_set_memory(request->context, MOST_BYTES);
    pasti_set_time(request->context, MOST_SECONDS);
    return request->context;
}

static void swap_with_next(pasti_knockout *game, size_t place) {
    Shooter shooter = game->shooters[place];
    PlayerText text = game->texts[place];
    game->shooters[place] = game->shooters[place + 1];
    game->texts[place] = game->texts[place + 1];
    game->shooters[place + 1] = shooter;
    game->texts[place + 1] = text;
}

/* A roster; the places, in turn, whose player changes with the next; the place of the player to
 * find the best place for; and anything where bare numbers are percentages. */
static pasti_status line_up(const Request *request, pasti_knockout *game) {
    Span roster = request_span(request, 0), swaps = request_span(request, 1);
    pasti_knockout_set_percent(game, request_text(request, 3));
    TRY(pasti_knockout_read_roster(request->context, game, roster.text, roster.length, NULL, NULL,
                                   NULL));
    for (uint64_t place; span_take_unsigned(&swaps, &place); span_take(&swaps, " "))
        if (place < game->count - 1) swap_with_next(game, (size_t)place);
    uint64_t mover = 0;
    TRY(request_number(request, 2, "the place", &mover));
    game->mover = mover < game->count ? (size_t)mover : 0;
    return PASTI_OK;
}

static pasti_status knockout(const Request *request) {
    pasti_knockout *game;
    pasti_knockout_result *result = NULL;
    TRY(pasti_knockout_new(limited(request), &game));
    pasti_status status = line_up(request, game);
    unsigned questions = request_text(request, 2) ? PASTI_KNOCKOUT_BEST_PLACE : 0;
    if (status == PASTI_OK)
        status = pasti_knockout_solve(request->context, game, questions, &result);
    if (result) {
        json_begin_array(request->json, NULL);
        report_knockout(request->json, result);
        json_string(request->json, NULL, pasti_knockout_roster_notes(game));
        json_end_array(request->json);
    }
    pasti_knockout_result_free(result);
    pasti_knockout_free(game);
    return status;
}

static pasti_status pose(const Request *request, pasti_count **problem) {
    pasti_context *context = limited(request);
    size_t op;
    uint64_t size = 0;
    TRY(request_choice(request, 0, COUNT_OP_NAMES, COUNT_OPS, &op));
    TRY(request_number(request, 1, "the size", &size));
    TRY(pasti_count_new(context, (pasti_count_op)op, size, problem));
    TRY(pasti_count_use_modulus(context, *problem, request_text(request, 4)));
    if (request_text(request, 5)) pasti_count_use_probabilities(*problem);
    Span items = request_span(request, 2);
    return pasti_count_add_text(context, *problem, PASTI_COUNT_VALUES, items.text, items.length,
                                request->argument[3].text);
}

/* An operation, the size, the items, the length, the modulus, and anything to ask for chances. */
static pasti_status count(const Request *request) {
    pasti_count *problem = NULL;
    pasti_counts *counts = NULL;
    pasti_status status = pose(request, &problem);
    if (status == PASTI_OK) status = pasti_count_all(request->context, problem, &counts);
    if (counts && counts->entries > MOST_SHOWN)
        status = TOO_LARGE(request->context, "there are too many counts for a page");
    if (status == PASTI_OK) report_counts(request->json, counts, false);
    pasti_counts_free(counts);
    pasti_count_free(problem);
    return status;
}

/* A list of moves. */
static pasti_status graph(const Request *request) {
    Span moves = request_span(request, 0);
    GraphAnswer answer = {.exact = true};
    TRY(pasti_grundy_graph_read(limited(request), moves.text, moves.length, 0, &answer.graph));
    bool fits = answer.graph->node_count <= MOST_SHOWN;
    if (fits) report_graph(request->json, &answer);
    pasti_grundy_graph_free(answer.graph);
    return fits ? PASTI_OK : TOO_LARGE(request->context, "there are too many nodes for a page");
}

/* A code. */
static pasti_status octal(const Request *request) {
    enum { LAST_HEAP_SHOWN = 199 };
    HeapAnswer answer = {.wants_values = true, .last_value_wanted = LAST_HEAP_SHOWN};
    pasti_status status = pasti_grundy_octal(limited(request), request->argument[0].text,
                                             PASTI_GRUNDY_LAST_HEAP, &answer.sequence);
    answer.exact = status == PASTI_OK;
    if (answer.sequence) report_heaps(request->json, &answer);
    pasti_grundy_sequence_free(answer.sequence);
    return status;
}

const Service CALCULATOR_SERVICES[] = {
    {"knockout", knockout}, {"count", count}, {"graph", graph}, {"octal", octal}, {0}};
