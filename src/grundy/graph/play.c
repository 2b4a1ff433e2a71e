/* The winning moves from a position of tokens. */
#include "grundy/graph/graph.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    pasti_grundy_graph_play public;
    Move moves[];
} Play;

static int by_nodes(const void *one, const void *other) {
    const Move *a = one, *b = other;
    if (a->from != b->from) return a->from < b->from ? -1 : 1;
    return (a->to > b->to) - (a->to < b->to);
}

/* Sorts the moves and returns how many differ, which it leaves at the front. */
static size_t sort_distinct(Move *moves, size_t count) {
    qsort(moves, count, sizeof *moves, by_nodes);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || by_nodes(&moves[kept - 1], &moves[i]) != 0) moves[kept++] = moves[i];
    return kept;
}

/* Counts the winning moves from these starts, and lists them unless `moves` is NULL. */
static size_t find_winning(const Graph *graph, const Move *starts, size_t start_count,
                           uint32_t nim_sum, Move *moves) {
    size_t count = 0;
    for (size_t i = 0; i < start_count; i++) {
        uint32_t node = starts[i].from, wanted = graph->values[node] ^ nim_sum;
        for (uint32_t move = graph->first_move[node]; move < graph->first_move[node + 1]; move++) {
            if (graph->values[graph->targets[move]] != wanted) continue;
            if (moves) moves[count] = (Move){node, graph->targets[move]};
            count++;
        }
    }
    return count;
}

pasti_status pasti_grundy_play_graph(pasti_context *context, const pasti_grundy_graph *graph,
                                     const uint32_t *tokens, size_t token_count,
                                     pasti_grundy_graph_play **play) {
    *play = NULL;
    uint32_t nim_sum = 0;
    for (size_t i = 0; i < token_count; i++) {
        if (tokens[i] >= graph->node_count)
            return BAD_INPUT(context,
                             "token %zu is on node %" PRIu32
                             ", but there are %zu nodes, numbered from 0",
                             i, tokens[i], graph->node_count);
        nim_sum ^= graph->values[tokens[i]];
    }
    Move *starts = calloc(token_count + 1, sizeof *starts);
    if (!starts) return OUT_OF_MEMORY(context);
    for (size_t i = 0; i < token_count; i++) starts[i].from = tokens[i];
    size_t start_count = sort_distinct(starts, token_count);
    size_t count = find_winning(graph_of(graph), starts, start_count, nim_sum, NULL);
    Play *made = malloc(sizeof *made + count * sizeof *made->moves);
    if (made) {
        find_winning(graph_of(graph), starts, start_count, nim_sum, made->moves);
        made->public =
            (pasti_grundy_graph_play){nim_sum, made->moves, sort_distinct(made->moves, count)};
        *play = &made->public;
    }
    free(starts);
    return made ? PASTI_OK : OUT_OF_MEMORY(context);
}

void pasti_grundy_graph_play_free(pasti_grundy_graph_play *play) { free(play); }
