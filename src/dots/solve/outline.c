#include "dots/solve/outline.h"

#include "dots/solve/order.h"
#include "dots/theory/chains.h"

#include <stdlib.h>

/* Lines at three-way junctions come first and those on the border last, with ties broken from the
 * centre outwards. Above all the order is fixed, which makes lines of play transpose. */
static int line_rank(const Position *position, int line) {
    Board board = position->board;
    Spot spot = line_spot(board, line);
    int down = spot.y - board.rows, across = spot.x - board.cols;
    int rank = down * down + across * across;
    for (int end = 0; end < 2; end++) {
        int box = line_box(board, line, end);
        if (box == OUTSIDE)
            rank += BORDER_RANK;
        else if (position_free_sides(position, box) == 4)
            rank += FOUR_WAY_RANK;
    }
    return rank * MAX_LINES + line;
}

static bool is_attached(const Strand *strand) {
    return strand->ends[0] != OUTSIDE || strand->ends[1] != OUTSIDE;
}

static Strand chain_strand(const Position *position, const Chains *chains, const Chain *chain) {
    int line = chain_opening_line(chains, chain), rank = line_rank(position, line);
    for (int index = 0; index < chain->lines; index++)
        rank = lesser(rank, line_rank(position, chain_line(chains, chain, index)));
    return (Strand){(int16_t)line,
                    {(int16_t)chain->ends[0], (int16_t)chain->ends[1]},
                    (int16_t)chain->length,
                    chain->loop,
                    rank};
}

static int by_rank(const void *a, const void *b) {
    return ((const Strand *)a)->rank - ((const Strand *)b)->rank;
}

void outline_find(const Position *position, Outline *outline) {
    Board board = position->board;
    Chains chains;
    chains_find(position, &chains);
    outline->count = outline->attached = 0;
    for (int index = 0; index < chains.count; index++)
        outline->strand[outline->count++] = chain_strand(position, &chains, &chains.chain[index]);
    for (int line = 0; line < board_lines(board); line++)
        if (!position->drawn[line] && !chain_of_line(&chains, board, line))
            outline->strand[outline->count++] =
                (Strand){(int16_t)line,
                         {(int16_t)line_box(board, line, 0), (int16_t)line_box(board, line, 1)},
                         .rank = line_rank(position, line)};
    for (int index = 0; index < outline->count; index++)
        outline->attached += is_attached(&outline->strand[index]);
    qsort(outline->strand, (size_t)outline->count, sizeof(Strand), by_rank);
}

void outline_to_graph(const Outline *outline, const Keyring *ring, Graph *graph) {
    *graph = (Graph){0};
    int sides[MAX_VERTICES] = {0}, number = 0;
    for (const Strand *strand = outline->strand; strand < outline->strand + outline->count;
         strand++) {
        int ends[2];
        for (int end = 0; end < 2; end++) {
            ends[end] = strand->ends[end] == OUTSIDE ? GROUND : ring->vertex_of[strand->ends[end]];
            sides[ends[end]]++;
        }
        graph->boxes += strand->length;
        if (strand->loop)
            graph->boxes -= separate_add_loop(&graph->separate, strand->length);
        else
            graph_link(graph, number, ends[0], ends[1], strand->length);
        number += is_attached(strand);
    }
    for (int junction = GROUND + 1; junction < MAX_VERTICES; junction++) {
        if (sides[junction] == 0) continue;
        *(sides[junction] == 3 ? &graph->three_way : &graph->four_way) |= bit(junction);
        graph->boxes++;
    }
}
