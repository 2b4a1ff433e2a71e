/* "Pasti Menang!" from the CompFest 9 final: in how many ways can K numbered tokens be placed on a
 * graph so that the first player wins, modulo 1000000008?
 *
 * Input: the number of cases, then for each "N M K" and M moves "U V" between nodes 1 to N. */
#include <pasti/grundy.h>

#include <stdio.h>
#include <stdlib.h>

enum { MOST_MOVES = 100000 };

static uint32_t read_number(uint32_t least, uint32_t most) {
    char word[24], *end;
    if (scanf("%23s", word) == 1) {
        long long number = strtoll(word, &end, 10);
        if (*end == '\0' && number >= least && number <= most) return (uint32_t)number;
    }
    fprintf(stderr, "pasti_menang: expected a number from %u to %u\n", least, most);
    exit(2);
}

static pasti_status solve_case(pasti_context *context) {
    static pasti_grundy_move moves[MOST_MOVES];
    uint32_t node_count = read_number(0, INT32_MAX), move_count = read_number(0, MOST_MOVES);
    char tokens[16];
    snprintf(tokens, sizeof tokens, "%u", read_number(0, UINT32_MAX));
    for (uint32_t i = 0; i < move_count; i++) {
        moves[i].from = read_number(1, node_count) - 1;
        moves[i].to = read_number(1, node_count) - 1;
    }

    pasti_grundy_graph *graph;
    pasti_grundy_placements *placements = NULL;
    pasti_status status = pasti_grundy_graph_new(context, node_count, moves, move_count, &graph);
    if (status == PASTI_OK)
        status = pasti_grundy_count_placements(context, graph, tokens, "1000000008", &placements);
    if (status == PASTI_OK) puts(placements->winning);
    pasti_grundy_placements_free(placements);
    pasti_grundy_graph_free(graph);
    return status;
}

int main(void) {
    pasti_context *context = pasti_context_new();
    if (!context) return 1;
    pasti_status status = PASTI_OK;
    for (uint32_t cases = read_number(0, UINT32_MAX); cases > 0 && status == PASTI_OK; cases--)
        status = solve_case(context);
    if (status != PASTI_OK) fprintf(stderr, "pasti_menang: %s\n", pasti_error(context));
    pasti_context_free(context);
    return status == PASTI_OK ? 0 : status == PASTI_BAD_INPUT ? 2 : 1;
}
