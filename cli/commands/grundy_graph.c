#include "arguments.h"
#include "files.h"
#include "grundy/graph_text.h"
#include "text/csv.h"
#include "text/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const Flag FLAGS[] = {
    {.name = "--nodes", .value = "N", .help = "the nodes are 1 to N, with or without moves"},
    {.name = "--tokens", .value = "K", .help = "count the placements of K numbered tokens"},
    {.name = "--mod", .value = "P", .help = "count them modulo P, from 1 to 2^64"},
    {.name = "--position", .value = "NODE,...", .help = "find who wins from these tokens, and how"},
    {0}};

/* So that a slip in a flag is not found only after a long file has been read. */
static pasti_status check_flags(Invocation *call) {
    const char *tokens = flag_text(call, "--tokens"), *modulus = flag_text(call, "--mod");
    if (call->operand_count != 1)
        return BAD_INPUT(call->context, "give one graph file, or - for standard input");
    if (!tokens) return modulus ? BAD_INPUT(call->context, "--mod needs --tokens") : PASTI_OK;
    Natural count = {0};
    pasti_status status = read_natural(call->context, span_of(tokens), "--tokens", &count);
    natural_free(&count);
    uint64_t value;
    return status == PASTI_OK && modulus ? read_modulus(call->context, span_of(modulus), &value)
                                         : status;
}

static pasti_status read_graph(Invocation *call, pasti_grundy_graph **graph) {
    uint64_t nodes = 0;
    TRY(flag_unsigned(call, "--nodes", 0, SIZE_MAX, &nodes));
    Buffer bytes = {0};
    pasti_status status = file_read(call, call->operands[0], &bytes);
    if (status == PASTI_OK) {
        status = pasti_grundy_graph_read(call->context, bytes.text, bytes.length, nodes, graph);
        if (status == PASTI_BAD_INPUT)
            context_prefix_error(call->context, "%s: ", file_label(call->operands[0]));
    }
    buffer_free(&bytes);
    return status;
}

/* The list is one CSV record, so that quotes can hold a name with a comma. */
static pasti_status read_tokens(pasti_context *context, const pasti_grundy_graph *graph,
                                const char *list, uint32_t *tokens, size_t *count) {
    Csv csv;
    Buffer name = {0};
    pasti_status status = PASTI_OK;
    csv_begin(&csv, context, span_of(list), ',');
    while (status == PASTI_OK && csv_next(&csv))
        for (size_t i = 0; i < csv.cell_count && status == PASTI_OK; i++) {
            name.length = 0;
            buffer_add(&name, csv.cells[i]);
            if (name.failed)
                status = OUT_OF_MEMORY(context);
            else
                status = pasti_grundy_node_named(context, graph, name.text, &tokens[(*count)++]);
        }
    buffer_free(&name);
    TRY(csv_end(&csv));
    if (status == PASTI_OK && *count == 0) return BAD_INPUT(context, "name at least one node");
    return status;
}

static pasti_status play_position(Invocation *call, GraphAnswer *answer) {
    const char *list = flag_text(call, "--position");
    uint32_t *tokens = calloc(strlen(list) + 1, sizeof *tokens);
    if (!tokens) return OUT_OF_MEMORY(call->context);
    size_t count = 0;
    pasti_status status = read_tokens(call->context, answer->graph, list, tokens, &count);
    if (status == PASTI_OK)
        status =
            pasti_grundy_play_graph(call->context, answer->graph, tokens, count, &answer->play);
    if (status == PASTI_BAD_INPUT) context_prefix_error(call->context, "--position: ");
    free(tokens);
    return status;
}

static pasti_status find_answer(Invocation *call, GraphAnswer *answer) {
    pasti_context *context = call->context;
    double deadline = machine_seconds() + context->seconds;
    TRY(read_graph(call, &answer->graph));
    if (answer->wants_play) TRY(play_position(call, answer));
    if (!answer->wants_placements) return PASTI_OK;
    if (context->seconds > 0) pasti_set_time(context, fmax(deadline - machine_seconds(), 1e-6));
    return pasti_grundy_count_placements(context, answer->graph, flag_text(call, "--tokens"),
                                         flag_text(call, "--mod"), &answer->placements);
}

static pasti_status run(Invocation *call) {
    TRY(check_flags(call));
    GraphAnswer answer = {.wants_placements = flag_given(call, "--tokens"),
                          .wants_play = flag_given(call, "--position")};
    pasti_status status = find_answer(call, &answer);
    answer.exact = status == PASTI_OK;
    if (status == PASTI_OUT_OF_TIME) status = PASTI_OK;
    if (status == PASTI_OK || (status == PASTI_CANCELLED && answer.graph)) {
        if (call->json) {
            report_graph(&(Json){.out = &call->out}, &answer);
            buffer_putc(&call->out, '\n');
        } else {
            put_graph_answer(call, &answer);
        }
    }
    pasti_grundy_placements_free(answer.placements);
    pasti_grundy_graph_play_free(answer.play);
    pasti_grundy_graph_free(answer.graph);
    return status;
}

const Command grundy_graph_command = {
    .name = "grundy graph",
    .usage = "FILE [flags]",
    .summary = "Sprague-Grundy values, winners and placements for tokens on a graph",
    .details = "A turn slides one token along a move, and whoever cannot move loses. The file\n"
               "has a move on each line, FROM TO, in any order and with any names, as an edge\n"
               "list or as CSV. A lone name is a node with no moves. A cycle is refused.\n",
    .examples = "pasti grundy graph moves.txt\n"
                "pasti grundy graph moves.csv --position a,b,b\n"
                "pasti grundy graph moves.txt --nodes 50000 --tokens 1e9 --mod 1000000008\n",
    .flags = {FLAGS},
    .run = run};
