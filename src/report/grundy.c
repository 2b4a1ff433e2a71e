#include "report/grundy.h"

static void report_winner(Json *json, const uint32_t *nim_sum) {
    if (nim_sum)
        json_int(json, "nim_sum", *nim_sum);
    else
        json_null(json, "nim_sum");
    json_string(json, "winner", !nim_sum ? NULL : *nim_sum ? "first" : "second");
    if (!nim_sum) json_null(json, "winning_moves");
}

static void report_node_values(Json *json, const pasti_grundy_graph *graph) {
    char spare[PASTI_GRUNDY_NUMBER_SIZE];
    json_begin_object(json, "values");
    for (uint32_t node = 0; node < graph->node_count && !json->out->failed; node++)
        json_int(json, pasti_grundy_node_name(graph, node, spare), graph->values[node]);
    json_end_object(json);
}

static void report_graph_moves(Json *json, const pasti_grundy_graph *graph,
                               const pasti_grundy_graph_play *play) {
    char spare[PASTI_GRUNDY_NUMBER_SIZE];
    json_begin_array(json, "winning_moves");
    for (size_t i = 0; i < play->winning_move_count; i++) {
        json_begin_object(json, NULL);
        json_string(json, "from",
                    pasti_grundy_node_name(graph, play->winning_moves[i].from, spare));
        json_string(json, "to", pasti_grundy_node_name(graph, play->winning_moves[i].to, spare));
        json_end_object(json);
    }
    json_end_array(json);
}

void report_graph(Json *json, const GraphAnswer *answer) {
    const pasti_grundy_placements *placements = answer->placements;
    json_begin_object(json, NULL);
    json_bool(json, "exact", answer->exact);
    if (answer->graph) {
        json_int(json, "nodes", (int64_t)answer->graph->node_count);
        json_int(json, "moves", (int64_t)answer->graph->move_count);
    }
    if (answer->wants_play) report_winner(json, answer->play ? &answer->play->nim_sum : NULL);
    if (answer->play) report_graph_moves(json, answer->graph, answer->play);
    if (answer->wants_placements) {
        json_string(json, "winning", placements ? placements->winning : NULL);
        json_string(json, "losing", placements ? placements->losing : NULL);
    } else if (answer->graph) {
        report_node_values(json, answer->graph);
    } else {
        json_null(json, "values");
    }
    json_end_object(json);
}

uint64_t heap_answer_last_value(const HeapAnswer *answer) {
    bool all_known = pasti_grundy_heap_value(answer->sequence, answer->last_value_wanted) >= 0;
    return all_known ? answer->last_value_wanted : answer->sequence->searched;
}

static void report_heap_moves(Json *json, const pasti_grundy_heap_play *play) {
    json_begin_array(json, "winning_moves");
    for (size_t i = 0; i < play->winning_move_count; i++) {
        pasti_grundy_heap_move move = play->winning_moves[i];
        json_begin_object(json, NULL);
        json_int(json, "heap", (int64_t)move.heap);
        json_int(json, "take", (int64_t)move.take);
        json_begin_array(json, "leave");
        if (move.smaller > 0) json_int(json, NULL, (int64_t)move.smaller);
        if (move.larger > 0) json_int(json, NULL, (int64_t)move.larger);
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
    json_bool(json, "more_moves", play->more_moves);
}

static void report_if_periodic(Json *json, const char *key, const pasti_grundy_sequence *sequence,
                               uint64_t value) {
    if (sequence->period > 0)
        json_int(json, key, (int64_t)value);
    else
        json_null(json, key);
}

void report_heaps(Json *json, const HeapAnswer *answer) {
    const pasti_grundy_sequence *sequence = answer->sequence;
    json_begin_object(json, NULL);
    json_bool(json, "exact", answer->exact);
    report_if_periodic(json, "period", sequence, sequence->period);
    report_if_periodic(json, "preperiod", sequence, sequence->preperiod);
    report_if_periodic(json, "proof_heap", sequence, sequence->proof_heap);
    json_int(json, "searched", (int64_t)sequence->searched);
    json_int(json, "largest_value", sequence->largest_value);
    if (answer->wants_play) report_winner(json, answer->play ? &answer->play->nim_sum : NULL);
    if (answer->play) report_heap_moves(json, answer->play);
    if (answer->wants_values) {
        json_begin_array(json, "values");
        uint64_t last = heap_answer_last_value(answer);
        for (uint64_t heap = 0; heap <= last && !json->out->failed; heap++)
            json_int(json, NULL, pasti_grundy_heap_value(sequence, heap));
        json_end_array(json);
    }
    json_end_object(json);
}
