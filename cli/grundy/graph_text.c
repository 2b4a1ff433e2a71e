#include "grundy/graph_text.h"

#include "arguments.h"
#include "grundy/verdict.h"

#include <inttypes.h>

static void put_node(Buffer *out, const pasti_grundy_graph *graph, uint32_t node) {
    char spare[PASTI_GRUNDY_NUMBER_SIZE];
    buffer_put_printable(out, span_of(pasti_grundy_node_name(graph, node, spare)));
}

/* The value comes first, so that the columns line up whatever the names. */
static void put_values(Buffer *out, const pasti_grundy_graph *graph) {
    buffer_puts(out, "\nvalue  node\n");
    for (uint32_t node = 0; node < graph->node_count && !out->failed; node++) {
        uint32_t value = graph->values[node];
        for (uint32_t bound = 10000; bound > 1 && value < bound; bound /= 10) buffer_putc(out, ' ');
        buffer_put_unsigned(out, value);
        buffer_puts(out, "  ");
        put_node(out, graph, node);
        buffer_putc(out, '\n');
    }
}

static void put_placements(Invocation *call, const pasti_grundy_placements *placements) {
    Buffer *out = &call->out;
    buffer_puts(out, "\nPlacements of the tokens");
    if (flag_given(call, "--mod")) {
        buffer_puts(out, ", modulo ");
        buffer_put_printable(out, span_of(flag_text(call, "--mod")));
    }
    buffer_puts(out, ", for the player to move:\n  winning  ");
    buffer_puts(out, placements->winning);
    buffer_puts(out, "\n  losing   ");
    buffer_puts(out, placements->losing);
    buffer_putc(out, '\n');
}

static void put_play(Invocation *call, const pasti_grundy_graph *graph,
                     const pasti_grundy_graph_play *play) {
    buffer_putc(&call->out, '\n');
    put_verdict(call, play->nim_sum);
    for (size_t i = 0; i < play->winning_move_count; i++) {
        buffer_puts(&call->out, "  ");
        put_node(&call->out, graph, play->winning_moves[i].from);
        buffer_puts(&call->out, " -> ");
        put_node(&call->out, graph, play->winning_moves[i].to);
        buffer_putc(&call->out, '\n');
    }
}

void put_graph_answer(Invocation *call, const GraphAnswer *answer) {
    const pasti_grundy_graph *graph = answer->graph;
    if (graph)
        buffer_printf(&call->out,
                      "%zu node%s and %zu move%s. The largest value is %" PRIu32 ", and %" PRIu64
                      " of the nodes %s the value 0.\n",
                      graph->node_count, plural(graph->node_count), graph->move_count,
                      plural(graph->move_count), graph->largest_value, graph->nodes_with_value[0],
                      graph->nodes_with_value[0] == 1 ? "has" : "have");
    if (graph && !answer->wants_placements && !answer->wants_play) put_values(&call->out, graph);
    if (answer->play) put_play(call, graph, answer->play);
    if (answer->placements) put_placements(call, answer->placements);
    if (!answer->exact)
        buffer_printf(&call->out, "Not finished: %s.\n", pasti_error(call->context));
}
