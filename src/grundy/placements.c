/* A placement is a sequence of nodes, and loses where their values XOR to 0. */
#include "base/context.h"
#include "count/answer.h"
#include "pasti/grundy.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { LOSING, WINNING }; /* the entries of count_split() */

typedef struct {
    pasti_grundy_placements public;
    pasti_counts *counts;
    char residues[2][24];
} Placements;

static pasti_status blame(pasti_context *context, const char *what, pasti_status status) {
    if (status == PASTI_BAD_INPUT) context_prefix_error(context, "%s: ", what);
    return status;
}

static pasti_status count_sides(pasti_context *context, pasti_count *problem,
                                const pasti_grundy_graph *graph, const char *tokens,
                                const char *modulus, pasti_counts **counts) {
    TRY(pasti_count_use_modulus(context, problem, modulus));
    TRY(blame(context, "the number of tokens",
              pasti_count_add_weights(context, problem, graph->nodes_with_value,
                                      graph->largest_value + (size_t)1, tokens)));
    return count_split(context, problem, 0, counts);
}

static const char *count_text(Placements *placements, int entry) {
    const pasti_counts *counts = placements->counts;
    if (counts->exact) return counts->exact[entry];
    char *text = placements->residues[entry];
    snprintf(text, sizeof placements->residues[entry], "%" PRIu64, counts->residues[entry]);
    return text;
}

pasti_status pasti_grundy_count_placements(pasti_context *context, const pasti_grundy_graph *graph,
                                           const char *tokens, const char *modulus,
                                           pasti_grundy_placements **placements) {
    *placements = NULL;
    pasti_count *problem;
    pasti_counts *counts;
    TRY(pasti_count_new(context, PASTI_COUNT_XOR, 0, &problem));
    pasti_status status = count_sides(context, problem, graph, tokens, modulus, &counts);
    pasti_count_free(problem);
    TRY(status);
    Placements *made = malloc(sizeof *made);
    if (!made) {
        pasti_counts_free(counts);
        return OUT_OF_MEMORY(context);
    }
    made->counts = counts;
    made->public.winning = count_text(made, WINNING);
    made->public.losing = count_text(made, LOSING);
    *placements = &made->public;
    return PASTI_OK;
}

void pasti_grundy_placements_free(pasti_grundy_placements *placements) {
    if (placements) pasti_counts_free(((Placements *)placements)->counts);
    free(placements);
}
