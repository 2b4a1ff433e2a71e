/* Sprague-Grundy results as JSON. */
#ifndef REPORT_GRUNDY_H
#define REPORT_GRUNDY_H

#include "pasti/grundy.h"
#include "text/json.h"

/* A result is NULL where it was not asked for, or where the work was stopped before it. */

typedef struct {
    bool wants_placements, wants_play, exact;
    pasti_grundy_graph *graph;
    pasti_grundy_placements *placements;
    pasti_grundy_graph_play *play;
} GraphAnswer;

typedef struct {
    bool wants_values, wants_play, exact;
    uint64_t last_value_wanted;
    pasti_grundy_sequence *sequence; /* never NULL */
    pasti_grundy_heap_play *play;
} HeapAnswer;

void report_graph(Json *json, const GraphAnswer *answer);
void report_heaps(Json *json, const HeapAnswer *answer);

/* The last of the wanted values that is known. */
uint64_t heap_answer_last_value(const HeapAnswer *answer);

#endif
